"""Hotels from LiteAPI, version 3."""

from travel.suppliers.liteapi.supplier import LiteApi

__all__ = ["LiteApi"]

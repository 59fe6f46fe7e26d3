"""Flights from Duffel's API, version 2."""

from travel.suppliers.duffel.supplier import Duffel

__all__ = ["Duffel"]

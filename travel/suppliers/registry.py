"""Which suppliers are switched on."""

from typing import Any

from django.conf import settings

from travel.suppliers.base import Supplier
from travel.suppliers.demo import DemoFlights, DemoHotels
from travel.suppliers.duffel import Duffel
from travel.suppliers.liteapi import LiteApi


def supplier_for(kind: str) -> Supplier[Any] | None:
    """Who sells a "flight" or a "hotel" today."""
    return next(iter(_switched_on(kind)), None)


def supplier_named(name: str, kind: str) -> Supplier[Any] | None:
    """The supplier of an earlier offer, unless it has been switched off since."""
    return next((supplier for supplier in _switched_on(kind) if supplier.name == name), None)


def _switched_on(kind: str) -> list[Supplier[Any]]:
    suppliers: list[Supplier[Any]] = []
    if kind == "flight" and settings.DUFFEL_TOKEN:
        suppliers.append(Duffel(settings.DUFFEL_URL, settings.DUFFEL_TOKEN))
    if kind == "hotel" and settings.LITEAPI_KEY:
        suppliers.append(
            LiteApi(
                settings.LITEAPI_URL,
                settings.LITEAPI_BOOK_URL,
                settings.LITEAPI_KEY,
                currency=settings.LITEAPI_CURRENCY,
                payment=settings.LITEAPI_PAYMENT,
            )
        )
    if settings.WAYMARK_DEMO:
        suppliers.append(DemoFlights() if kind == "flight" else DemoHotels())
    return suppliers

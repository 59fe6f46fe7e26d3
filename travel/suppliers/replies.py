"""Reads the lists in a supplier's reply, where one bad entry must not cost the rest."""

import logging
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from travel.suppliers.base import O, Uncertain

logger = logging.getLogger(__name__)

T = TypeVar("T")
Json = dict[str, Any]

UNREADABLE = (LookupError, TypeError, ValueError, ArithmeticError, AttributeError)


def objects(listed: object) -> list[Json]:
    """The objects of a JSON list, which may itself be null."""
    return [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []


def readable_offers(entries: Iterable[T], read: Callable[[T], O]) -> list[O]:
    """If there are entries and none can be read, that is a fault, and not "sold out"."""
    offers: list[O] = []
    faults: list[str] = []
    for entry in entries:
        try:
            offer = read(entry)
            if offer.total.amount <= 0:
                raise ValueError("It has no price.")
        except UNREADABLE as error:
            faults.append(type(error).__name__)
        else:
            offers.append(offer)
    if faults and not offers:
        raise Uncertain(f"No offer in the reply could be read: {faults[0]}")
    if faults:
        logger.warning("Skipped %d unreadable offers, the first for a %s", len(faults), faults[0])
    return offers

"""Duffel's offers to change an order, each as the booking that it would make."""

from decimal import Decimal

from travel.reference.money import Money
from travel.suppliers.base import Gone, Refused
from travel.suppliers.duffel import shapes
from travel.suppliers.duffel.shapes import CABINS
from travel.suppliers.offers import FlightOffer
from travel.suppliers.replies import Json, readable_offers


def options(
    old: FlightOffer, ways: list[Json], moved: list[int], offered: list[Json]
) -> list[FlightOffer]:
    """Those in the booked cabin or, if there are none, in the one nearest to it.

    Duffel offers every cabin, whichever was asked for, and often at one price.
    `ways` are the order's slices, and `moved` the positions of those to be replaced.
    """
    steps: dict[str, tuple[int, ...]] = {}  # For each offer, how far each leg's cabin rises.

    def read(raw: Json) -> FlightOffer:
        new = dict(zip(moved, shapes.in_order(raw["slices"]["add"]), strict=True))
        booked = {n: shapes.cabin([way], old.cabin) for n, way in enumerate(ways)}
        cabins = booked | {n: shapes.cabin([way], booked[n]) for n, way in new.items()}
        steps[raw["id"]] = tuple(CABINS.index(cabins[n]) - CABINS.index(booked[n]) for n in moved)
        return _changed(old, ways, new, raw).but(cabin=min(cabins.values(), key=CABINS.index))

    if not offered:
        raise Gone("No flights on those dates.")
    payable = [raw for raw in offered if not _in_another_currency(raw, old)]
    if not payable:
        raise Refused(f"The change is priced in {offered[0]['change_total_currency']}.")
    found = readable_offers(payable, read)

    def rise(option: FlightOffer) -> tuple[int, ...]:
        return steps[option.private["change_offer"]]

    def distance(option: FlightOffer) -> tuple[int, Decimal, int]:
        """Of two that are as far from the booked cabin, the cheaper wins, and then the higher."""
        return sum(map(abs, rise(option))), option.total.amount, -sum(rise(option))

    nearest = min(found, key=distance)
    return [option for option in found if rise(option) == rise(nearest)]


def due(change: Json, old: FlightOffer) -> Money:
    if _in_another_currency(change, old):
        raise Refused(f"The change is priced in {change['change_total_currency']}.")
    return Money.of(change["change_total_amount"], change["change_total_currency"])


def _in_another_currency(change: Json | None, old: FlightOffer) -> bool:
    currency = isinstance(change, dict) and change.get("change_total_currency")
    return bool(currency) and currency != old.total.currency


def _changed(old: FlightOffer, ways: list[Json], new: dict[int, Json], raw: Json) -> FlightOffer:
    after = [new.get(n, way) for n, way in enumerate(ways)]
    fares = dict.fromkeys(way.get("fare_brand_name") for way in after)
    offer = old.but(
        journeys=[shapes.journey(new[n]) if n in new else j for n, j in enumerate(old.journeys)],
        total=old.total + due(raw, old),
        fare=" / ".join(filter(None, fares)),
        checked_bags=shapes.checked_bags(after, old.private["passengers"]),
        private={"change_offer": raw["id"]},
    )
    if conditions := raw.get("conditions"):
        return offer.but(
            refund=shapes.terms(conditions.get("refund_before_departure")),
            change=shapes.terms(conditions.get("change_before_departure")),
        )
    return offer

"""Ten fictional hotels in each destination, and three in Barcelona that the demo story names."""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from travel.reference.money import Money
from travel.reference.places import Place
from travel.reference.tables import items, rows
from travel.suppliers.demo.orders import DemoSupplier
from travel.suppliers.offers import CHECK_IN, HotelOffer, HotelQuery, Terms, Trait, place_of

FREE_CANCELLATION = timedelta(days=2)
CHILD_SUPPLEMENT = Decimal("0.2")
MOSTLY_HALAL = {"AE", "EG", "MV", "TR"}


@dataclass(frozen=True)
class Hotel:
    name: str
    nightly: int  # Euros for a room; in `KINDS`, per cent of the destination's usual price.
    stars: int
    rating: float
    quiet: bool | None
    vegan: bool | None
    breakfast: bool
    setting: StrOrPromise = ""  # Why it is quiet or noisy.
    refundable: bool = True
    area: str = ""


COURTYARD = _("Rooms face an inner courtyard")
SIDE_STREET = _("On a residential side street")
SOUNDPROOF = _("Soundproofed rooms")
NIGHTLIFE = _("Bars below stay open late")
TRAFFIC = _("On a busy main road")
BUILDING_WORK = _("Building work next door")

KINDS = [
    Hotel("{} Garden House", 88, 3, 9.0, True, True, True, COURTYARD),
    Hotel("{} Central Hotel", 95, 4, 8.4, False, True, True, TRAFFIC),
    Hotel("{} Green Guesthouse", 55, 2, 8.3, True, True, True, SIDE_STREET),
    Hotel("{} Social Rooms", 45, 2, 7.7, False, None, False, NIGHTLIFE, refundable=False),
    Hotel("{} Park Residence", 155, 5, 9.2, True, True, True, SOUNDPROOF),
    Hotel("{} Loft Apartments", 78, 3, 8.6, True, False, False, SIDE_STREET),
    Hotel("{} Heritage Inn", 105, 4, 8.7, True, False, True, COURTYARD),
    Hotel("{} Corner Hotel", 70, 3, 8.1, None, None, True),
    Hotel("{} Terrace Suites", 125, 4, 8.8, None, True, False),
    Hotel("{} Grand Palace", 260, 5, 9.3, True, None, True, SOUNDPROOF),
]
NAMED = {
    "BCN": [
        Hotel("Praktik Bakery", 108, 3, 9.3, True, True, True, COURTYARD, area="Eixample"),
        Hotel("Hotel Arts", 145, 5, 9.4, True, None, True, SOUNDPROOF, area="Port Olímpic"),
        Hotel("Hilton Diagonal Mar", 132, 4, 8.5, False, True, True, BUILDING_WORK, area="Fòrum"),
    ]
}


def destinations() -> list[Place]:
    return [place_of(code) for code in _destinations()]


def hotel_names() -> list[str]:
    return [hotel.name for code in _destinations() for hotel in _hotels(code)]


class DemoHotels(DemoSupplier[HotelOffer]):
    def catalogue(self) -> list[str]:
        return hotel_names()

    def explain_nothing_found(self, query: HotelQuery) -> str:
        nearest = sorted(destinations(), key=query.place.kilometres_to)[:3]
        examples = ", ".join(place.label() for place in nearest)
        return _("The sample inventory has no hotels there. Try: %s.") % examples

    def search(self, query: HotelQuery) -> list[HotelOffer]:
        if query.place.code not in _destinations():
            return []
        return [_offer(hotel, query) for hotel in _hotels(query.place.code)]

    def product(self, offer: HotelOffer) -> object:
        return offer.hotel_id


def _offer(hotel: Hotel, query: HotelQuery) -> HotelOffer:
    place, party = query.place, query.party
    children = sum(age >= 2 for age in party.children_ages)
    night = Money.of(hotel.nightly, "EUR") * (len(party.rooms) + CHILD_SUPPLEMENT * children)
    arrival = datetime.combine(query.start, CHECK_IN, ZoneInfo(place.time_zone))
    flexible = Terms.at_a_fee(night, after=arrival - FREE_CANCELLATION)
    tax = Money.of(_destinations()[place.code]["city_tax"] or 0, "EUR")
    traits = {
        "vegan": hotel.vegan,
        "breakfast": hotel.breakfast,
        "halal": place.country in MOSTLY_HALAL or None,
    }
    known = {name: Trait(value=value) for name, value in traits.items() if value is not None}
    if hotel.quiet is not None:
        known["quiet"] = Trait(value=hotel.quiet, evidence=str(hotel.setting))
    return HotelOffer(
        supplier=DemoHotels.name,
        ref=hotel.name,
        sample=True,
        query=query,
        total=night * query.nights,
        fees_on_top=((str(_("City tax")), tax * party.adults * query.nights),) if tax else (),
        refund=flexible if hotel.refundable else Terms(allowed=False),
        change=flexible if hotel.refundable else Terms.at_a_fee(night),
        hotel_id=hotel.name,
        name=hotel.name,
        area=hotel.area,
        stars=hotel.stars,
        rating=hotel.rating,
        traits=known,
    )


@cache
def _destinations() -> dict[str, dict[str, str]]:
    return {row["place"]: row for row in rows(Path(__file__).with_name("destinations.csv"))}


@cache
def _hotels(code: str) -> list[Hotel]:
    usual, areas = int(_destinations()[code]["nightly"]), items(_destinations()[code]["areas"])
    chance = random.Random(code)
    return NAMED.get(code, []) + [
        replace(
            kind,
            name=kind.name.format(area),
            area=area,
            nightly=round(usual * kind.nightly / 100 * chance.uniform(0.95, 1.05)),
            rating=round(kind.rating + chance.uniform(-0.2, 0.2), 1),
        )
        for kind, area in zip(KINDS, areas * 2, strict=True)
    ]

"""Fictional hotels in each destination, and three in Barcelona that the demo story names."""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from travel.reference import holidays
from travel.reference.money import Money
from travel.reference.places import Place
from travel.reference.tables import items, rows
from travel.suppliers import features
from travel.suppliers.demo.orders import DemoSupplier
from travel.suppliers.offers import CHECK_IN, HotelOffer, HotelQuery, Terms, Trait, place_of

FREE_CANCELLATION = timedelta(days=2)
CHILD_SUPPLEMENT = Decimal("0.2")
MOSTLY_HALAL = {"AE", "EG", "MV", "TR"}
NO_CASINOS = {"AE", "ID", "JP", "KZ", "MV", "RU", "TH", "TR"}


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
    features: str | None = None  # What it has; it lacks the rest. None: it does not say.


COURTYARD = _("Rooms face an inner courtyard")
SIDE_STREET = _("On a residential side street")
SOUNDPROOF = _("Soundproofed rooms")
NIGHTLIFE = _("Bars below stay open late")
TRAFFIC = _("On a busy main road")
BUILDING_WORK = _("Building work next door")

COMFORTS = "lift air_conditioning"
FULL_SERVICE = f"{COMFORTS} step_free gym parking cot gluten_free"


def _kind(features: str, *fields: Any, **more: Any) -> Hotel:
    return replace(Hotel(*fields, **more), features=features)


KINDS = [
    _kind(
        f"{COMFORTS} cot pets gluten_free",
        "{} Garden House",
        88,
        3,
        9.0,
        True,
        True,
        True,
        COURTYARD,
    ),
    _kind(f"{FULL_SERVICE} chain", "{} Central Hotel", 95, 4, 8.4, False, True, True, TRAFFIC),
    _kind("pets kitchen", "{} Green Guesthouse", 55, 2, 8.3, True, True, True, SIDE_STREET),
    _kind("kitchen chain", "{} Social Rooms", 45, 2, 7.7, False, None, False, NIGHTLIFE, False),
    _kind(
        f"{FULL_SERVICE} pool spa pets",
        "{} Park Residence",
        155,
        5,
        9.2,
        True,
        True,
        True,
        SOUNDPROOF,
    ),
    _kind(
        f"{COMFORTS} step_free kitchen cot pets parking",
        "{} Loft Apartments",
        78,
        3,
        8.6,
        True,
        False,
        False,
        SIDE_STREET,
    ),
    _kind("air_conditioning parking", "{} Heritage Inn", 105, 4, 8.7, True, False, True, COURTYARD),
    Hotel("{} Corner Hotel", 70, 3, 8.1, None, None, True),
    _kind(f"{COMFORTS} pool kitchen cot gym", "{} Terrace Suites", 125, 4, 8.8, None, True, False),
    _kind(
        f"{FULL_SERVICE} pool spa chain casino",
        "{} Grand Palace",
        260,
        5,
        9.3,
        True,
        None,
        True,
        SOUNDPROOF,
    ),
    _kind(
        f"{FULL_SERVICE} pool kids_club half_board",
        "{} Family Club",
        112,
        4,
        8.3,
        True,
        True,
        True,
        COURTYARD,
    ),
    _kind(
        f"{COMFORTS} pool spa gym adults_only",
        "{} Hideaway",
        135,
        4,
        8.5,
        True,
        True,
        True,
        SOUNDPROOF,
    ),
]
# These stand on the shore, and are named for the destination.
SHORE = f"{FULL_SERVICE} beach pool"
BY_THE_SEA = {
    "beach": [
        _kind(
            f"{SHORE} kids_club half_board",
            "Sandpiper Bay {}",
            130,
            4,
            8.4,
            True,
            True,
            True,
            SOUNDPROOF,
        ),
        _kind(
            f"{COMFORTS} beach kitchen pets parking cot",
            "Driftwood Flats {}",
            92,
            3,
            8.1,
            True,
            None,
            False,
            SIDE_STREET,
        ),
    ],
    "resort": [
        _kind(
            f"{SHORE} kids_club all_inclusive chain",
            "Lagoon Sands {}",
            150,
            4,
            8.3,
            False,
            True,
            True,
            NIGHTLIFE,
        ),
        _kind(
            f"{SHORE} kids_club all_inclusive spa",
            "Pelican Cove {}",
            190,
            5,
            8.9,
            True,
            True,
            True,
            SOUNDPROOF,
        ),
        _kind(
            f"{COMFORTS} beach pool spa all_inclusive adults_only",
            "Moonstone Retreat {}",
            210,
            5,
            9.0,
            True,
            True,
            True,
            COURTYARD,
        ),
    ],
}
NAMED = {
    "BCN": [
        _kind(
            f"{COMFORTS} cot",
            "Praktik Bakery",
            108,
            3,
            9.3,
            True,
            True,
            True,
            COURTYARD,
            area="Eixample",
        ),
        _kind(
            f"{SHORE} spa chain",
            "Hotel Arts",
            145,
            5,
            9.4,
            True,
            None,
            True,
            SOUNDPROOF,
            area="Port Olímpic",
        ),
        _kind(
            f"{FULL_SERVICE} pool chain",
            "Hilton Diagonal Mar",
            132,
            4,
            8.5,
            False,
            True,
            True,
            BUILDING_WORK,
            area="Fòrum",
        ),
    ]
}


def destinations() -> list[Place]:
    return [place_of(code) for code in _destinations()]


def hotel_names() -> list[str]:
    return [hotel.name for code in _destinations() for hotel in _hotels(code)]


class DemoHotels(DemoSupplier[HotelOffer]):
    free_to_search = True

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
    } | _features(hotel, place)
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


def _features(hotel: Hotel, place: Place) -> dict[str, bool]:
    row = _destinations()[place.code]
    known = {"central": hotel.area in set(items(row["areas"])) - set(items(row["outskirts"]))}
    known["beach"] = "beach" in (hotel.features or "")
    if place.country in NO_CASINOS:
        known["casino"] = False
    if hotel.features is None:
        return known
    listed = hotel.features.split()
    return {name: name in listed for name in [*features.REPORTED, "gluten_free"]} | known


@cache
def _destinations() -> dict[str, dict[str, str]]:
    return {row["place"]: row for row in rows(Path(__file__).with_name("destinations.csv"))}


@cache
def _hotels(code: str) -> list[Hotel]:
    usual, areas = int(_destinations()[code]["nightly"]), items(_destinations()[code]["areas"])
    in_town = [
        replace(kind, name=kind.name.format(area), area=area)
        for kind, area in zip(KINDS, cycle(areas))
    ]
    on_the_shore = [
        replace(kind, name=kind.name.format(place_of(code).name))
        for holiday in holidays.by_place()[code].kinds
        for kind in BY_THE_SEA.get(holiday, [])
    ]
    chance = random.Random(code)
    return NAMED.get(code, []) + [
        replace(
            hotel,
            nightly=round(usual * hotel.nightly / 100 * chance.uniform(0.95, 1.05)),
            rating=round(hotel.rating + chance.uniform(-0.2, 0.2), 1),
        )
        for hotel in in_town + on_the_shore
    ]

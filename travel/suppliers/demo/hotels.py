"""Fictional hotels in each destination, and three in Barcelona that the demo story names.

A row of `hotels.csv` says `where` it stands. Under a place's code it is one hotel. Otherwise it is
a pattern, for every "town" or for a kind of holiday: its name has a gap for the area or the place,
and its price is in per cent of the destination's usual one. An empty cell means unknown.
"""

import random
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cache
from itertools import cycle
from pathlib import Path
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
SETTINGS = {
    "courtyard": _("Rooms face an inner courtyard"),
    "side_street": _("On a residential side street"),
    "soundproof": _("Soundproofed rooms"),
    "nightlife": _("Bars below stay open late"),
    "traffic": _("On a busy main road"),
    "building_work": _("Building work next door"),
}


@dataclass(frozen=True)
class Hotel:
    name: str
    nightly: int  # Euros for a room.
    stars: int
    rating: float
    quiet: bool | None
    vegan: bool | None
    breakfast: bool
    setting: StrOrPromise = ""  # Why it is quiet or noisy.
    refundable: bool = True
    area: str = ""
    features: tuple[str, ...] = ()  # What it has; it lacks the rest. Empty: it does not say.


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
    known["beach"] = "beach" in hotel.features
    if place.country in NO_CASINOS:
        known["casino"] = False
    if not hotel.features:
        return known
    return {name: name in hotel.features for name in [*features.REPORTED, "gluten_free"]} | known


@cache
def _destinations() -> dict[str, dict[str, str]]:
    return {row["place"]: row for row in rows(Path(__file__).with_name("destinations.csv"))}


@cache
def _hotels(code: str) -> list[Hotel]:
    usual, areas = int(_destinations()[code]["nightly"]), items(_destinations()[code]["areas"])
    in_town = [
        replace(kind, name=kind.name.format(area), area=area)
        for kind, area in zip(_listed("town"), cycle(areas))
    ]
    on_the_shore = [
        replace(kind, name=kind.name.format(place_of(code).name))
        for holiday in holidays.by_place()[code].kinds
        for kind in _listed(holiday)
    ]
    chance = random.Random(code)
    return _listed(code) + [
        replace(
            hotel,
            nightly=round(usual * hotel.nightly / 100 * chance.uniform(0.95, 1.05)),
            rating=round(hotel.rating + chance.uniform(-0.2, 0.2), 1),
        )
        for hotel in in_town + on_the_shore
    ]


@cache
def _listed(where: str) -> list[Hotel]:
    answers = {"yes": True, "no": False, "": None}
    return [
        Hotel(
            name=row["name"],
            nightly=int(row["nightly"]),
            stars=int(row["stars"]),
            rating=float(row["rating"]),
            quiet=answers[row["quiet"]],
            vegan=answers[row["vegan"]],
            breakfast=row["breakfast"] == "yes",
            setting=SETTINGS[row["setting"]] if row["setting"] else "",
            refundable=row["refundable"] == "yes",
            area=row["area"],
            features=tuple(items(row["features"])),
        )
        for row in rows(Path(__file__).with_name("hotels.csv"))
        if row["where"] == where
    ]

"""Cities, resorts and airports.

Well-travelled places are listed in data/places.csv with their Russian names and nicknames. Any
other town that has an airport comes from the `airportsdata` package.
"""

import difflib
import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo

import airportsdata
from babel import Locale
from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from travel.reference import countries
from travel.reference.names import ORDINARY, Names, fold
from travel.reference.tables import DATA, items, rows

_CODE = re.compile(r"\b[A-Z]{3}\b")
_EARTH_RADIUS_KM = 6371


@dataclass(frozen=True)
class Place:
    code: str  # IATA's code for a city; a word for a resort that has none.
    name: str
    russian: str
    country: str
    airports: tuple[str, ...]  # The main one first; only one, when an airport was named.
    time_zone: str
    latitude: float  # Of the main airport.
    longitude: float

    def label(self, language: str | None = None) -> str:
        return self.russian if (language or get_language() or "").startswith("ru") else self.name

    @property
    def iata(self) -> str:
        """The code to search flights by."""
        return self.airports[0] if len(self.airports) == 1 else self.code

    def through(self, airport: str) -> "Place":
        return replace(self, airports=(airport,))

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()

    def kilometres_to(self, other: "Place") -> float:
        here, there = math.radians(self.latitude), math.radians(other.latitude)
        across = math.radians(other.longitude - self.longitude)
        cosine = math.sin(here) * math.sin(there)
        cosine += math.cos(here) * math.cos(there) * math.cos(across)
        return _EARTH_RADIUS_KM * math.acos(min(1, cosine))


@dataclass(frozen=True)
class Mention:
    place: Place
    start: int
    end: int


def resolve(text: str) -> Place:
    """The place that the text names. If that is unclear, the error is a question for the client."""
    text = " ".join(text.split())[:100]
    found = _candidates(text)
    if len(found) == 1:
        return found[0]
    if found:
        raise ValidationError(_("Which one do you mean: %s?") % _choices(found))
    if country := countries.find(text):
        question = _("%s is a whole country. Which city or resort?") % countries.label(country)
        if examples := ", ".join(place.label() for place in in_country(country)[:5]):
            question += " " + _("For example: %s.") % examples
        raise ValidationError(question)
    spellings = {fold(name): place for place in listed() for name in (place.name, place.russian)}
    if close := difflib.get_close_matches(fold(text), spellings, n=1, cutoff=0.8):
        raise ValidationError(_("Did you mean %s?") % spellings[close[0]].label())
    raise ValidationError(_("I don't know “%s”. Which city or airport is nearest to it?") % text)


def mentions(text: str) -> list[Mention]:
    """The listed places that running text names, in order."""
    found = [Mention(*match) for match in _names().find(text)]
    # In a shouted sentence, MAN, SEA and BUS are words.
    if not text.isupper() or not re.search(r"\b(?![A-Z]{3}\b)[A-Z]+\b", text):
        found += [
            Mention(_by_code()[match[0]], *match.span())
            for match in _CODE.finditer(text)
            if match[0] in _by_code() and not any(m.start <= match.start() < m.end for m in found)
        ]
    return sorted(found, key=lambda mention: mention.start)


def listed() -> list[Place]:
    return list(_listed())


def spellings(place: Place) -> list[str]:
    """Its names in both languages, and its nicknames."""
    names = next((own for each, own in _listed().items() if each.code == place.code), [])
    return [name.removeprefix(ORDINARY) for name in names]


def in_country(code: str) -> list[Place]:
    return [place for place in _listed() if place.country == code]


def by_code(code: str) -> Place | None:
    """A place by its own code or an airport's. An airport's code narrows a city to that airport."""
    if code in _by_code():
        return _by_code()[code]
    return _town([code]) if code in _airports() else None


def _candidates(text: str) -> list[Place]:
    if place := _names().get(text) or (text.isupper() and by_code(text)):
        return [place]
    if country := countries.find(text):  # Peru is not the town in Indiana.
        inside = in_country(country) or [t for t in _towns_named(text) if t.country == country]
        return inside if len(inside) == 1 else []
    if towns := _towns_named(text):
        return towns
    if place := by_code(text.upper()):
        return [place]
    name, comma, region = (part.strip() for part in text.partition(","))
    if comma and (narrowed := [p for p in _namesakes(name) if _lies_in(p, region)]):
        return narrowed[:1] if narrowed[0] in _listed() else narrowed
    if comma and countries.find(region):
        return []
    # "Moscow (SVO)" is one place, and the airport is the more exact of the two.
    named = sorted((m.place for m in mentions(text)), key=lambda place: -len(place.airports))
    return list({place.code: place for place in named}.values())


def _namesakes(name: str) -> list[Place]:
    return [place for place in (_names().get(name), *_towns_named(name)) if place]


def _lies_in(place: Place, region: str) -> bool:
    return countries.find(region) == place.country or fold(region) == fold(_province(place))


def _province(place: Place) -> str:
    return _airports()[place.airports[0]]["subd"]


def _choices(found: list[Place]) -> str:
    def region(place: Place) -> str:
        alone = [other.country for other in found].count(place.country) == 1
        return countries.label(place.country) if alone else _province(place)

    return "; ".join(f"{place.label()}, {region(place)} ({place.iata})" for place in found[:6])


def _towns_named(text: str) -> list[Place]:
    name = _russian_town_names().get(text) or text
    return [_town(codes) for codes in _towns().get(fold(name), {}).values()]


def _town(codes: list[str]) -> Place:
    """An unlisted town, served by the likeliest of its airports."""
    code = max(codes, key=lambda code: "International" in _airports()[code]["name"])
    name = _airports()[code]["city"] or _airports()[code]["name"]
    return _place(code, name, name, [code])


def _place(code: str, name: str, russian: str, airports: Iterable[str]) -> Place:
    airports = tuple(airports)
    main = _airports()[airports[0]]
    return Place(
        code, name, russian, main["country"], airports, main["tz"], main["lat"], main["lon"]
    )


@cache
def _airports() -> dict[str, airportsdata.Airport]:
    return airportsdata.load("IATA")


@cache
def _listed() -> dict[Place, list[str]]:
    """Each listed place, with all its names."""
    return {
        _place(
            row["code"],
            row["english"].removeprefix(ORDINARY),
            row["russian"].removeprefix(ORDINARY),
            row["airports"].split(),
        ): [row["english"], row["russian"], *items(row["also"])]
        for row in rows(DATA / "places.csv")
    }


@cache
def _by_code() -> dict[str, Place]:
    # Reversed, so that an airport belongs to its city and not to a resort listed after it.
    airports = {
        airport: place.through(airport)
        for place in reversed(_listed())
        for airport in place.airports
    }
    return airports | {place.code: place for place in _listed()}


@cache
def _names() -> Names[Place]:
    entries = [(name, place) for place, names in _listed().items() for name in names]
    for row in rows(DATA / "airports.csv"):
        narrowed = _by_code()[row["code"]].through(row["code"])
        entries += [(name, narrowed) for name in items(row["names"])]
    return Names(entries)


@cache
def _towns() -> dict[str, dict[tuple[str, str], list[str]]]:
    """Airport codes by town name, then by country and province."""
    towns: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
    for code, airport in _airports().items():
        if airport["city"]:
            towns[fold(airport["city"])][airport["country"], airport["subd"]].append(code)
    return towns


@cache
def _russian_town_names() -> Names[str]:
    """Locale data translates the few hundred cities that time zones are named after."""
    return Names(
        (zone["city"], key.rpartition("/")[2].replace("_", " "))
        for key, zone in Locale("ru").time_zones.items()
        if "city" in zone
    )

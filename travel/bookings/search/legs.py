"""The stays and flights of one trip, and what a new one does to those already there."""

from datetime import date, timedelta
from typing import Literal, Self

from travel.reference.places import Place
from travel.suppliers.offers import FlightQuery, HotelQuery, Value, place_of

SAME_PLACE_KM = 200  # From an airport to the resorts that it serves.
# How long after a one-way flight the next thing booked is still taken for the same trip.
LONGEST_GAP = timedelta(days=30)


class Leg(Value):
    kind: Literal["hotel", "flight"]
    place: str  # Like `origin`, a code that `places.by_code` knows.
    origin: str | None = None
    start: date
    end: date | None = None
    offer_id: str | None = None  # What is recommended for it.
    # An offer that someone picked is never swapped to meet the budget.
    picked_by: Literal["agent", "client"] | None = None

    @classmethod
    def of(cls, query: HotelQuery | FlightQuery) -> Self:
        origin = query.origin if isinstance(query, FlightQuery) else None
        return cls(
            kind="flight" if origin else "hotel",
            place=query.destination,
            origin=origin,
            start=query.start,
            end=query.end,
        )

    @property
    def span(self) -> tuple[date, date | None]:
        return self.start, self.end

    @property
    def last_day(self) -> date:
        return self.end or self.start

    def is_at(self, place: Place) -> bool:
        return place_of(self.place).kilometres_to(place) < SAME_PLACE_KM

    def clashes_with(self, other: "Leg") -> bool:
        """Whether nobody would take both."""
        if self.kind == other.kind:
            same_day = self.start == other.start and (self.end or other.end or self._leaves(other))
            if self.kind == "flight" and (self.end is None) != (other.end is None):
                return bool(same_day) or self.last_day == other.last_day
            return bool(same_day) or (self.start < other.last_day and other.start < self.last_day)
        flight, stay = (self, other) if self.kind == "flight" else (other, self)
        if flight.start == stay.start and not flight.is_at(place_of(stay.place)):
            return flight.end is not None
        return bool(flight.end and (stay.start < flight.start or stay.last_day > flight.end))

    def repeats(self, other: "Leg") -> bool:
        """The same stay or route, perhaps on other dates."""
        same_way = self.kind == other.kind and (self.kind == "hotel" or self._leaves(other))
        return same_way and place_of(self.place).name == place_of(other.place).name

    def _leaves(self, other: "Leg") -> bool:
        return place_of(self.origin or "").name == place_of(other.origin or "").name


def overlap(one: tuple[date, date | None], other: tuple[date, date | None]) -> bool:
    """Whether two spans of days meet, allowing a day for an overnight flight."""
    return _gap(one, other) <= timedelta(days=1)


def joins(legs: list[Leg], span: tuple[date, date | None]) -> bool:
    """Whether those days belong to the trip. A one-way flight leaves its length open."""
    if not legs:
        return False
    flights = [leg for leg in legs if leg.kind == "flight"]
    comes_home = bool(flights) and (
        any(leg.end for leg in flights) or flights[-1].is_at(place_of(flights[0].origin or ""))
    )
    whole = min(leg.start for leg in legs), max(leg.last_day for leg in legs)
    is_open = not comes_home and (flights or span[1] is None)
    return overlap(whole, span) or (bool(is_open) and _gap(whole, span) <= LONGEST_GAP)


def added(legs: list[Leg], new: Leg) -> list[Leg]:
    """The trip with this leg in place of those that it rules out, in order of time."""

    def is_moved(old: Leg) -> bool:
        """A second stay in one city stands only if there is a stay elsewhere in between."""
        first, last = sorted([old.start, new.start])
        between = (leg for leg in legs if leg.kind == "hotel" and first < leg.start < last)
        return old.repeats(new) and (new.kind == "flight" or not any(between))

    kept = [leg for leg in legs if not (leg.clashes_with(new) or is_moved(leg))]
    if not joins(kept, new.span):
        kept = []
    return sorted([*kept, new], key=lambda leg: (leg.start, leg.kind))


def _gap(one: tuple[date, date | None], other: tuple[date, date | None]) -> timedelta:
    return max(one[0], other[0]) - min(one[1] or one[0], other[1] or other[0])

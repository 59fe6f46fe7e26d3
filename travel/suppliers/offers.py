"""What suppliers sell, in one shape whoever sells it. Every time is local to where it happens."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, TypeAdapter

from travel.reference import places
from travel.reference.money import Money
from travel.suppliers.text import Line, Paragraphs

Cabin = Literal["economy", "premium_economy", "business", "first"]
Seat = Literal["aisle", "window"]

CHECK_IN = time(15)
CHECK_OUT = time(11)


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


class Party(Value):
    adults: int = 1
    children_ages: tuple[int, ...] = ()
    room_count: int | None = None  # At most one for each adult. None: two adults to a room.

    @property
    def size(self) -> int:
        return self.adults + len(self.children_ages)

    @property
    def rooms(self) -> list["Party"]:
        """The adults and the children, each spread over the rooms."""
        count = self.room_count or (self.adults + 1) // 2
        adults = range(self.adults)
        return [
            Party(adults=len(adults[n::count]), children_ages=self.children_ages[n::count])
            for n in range(count)
        ]


class Query(Value):
    destination: str  # A code that `places.by_code` knows.
    start: date
    party: Party = Party()

    @property
    def place(self) -> places.Place:
        return place_of(self.destination)


class HotelQuery(Query):
    end: date
    nationality: str = ""

    @property
    def nights(self) -> int:
        return (self.end - self.start).days


class FlightQuery(Query):
    origin: str
    end: date | None = None
    cabin: Cabin = "economy"

    @property
    def legs(self) -> list[tuple[places.Place, places.Place, date]]:
        home = place_of(self.origin)
        return [(home, self.place, self.start)] + (
            [(self.place, home, self.end)] if self.end else []
        )


class Filters(Value):
    """What a supplier need not send. Every offer is judged afterwards, so it may ignore these."""

    features: dict[str, bool] = {}
    stars: int | None = None
    hotel_name: str = ""  # Or a part of it.
    # For the way out and the way back: the first and last time at which to leave.
    leaving: tuple[tuple[time, time] | None, tuple[time, time] | None] = (None, None)


class Penalty(Value):
    fee: Money
    after: AwareDatetime | None = None  # None: from the moment of booking.


class Terms(Value):
    """Whether a refund or a change is allowed, and for what fee. None always means unknown."""

    allowed: bool | None = None
    penalties: tuple[Penalty, ...] | None = None  # In order of time.

    @classmethod
    def at_a_fee(cls, fee: Money, after: datetime | None = None) -> Self:
        return cls(allowed=True, penalties=(Penalty(fee=fee, after=after),) if fee else ())

    def penalty_at(self, moment: datetime) -> Penalty | None:
        begun = [p for p in self.penalties or () if p.after is None or p.after <= moment]
        return begun[-1] if begun else None

    @property
    def free_until(self) -> datetime | None:
        return self.penalties[0].after if self.allowed and self.penalties else None


class BaseOffer(Value):
    supplier: str
    ref: str
    sample: bool = False  # Demo inventory, or a supplier's test mode.
    total: Money  # For the whole party.
    fees_on_top: tuple[tuple[Line, Money], ...] = ()  # Paid on the spot, each in its own currency.
    refund: Terms = Terms()
    change: Terms = Terms()
    expires_at: AwareDatetime | None = None
    needs: tuple[Literal["gender", "passport"], ...] = ()  # Of each traveller.
    private: dict[str, Any] = {}  # Whatever the supplier's adapter needs to see again.

    def but(self, **changes: Any) -> Self:
        """Validated like a new offer, so that no text gets in uncleaned."""
        return self.model_validate(dict(self) | changes)


class Trait(Value):
    """Something a hotel is or is not, such as quiet, and how we know."""

    value: bool
    evidence: Line = ""


class HotelOffer(BaseOffer):
    kind: Literal["hotel"] = "hotel"
    query: HotelQuery
    hotel_id: str
    name: Line = Field(min_length=1)
    area: Line = ""
    room: Line = ""
    remarks: Paragraphs = ()  # The rate's small print: a deposit, a least age, how to check in.
    stars: int | None = None
    rating: float | None = None  # Out of 10.
    # "quiet", "breakfast", a diet or a feature. One that is absent is unknown.
    traits: dict[str, Trait] = {}
    warnings: tuple[str, ...] = ()
    photo: str = ""  # Its address at the supplier. Pages never link to it.
    coordinates: tuple[float, float] | None = None

    def has(self, trait: str) -> bool | None:
        return self.traits[trait].value if trait in self.traits else None

    @property
    def title(self) -> str:
        return self.name

    @property
    def identity(self) -> tuple[object, ...]:
        """What makes it the same thing to the client when it is offered again."""
        meals = (bool(self.has(board)) for board in ("half_board", "all_inclusive"))
        return self.hotel_id, self.room, self.has("breakfast"), *meals

    @property
    def starts_in(self) -> places.Place:
        return self.query.place

    @property
    def starts_at(self) -> datetime:
        return datetime.combine(self.query.start, CHECK_IN, ZoneInfo(self.query.place.time_zone))

    @property
    def ends_at(self) -> datetime:
        return datetime.combine(self.query.end, CHECK_OUT, ZoneInfo(self.query.place.time_zone))


class Segment(Value):
    origin: Line
    destination: Line
    departs_at: AwareDatetime
    arrives_at: AwareDatetime
    airline: Line
    number: Line
    operated_by: Line = ""


class Journey(Value):
    """One direction of a trip."""

    segments: tuple[Segment, ...] = Field(min_length=1)
    technical_stops: tuple[Line, ...] = ()  # Landings inside one flight.

    @property
    def duration(self) -> timedelta:
        first, last = self.segments[0], self.segments[-1]
        return last.arrives_at.astimezone(UTC) - first.departs_at.astimezone(UTC)

    @property
    def stops(self) -> list[str]:
        return [segment.destination for segment in self.segments[:-1]] + [*self.technical_stops]


class FlightOffer(BaseOffer):
    kind: Literal["flight"] = "flight"
    query: FlightQuery
    journeys: tuple[Journey, ...]
    cabin: Cabin = "economy"
    fare: Line = ""
    checked_bags: int | None = None  # For each traveller.
    seats: tuple[Seat, ...] | None = None  # The kinds that are still free.

    @property
    def segments(self) -> list[Segment]:
        return [segment for journey in self.journeys for segment in journey.segments]

    @property
    def airlines(self) -> list[str]:
        names = (name for s in self.segments for name in (s.airline, s.operated_by) if name)
        return list(dict.fromkeys(names))

    def leaves_within(self, hours: Sequence[tuple[time, time] | None]) -> bool:
        """Each way in its span of the day, if it has one. A span may cross midnight."""

        def within(moment: time, first: time, last: time) -> bool:
            return first <= moment <= last if first <= last else not last < moment < first

        ways = zip(self.journeys, hours, strict=False)
        return all(within(way.segments[0].departs_at.time(), *span) for way, span in ways if span)

    @property
    def direct(self) -> bool:
        return not any(journey.stops for journey in self.journeys)

    @property
    def title(self) -> str:
        home, away, _day = self.query.legs[0]
        return f"{home.label()} {'⇄' if self.query.end else '→'} {away.label()}"

    @property
    def identity(self) -> tuple[object, ...]:
        return *((s.number, s.departs_at) for s in self.segments), self.cabin, self.fare

    @property
    def starts_in(self) -> places.Place:
        return place_of(self.query.origin)

    @property
    def starts_at(self) -> datetime:
        return self.segments[0].departs_at

    @property
    def ends_at(self) -> datetime:
        return self.segments[-1].arrives_at


Offer = HotelOffer | FlightOffer

_offers: TypeAdapter[Offer] = TypeAdapter(Annotated[Offer, Field(discriminator="kind")])


def load_offer(stored: dict[str, Any]) -> Offer:
    return _offers.validate_python(stored)


def place_of(code: str) -> places.Place:
    return places.by_code(code) or places.resolve(code)

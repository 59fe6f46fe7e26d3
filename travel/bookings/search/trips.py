"""The trip that a conversation is planning: who goes, when, and what holds for this trip only."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

import pydantic
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, StringConstraints, WithJsonSchema

from memory.models import Conversation
from travel.bookings.search.legs import Leg, added, joins, overlap
from travel.reference import places
from travel.reference.money import Money
from travel.suppliers.offers import Party, place_of

LONGEST_STAY = timedelta(days=90)
FURTHEST_AHEAD = timedelta(days=3660)
LARGEST_PARTY = 9


class Budget(BaseModel):
    max: Annotated[Decimal, Field(gt=0, lt=10**12), WithJsonSchema({"type": "number"})]
    currency: Annotated[str, StringConstraints(to_upper=True, pattern="^[A-Za-z]{3}$")] = "EUR"
    per: Literal["trip", "night"] = "trip"

    @property
    def limit(self) -> Money:
        return Money(self.max, self.currency)


class Told(BaseModel):
    """A fact that the client stated with personalisation off. It holds for this trip."""

    subject: str
    key: str
    value: Any


class Plan(BaseModel):
    """The trip, as it is kept in a conversation's state.

    It has three writers: the model's tool calls, the trip bar, and basic mode while it answers.
    """

    # What is being searched for now.
    destination: str | None = None
    origin: str | None = None
    start: date | None = None
    end: date | None = None
    legs: list[Leg] = []

    adults: int | None = None
    children_ages: list[int] | None = None
    rooms: int | None = None
    companions: list[str] | None = None  # The subjects of facts who are going. None: not said.
    budget: Budget | None = None
    features: dict[str, bool] = {}  # True is needed, and False is avoided.
    stars: int | None = None
    # What overrides a standing fact, by the fact's key or value. False or "any" lifts it.
    wishes: dict[str, Any] = {}
    told: list[Told] = []

    @classmethod
    def of(cls, conversation: Conversation | None) -> Self:
        return cls.read(conversation.state if conversation else {})

    @classmethod
    def read(cls, state: dict[str, Any]) -> Self:
        """What cannot be read is left out: a budget with no upper limit, or a forgotten value."""
        try:
            return cls.model_validate(state)
        except pydantic.ValidationError as error:
            unreadable = {problem["loc"][0] for problem in error.errors()}
            return cls.model_validate({key: state[key] for key in state.keys() - unreadable})

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def for_trip(self, place: places.Place, start: date, end: date | None) -> Self:
        """Another place at another time is another trip, on which standing wishes hold again."""
        if not (self.destination and self.start) or self.goes_to(place):
            return self
        if overlap((self.start, self.end), (start, end)) or joins(self.legs, (start, end)):
            return self
        return self.but(wishes={}, destination=None, start=None, end=None)

    def goes_to(self, place: places.Place) -> bool:
        try:
            return places.resolve(self.destination or "").code == place.code
        except ValidationError:
            return False

    def with_changes(self, *, wishes: dict[str, Any], **changes: Any) -> Self:
        return self.but(**_given(changes), wishes=self.wishes | _given(wishes))

    def looking_at(self, leg: Leg, *, origin: str | None) -> Self:
        """A flight onward or home is part of the trip, and moves neither its origin nor its aim."""
        if leg.origin:
            leaves = place_of(leg.origin)
            earlier = [other for other in added(self.legs, leg) if other.start < leg.start]
            is_there = self.goes_to(leaves) and self.start and self.start < leg.start
            if is_there or any(other.kind == "flight" or other.is_at(leaves) for other in earlier):
                return self.but(end=self.end or leg.start)
        place = exact_name(place_of(leg.place))
        return self.but(destination=place, start=leg.start, end=leg.end, origin=origin)

    def with_leg(self, leg: Leg) -> Self:
        return self.but(legs=added(self.legs, leg))

    @property
    def party(self) -> Party:
        party = Party(adults=self.adults or 1, children_ages=tuple(self.children_ages or ()))
        if party.size > LARGEST_PARTY:
            raise ValidationError(_("A group of more than nine is booked by our staff."))
        return party

    @property
    def guests(self) -> Party:
        """The party, in its rooms."""
        return self.party.but(room_count=self.rooms and min(self.rooms, self.party.adults))

    def state(self) -> dict[str, Any]:
        state = self.model_dump(mode="json")
        if self.budget:
            state["budget"]["max"] = float(self.budget.max)
        return state | {"adults": self.adults or 1, "children_ages": self.children_ages or []}


Edit = Callable[[Plan], Plan]


def edit(conversation: Conversation, change: Edit) -> Plan:
    """Change the trip as it is stored now: another tab, or forgetting, may have been at it."""
    with stored(conversation) as state:
        before = Plan.read(state)
        after = change(before)
        new = after.state()
        changed = [key for key in new if getattr(before, key) != getattr(after, key)]
        state |= {key: None if getattr(after, key) is None else new[key] for key in changed}
    return after


@contextmanager
def stored(conversation: Conversation) -> Iterator[dict[str, Any]]:
    """The conversation's state, locked, and saved at the end without its empty values."""
    row = Conversation.objects.filter(pk=conversation.pk)
    with transaction.atomic():
        state = row.select_for_update().values_list("state", flat=True).first() or {}
        yield state
        conversation.state = {k: v for k, v in state.items() if v not in (None, [], {})}
        row.update(state=conversation.state)


def exact_name(place: places.Place) -> str:
    """A name that resolves to the same place again, airport and all."""
    return place.name if place in places.listed() else place.iata


def check_dates(start: date, end: date | None, *, today: date, stay: bool) -> None:
    """`today` is the date where the flight or the stay begins."""
    if start < today:
        message = _("%(day)s is in the past: today is %(today)s there.")
        raise ValidationError(message % {"day": start, "today": today})
    if (end or start) > today + FURTHEST_AHEAD:
        raise ValidationError(_("%s is too far ahead to book.") % (end or start))
    if stay and (end is None or end <= start):
        raise ValidationError(_("Check-out must be after check-in."))
    if end and end < start:
        raise ValidationError(_("The return cannot be before the departure."))
    if stay and end and end - start > LONGEST_STAY:
        raise ValidationError(_("A stay of more than 90 nights is booked by our staff."))


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}

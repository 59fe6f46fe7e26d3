"""The trip that a conversation is planning: who goes, when, and what holds for this trip only."""

from datetime import date, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

import pydantic
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, StringConstraints, WithJsonSchema

from memory.models import Conversation
from travel.reference import places
from travel.reference.money import Money
from travel.suppliers.offers import Party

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


class Plan(BaseModel):
    """The part of a conversation's state that searches read and settle."""

    destination: str | None = None
    origin: str | None = None
    start: date | None = None
    end: date | None = None
    adults: int | None = None
    children_ages: list[int] | None = None
    budget: Budget | None = None
    wishes: dict[str, Any] = {}

    @classmethod
    def of(cls, conversation: Conversation | None) -> Self:
        """What cannot be read is left out: a budget with no upper limit, or a forgotten value."""
        state = conversation.state if conversation else {}
        try:
            return cls.model_validate(state)
        except pydantic.ValidationError as error:
            unreadable = {problem["loc"][0] for problem in error.errors()}
            return cls.model_validate({key: state[key] for key in state.keys() - unreadable})

    def for_trip(self, place: places.Place, start: date, end: date | None) -> Self:
        """Another place at another time is another trip, which inherits nothing but its origin."""
        if not (self.destination and self.start) or self.goes_to(place):
            return self
        if overlap((self.start, self.end), (start, end)):
            return self
        return type(self)(origin=self.origin)

    def goes_to(self, place: places.Place) -> bool:
        try:
            return places.resolve(self.destination or "").code == place.code
        except ValidationError:
            return False

    def with_changes(self, *, wishes: dict[str, Any], **changes: Any) -> Self:
        return self.model_copy(update=_given(changes) | {"wishes": self.wishes | _given(wishes)})

    @property
    def party(self) -> Party:
        party = Party(adults=self.adults or 1, children_ages=tuple(self.children_ages or ()))
        if party.size > LARGEST_PARTY:
            raise ValidationError(_("A group of more than nine is booked by our staff."))
        return party

    def state(self) -> dict[str, Any]:
        state = self.model_dump(mode="json")
        if self.budget:
            state["budget"]["max"] = float(self.budget.max)
        return state | {"adults": self.party.adults, "children_ages": self.children_ages or []}


def overlap(one: tuple[date, date | None], other: tuple[date, date | None]) -> bool:
    """Whether two spans of days meet, allowing a day for an overnight flight."""
    gap = max(one[0], other[0]) - min(one[1] or one[0], other[1] or other[0])
    return gap <= timedelta(days=1)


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

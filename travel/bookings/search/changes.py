"""What can be asked of a trip. The tools, the API and the trip bar all change it through these."""

import re
from datetime import date, time
from typing import Annotated, Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from memory.language import subjects
from travel.bookings import wording
from travel.bookings.search.trips import Budget, Plan, check_dates, exact_name
from travel.reference import places
from travel.suppliers.features import FEATURES

DIETS = (
    "vegan",
    "vegetarian",
    "halal",
    "kosher",
    "gluten_free",
    "lactose_free",
    "pescatarian",
    "keto",
)
TRAITS = ("quiet", "breakfast", *DIETS)
WAIVABLE = (*FEATURES, *TRAITS, "budget", "stars", "seat", "cabin", "airline", "departs", "returns")
PLACE_AND_TIME = ("origin", "destination", "start", "end")
TIMES_OF_DAY = {"morning": "06:00-11:59", "afternoon": "12:00-17:59", "evening": "18:00-23:59"}


def hours(text: str) -> tuple[time, time]:
    """The first and last minute of "morning", or of "09:00-14:30"."""
    span = re.fullmatch(r"(\d\d?):(\d\d)\s*[-–]\s*(\d\d?):(\d\d)", TIMES_OF_DAY.get(text, text))
    if not span:
        raise ValueError(f"must be {', '.join(TIMES_OF_DAY)}, any or HH:MM-HH:MM")
    from_hour, from_minute, to_hour, to_minute = map(int, span.groups())
    return time(from_hour, from_minute), time.max if to_hour == 24 else time(to_hour, to_minute)


def _readable_hours(text: str) -> str:
    if text != "any":
        hours(text)
    return text


def _one_of(names: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in names:
            raise ValueError(f"must be one of: {', '.join(names)}")
        return name

    return AfterValidator(check)


Adults = Annotated[int, Field(ge=1)]
Ages = list[Annotated[int, Field(ge=0, le=17)]]
Rooms = Annotated[int, Field(ge=1, le=9)]
Stars = Annotated[int, Field(ge=1, le=5)]
PlaceName = Annotated[str, Field(max_length=100)]
Companions = Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=9)]
Needs = list[Annotated[str, _one_of((*FEATURES, *TRAITS))]]
Avoids = list[Annotated[str, _one_of(tuple(FEATURES))]]
Waived = list[Annotated[str, _one_of(WAIVABLE)]]
Hours = Annotated[str, AfterValidator(_readable_hours)]


class Trip(BaseModel):
    """What holds for this trip alone. Standing facts apply as well, unless they are `waived`."""

    model_config = ConfigDict(extra="forbid")

    origin: PlaceName | None = None
    destination: PlaceName | None = None
    start: date | None = None
    end: date | None = None
    adults: Adults | None = None
    children_ages: Ages | None = None
    rooms: Rooms | None = None
    companions: Companions | None = None
    budget: Budget | None = None
    stars: Stars | None = None
    needs: Needs | None = None
    avoids: Avoids | None = None
    waived: Waived | None = None


def view(plan: Plan) -> dict[str, Any]:
    """The fields of `Trip`, and the legs."""
    fields = {*Trip.model_fields, "legs"}
    return {name: value for name, value in plan.state().items() if name in fields} | {
        "adults": plan.adults or (1 if plan.destination else None),
        "needs": [name for name, wanted in plan.features.items() if wanted]
        + [name for name in (*TRAITS, "direct") if plan.wishes.get(name) is True],
        "avoids": [name for name, wanted in plan.features.items() if not wanted],
        "waived": [name for name in WAIVABLE if plan.wishes.get(name) in (False, "any")],
    }


def patched(plan: Plan, changes: Trip, *, today: date) -> Plan:
    """Each field that was given takes the place of the old one, and None clears it."""
    given = {name: getattr(changes, name) for name in changes.model_fields_set}
    held = view(plan)
    for name in given.keys() & {"needs", "avoids", "waived"}:
        plan = without(plan, set(held[name]) - set(given[name] or ()))
    for name in given.keys() & {"origin", "destination"}:
        given[name] = exact_name(places.resolve(given[name])) if given[name] else None
    where = {name: given.pop(name) for name in PLACE_AND_TIME if name in given}
    cleared = [name for name in given if given[name] is None and name in Plan.model_fields]
    return asking(_moved(plan, where, today).but(**dict.fromkeys(cleared)), **given)


def asking(
    plan: Plan,
    *,
    needs: list[str] | None = None,
    avoids: list[str] | None = None,
    waived: list[str] | None = None,
    wishes: dict[str, Any] | None = None,
    **fields: Any,
) -> Plan:
    """Adds what is asked for, and leaves all the rest. None means that nothing was said."""
    needs, avoids, waived = needs or [], avoids or [], waived or []
    wishes = {name: value for name, value in (wishes or {}).items() if value is not None}
    if both := sorted(set(needs) & set(avoids)):
        raise ValidationError(
            _("This cannot be both needed and avoided: %s.") % wording.trait(both[0], True)
        )
    if companions := fields.get("companions"):
        fields["companions"] = [subjects.canonical(name) for name in companions]
    limits = {name for name in ("budget", "stars") if fields.get(name)}
    waived = [name for name in waived if name not in {*needs, *avoids, *limits}]

    plan = without(plan, {*needs, *avoids, *waived, *limits, *wishes})
    plan = plan.but(**{name: None for name in ("budget", "stars") if name in waived})
    plan = plan.with_changes(
        wishes=wishes | dict.fromkeys(waived, False),
        features=plan.features | dict.fromkeys(needs, True) | dict.fromkeys(avoids, False),
        **fields,
    )
    if (fields.get("rooms") or 0) > plan.party.adults:
        raise ValidationError(_("Each room needs an adult in it."))
    return plan


def without(plan: Plan, names: set[str]) -> Plan:
    """As if this trip had said nothing of these wishes."""
    return plan.but(
        features={name: value for name, value in plan.features.items() if name not in names},
        wishes={name: value for name, value in plan.wishes.items() if name not in names},
    )


def _moved(plan: Plan, where: dict[str, Any], today: date) -> Plan:
    """The legs that were found for the old place or dates go with them."""
    moved = plan.but(**where)
    changed = {name for name in where if where[name] != getattr(plan, name)}
    if changed & {"start", "end"} and moved.start:
        check_dates(moved.start, moved.end, today=today, stay=False)
    if changed & {"origin", "destination"} and moved.origin and moved.origin == moved.destination:
        raise ValidationError(_("That is where you start from. Where will you fly to?"))
    stale = [
        leg
        for leg in plan.legs
        if leg.start == plan.start and (changed - {"origin"} or (changed and leg.kind == "flight"))
    ]
    return moved.but(legs=[leg for leg in plan.legs if leg not in stale])

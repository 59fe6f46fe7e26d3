"""Tools for a trip that is still taking shape."""

from datetime import date

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from travel.agent import trip
from travel.agent.tools.base import Caller, Result, Tool
from travel.bookings import cards
from travel.bookings.search import changes, exploring, itinerary, trips
from travel.bookings.search.summary import applied
from travel.bookings.search.trips import Budget, Plan
from travel.bookings.search.wishes import Wishes
from travel.reference import countries, holidays, places

SUGGESTED = 4
FIELDS = {"adults", "children_ages", "companions", "budget", "rooms", "stars", "needs", "avoids"}
OVERRIDES = {"quiet", "vegan", "breakfast", "own_travel"} | {
    "cabin", "seat", "direct", "airline", "departs", "returns",
}  # fmt: skip


class PartyArguments(BaseModel):
    adults: changes.Adults | None = None
    children_ages: changes.Ages | None = None
    companions: changes.Companions | None = Field(
        None, description="Who is going besides the client, named as in <facts>"
    )
    budget: Budget | None = Field(None, description="For everyone")
    waive: changes.Waived | None = Field(
        None, description="Wishes to lift for this trip: a feature, a diet, quiet, stars or budget"
    )

    def applied_to(self, plan: Plan) -> Plan:
        given = dict(self)
        return changes.asking(
            plan,
            waived=self.waive,
            wishes={name: given[name] for name in given.keys() & OVERRIDES},
            **{name: given[name] for name in given.keys() & FIELDS},
        )


class TripArguments(PartyArguments):
    origin: changes.PlaceName | None = None
    destination: changes.PlaceName | None = None
    start: date | None = None
    end: date | None = None
    rooms: changes.Rooms | None = None
    stars: changes.Stars | None = None
    needs: changes.Needs | None = Field(
        None, description="As in the searches; also quiet or a diet"
    )
    avoids: changes.Avoids | None = None
    clear: list[str] = Field([], description="Fields of the trip to empty; waived restores wishes")
    drop_legs: list[int] = Field([], description="Their numbers in <state>")
    resume: bool = Field(False, description="Take up the trip that was left open last time")
    new_trip: bool = Field(False, description="Start afresh: no party, budget, wishes or legs")


class DestinationArguments(PartyArguments):
    start: date = Field(description="Assume dates if they gave only a season")
    end: date
    kind: holidays.Kind | None = None
    country: changes.PlaceName | None = None
    visa_free: bool = Field(False, description="Only where their passport needs nothing ahead")
    origin: changes.PlaceName | None = None
    needs: changes.Needs | None = Field(None, description="As in the searches")
    avoids: changes.Avoids | None = None


def update_trip(caller: Caller, asked: TripArguments) -> Result:
    nulls = [name for name in asked.model_fields_set - {"waive"} if getattr(asked, name) is None]
    where = asked.model_dump(include=set(changes.PLACE_AND_TIME), exclude_none=True)
    patch = changes.Trip(**dict.fromkeys([*asked.clear, *nulls]) | where)
    resumed = trip.last_open(caller.client, before=caller.conversation) if asked.resume else None
    if asked.resume and resumed is None:
        raise ValidationError(_("No trip was left open."))

    def change(plan: Plan) -> Plan:
        plan = resumed or (Plan(told=plan.told) if asked.new_trip else plan)
        numbered = enumerate(itinerary.items(caller.client, plan), start=1)
        dropped = [item.leg for n, item in numbered if n in asked.drop_legs]
        kept = [leg for leg in plan.legs if leg not in dropped]
        plan = changes.patched(plan.but(legs=kept), patch, today=caller.now.date())
        return asked.applied_to(plan)

    plan = trips.edit(caller.conversation, change)
    return Result(trip.told(caller.client, plan))


def suggest_destinations(caller: Caller, asked: DestinationArguments) -> Result:
    trips.check_dates(asked.start, asked.end, today=caller.now.date(), stay=True)
    origin = asked.origin and trips.exact_name(places.resolve(asked.origin))

    def settle(plan: Plan) -> Plan:
        plan = asked.applied_to(plan).with_changes(wishes={}, origin=origin)
        return plan if plan.destination else plan.but(start=asked.start, end=asked.end)

    plan = settle(Plan.of(caller.conversation))
    wishes = Wishes(caller.client, plan)
    if asked.visa_free and not wishes.passports:
        raise ValidationError(_("Which country's passport will you travel on?"), code="passport")
    home = places.resolve(wishes.origin) if wishes.origin else None
    when = asked.model_dump(include={"start", "end", "kind", "visa_free"})
    found = exploring.destinations(
        plan, wishes, home=home, country=asked.country and countries.resolve(asked.country), **when
    )
    affordable = [each for each in found if exploring.is_affordable(each, wishes)]
    shown = [cards.destination_card(each) for each in affordable[:SUGGESTED]]

    def line(each: exploring.Destination) -> str:
        entry = f", {each.entry.requirement.value}" if each.entry else ""
        price = f"from {each.total.amount} {each.total.currency}"
        away = f", {home.kilometres_to(each.place):.0f} km" if home else ""
        return f"{each.place.name}: {price}{entry}{away}, {' '.join(each.holiday.kinds)}"

    dearer = sorted(
        (each for each in found if each not in affordable), key=lambda d: d.total.amount
    )
    data = {
        "shown_in_this_order": [line(each) for each in affordable[:SUGGESTED]],
        "not_shown": [line(each) for each in affordable[SUGGESTED : 3 * SUGGESTED]],
        "over_budget": [line(each) for each in dearer[:SUGGESTED]],
        "prices": "the cheapest hotel that fits, with taxes, for everyone; "
        + ("flights included" if home else "no flights, since the origin is unknown"),
        "passport": wishes.passports or "unknown, so visas were not checked",
        "applied": applied(plan, wishes),
        "sample": any(each.hotel.sample for each in found),
    }
    return Result(
        {key: value for key, value in data.items() if value or key == "shown_in_this_order"},
        shown,
        plan.state(),
        settle,
    )


UPDATE_TRIP = Tool(
    name="update_trip",
    description=(
        "Record what the client decides about this trip, when you are not searching with it yet."
        " Pass only what changes. A place, day or price that is merely mentioned is no decision."
    ),
    arguments=TripArguments,
    run=update_trip,
    progress=gettext_lazy("Noting the trip…"),
    first=True,
)
SUGGEST_DESTINATIONS = Tool(
    name="suggest_destinations",
    description=(
        "When the client has no place in mind: show places that are in season, each priced from"
        " home for the whole party, within the budget and wishes, with its visa rule."
    ),
    arguments=DestinationArguments,
    run=suggest_destinations,
    progress=gettext_lazy("Looking for places to go…"),
)

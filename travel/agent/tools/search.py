"""Tools that look for hotels, flights and visa rules."""

from datetime import date
from typing import Annotated, Any, Literal

from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field, WithJsonSchema

from travel.agent.tools.base import Caller, Result, Tool
from travel.agent.tools.planning import PartyArguments
from travel.bookings import cards
from travel.bookings.models import Listing
from travel.bookings.search import changes
from travel.bookings.search.exploring import nearby_dates
from travel.bookings.search.legs import Leg
from travel.bookings.search.running import run_search
from travel.bookings.search.summary import applied, hidden_by_fact, summarise
from travel.bookings.search.trips import Edit, Plan, check_dates, exact_name
from travel.bookings.search.wishes import Wishes
from travel.reference import countries, places, visas
from travel.suppliers import features
from travel.suppliers.offers import Cabin, FlightQuery, HotelQuery, place_of


def _listing(kind: str, *more: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "array", "items": {"enum": [*features.names(kind), *more]}})


class SearchArguments(PartyArguments):
    avoids: changes.Avoids | None = Field(None, description="Features, as in needs")
    show: bool = Field(True, description="false: no cards yet, and you get more to choose from")
    show_hidden: bool = Field(False, description="Also offers that break a wish, if they ask")
    flexible_days: int = Field(0, ge=0, le=3, description="1-3: also price that many days each way")


class HotelArguments(SearchArguments):
    city: str
    check_in: date
    check_out: date
    rooms: changes.Rooms | None = None
    needs: (
        Annotated[changes.Needs, _listing("hotel", "gluten_free", "halal", "vegetarian")] | None
    ) = None
    stars: changes.Stars | None = Field(None, description="The fewest")
    area: str | None = Field(None, description="A district. For the centre, need central")
    name: str | None = Field(None, description="Only this hotel")
    quiet: bool | None = None
    vegan: bool | None = None
    breakfast: bool | None = None
    own_travel: bool | None = Field(None, description="Keep none of the budget for flights")
    sort: Literal["best", "price", "rating"] = "best"


class FlightArguments(SearchArguments):
    destination: str
    depart_on: date
    return_on: date | None = Field(None, description="Omit for one way")
    origin: str | None = Field(None, description="Default: where the trip starts, or home city")
    needs: Annotated[changes.Needs, _listing("flight")] | None = None
    departs: changes.Hours | None = Field(
        None, description="morning, afternoon, evening, any or HH:MM-HH:MM. Holds both ways"
    )
    returns: changes.Hours | None = Field(None, description="The same, if the way back differs")
    cabin: Cabin | None = None
    seat: Literal["aisle", "window", "any"] | None = None
    direct: bool | None = None
    airline: str | None = Field(None, description="Only this one, or 'any'")
    sort: Literal["best", "price", "duration"] = "best"


class VisaArguments(BaseModel):
    destination: str
    passport: str | None = Field(None, description="Country. Default: their citizenship")


def search_hotels(caller: Caller, asked: HotelArguments) -> Result:
    city, start, end = places.resolve(asked.city), asked.check_in, asked.check_out
    today = city.date_at(caller.now)
    check_dates(start, end, today=today, stay=True)
    leg = Leg(kind="hotel", place=city.code, start=start, end=end)

    def settle(plan: Plan) -> Plan:
        plan = asked.applied_to(plan.for_trip(city, start, end))
        return plan.looking_at(leg, origin=plan.origin)

    plan = settle(Plan.of(caller.conversation))
    nationality = Wishes(caller.client, plan).nationality
    query = HotelQuery(
        destination=city.code, start=start, end=end, party=plan.guests, nationality=nationality
    )
    return _search(caller, asked, query, settle, today, hotel_name=asked.name, area=asked.area)


def search_flights(caller: Caller, asked: FlightArguments) -> Result:
    away, start, end = places.resolve(asked.destination), asked.depart_on, asked.return_on
    held = Plan.of(caller.conversation)
    wishes = Wishes(caller.client, plan := asked.applied_to(held.for_trip(away, start, end)))
    if not (origin := asked.origin or wishes.origin):
        raise ValidationError(_("Which city will you fly from?"), code="origin")
    home = places.resolve(origin)
    if set(home.airports) & set(away.airports):
        raise ValidationError(_("That is where you start from. Where will you fly to?"))
    today = home.date_at(caller.now)
    check_dates(start, end, today=today, stay=False)
    if sum(age < 2 for age in plan.party.children_ages) > plan.party.adults:
        raise ValidationError(_("Each child under two needs an adult's lap."))
    query = FlightQuery(
        origin=home.iata,
        destination=away.iata,
        start=start,
        end=end,
        party=plan.party,
        cabin=wishes.cabin,
    )
    is_homeward = any(each.place.name == away.name for each in places.mentions(wishes.origin or ""))
    starts_from = exact_name(home) if asked.origin and not is_homeward else held.origin

    def settle(plan: Plan) -> Plan:
        plan = asked.applied_to(plan.for_trip(away, start, end))
        return plan.looking_at(Leg.of(query), origin=starts_from)

    return _search(caller, asked, query, settle, today)


def check_visa(caller: Caller, asked: VisaArguments) -> Result:
    country = countries.find(asked.destination) or places.resolve(asked.destination).country
    if asked.passport:
        passports = [countries.resolve(asked.passport)]
    else:
        passports = Wishes(caller.client, Plan.of(caller.conversation)).passports
    if not passports:
        raise ValidationError(_("Which country's passport will you travel on?"), code="passport")
    shown = Listing.objects.filter(search__conversation=caller.conversation, shown=True)
    connections = {
        warning
        for flight in (listing.offer for listing in shown)
        if flight.kind == "flight" and flight.query.place.country == country
        for warning in cards.transit_warnings(flight, passports)
    }
    card = cards.visa_card(visas.easiest(passports, country), sorted(connections))
    told = ("passport", "destination", "requirement", "stay_days", "fee", "as_of", "remark")
    data = {key: card[key] for key in (*told, "warnings") if card[key]}
    return Result(data | {"advice": _("Rules change: confirm with the consulate.")}, [card])


def _search(
    caller: Caller,
    asked: HotelArguments | FlightArguments,
    query: HotelQuery | FlightQuery,
    settle: Edit,
    today: date,
    **only: Any,
) -> Result:
    plan, leg = settle(Plan.of(caller.conversation)), Leg.of(query)
    wishes = Wishes(caller.client, plan)
    results = run_search(
        query,
        client=caller.client,
        conversation=caller.conversation,
        plan=plan,
        sort=asked.sort,
        show_hidden=asked.show_hidden,
        show=asked.show,
        **only,
    )
    data, offered = (
        summarise(results),
        [cards.offer_card(f, wishes.passports) for f in results.shown],
    )
    data["applied"] = applied(plan, wishes, leg.kind)
    if only.get("area"):
        data["applied"]["area, for this search only"] = only["area"]
    if leg.origin:
        data["applied"]["origin"] = place_of(leg.origin).name
    for brief, card in zip(data["offers"], offered, strict=True):
        brief |= {key: card[key] for key in ("warnings", "already_booked") if card[key]}
    if asked.flexible_days:
        data["cheapest_that_fits_by_date"] = [
            f"{each.query.start}..{each.query.end or ''} {each.total.amount} {each.total.currency}"
            for each in nearby_dates(query, wishes, days=asked.flexible_days, today=today)
        ]
    hidden, fact_ids = hidden_by_fact(results), wishes.fact_ids(leg.kind)
    if not asked.show:
        data["next"] = "The client sees none of these until you call show_offers."
        return Result(data, [], plan.state(), settle, hidden=hidden, fact_ids=fact_ids)

    more = reverse("bookings:more", args=[results.search.pk]) if results.more else None
    if offered:
        offered[-1] |= {"note": data["note"], "more": results.more, "more_url": more}
        data["behind_show_the_rest_button"] = results.more
    elif more:
        data["more_url"] = more
    leg = leg.but(offer_id=next((card["offer_id"] for card in offered if card["fits"]), None))
    state = plan.with_leg(leg).state()
    return Result(
        data, offered, state, lambda now: settle(now).with_leg(leg), leg, hidden, fact_ids
    )


SEARCH_HOTELS = Tool(
    name="search_hotels",
    description=(
        "Find hotels for one stay, and show the best as cards. Standing facts and the trip in"
        " <state> are applied for you, and echoed in `applied`. Pass only what is new or is for"
        " this trip; it then holds for later searches. Offers that break a wish are hidden, and"
        " what is null or `unconfirmed` is unknown. `found` counts all that break none. A button"
        " under the cards opens the rest, hidden ones too. A search for the same nights replaces"
        " the earlier one in the trip; one for the nights after adds a stay."
    ),
    arguments=HotelArguments,
    run=search_hotels,
    progress=gettext_lazy("Looking for hotels…"),
)
SEARCH_FLIGHTS = Tool(
    name="search_flights",
    description=(
        "Find a return or one-way flight, and show the best as cards. It works as search_hotels"
        " does. For several cities, or home from another city, search each leg one way with its"
        " origin. Times are local. overnight: leaves before 05:00 or lands on a later day;"
        " early: leaves before 08:00; refundable: perhaps for a fee."
    ),
    arguments=FlightArguments,
    run=search_flights,
    progress=gettext_lazy("Looking for flights…"),
)
CHECK_VISA = Tool(
    name="check_visa",
    description="Show the entry rules for a country or city.",
    arguments=VisaArguments,
    run=check_visa,
    progress=gettext_lazy("Checking visa rules…"),
)

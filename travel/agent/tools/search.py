"""Tools that look for hotels, flights and visa rules."""

from datetime import date
from typing import Annotated, Literal

from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from travel.agent.tools.base import Caller, Result, Tool
from travel.bookings import cards
from travel.bookings.models import Listing
from travel.bookings.search.running import Results, run_search
from travel.bookings.search.summary import summarise
from travel.bookings.search.trips import Budget, Plan, check_dates
from travel.bookings.search.wishes import Wishes
from travel.reference import countries, places, visas
from travel.suppliers.offers import Cabin, FlightQuery, HotelQuery


class SearchArguments(BaseModel):
    adults: Annotated[int, Field(ge=1)] | None = None
    children_ages: list[Annotated[int, Field(ge=0, le=17)]] | None = None
    budget: Budget | None = None
    show_hidden: bool = False


class HotelArguments(SearchArguments):
    city: str
    check_in: date
    check_out: date
    name: str | None = Field(None, description="Only this hotel")
    quiet: bool | None = None
    vegan: bool | None = None
    breakfast: bool | None = None
    sort: Literal["best", "price", "rating"] = "best"


class FlightArguments(SearchArguments):
    destination: str
    depart_on: date
    return_on: date | None = None
    origin: str | None = Field(None, description="Default: home city")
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
    check_dates(start, end, today=city.date_at(caller.now), stay=True)
    plan = _plan(caller, asked, city, start, end, overrides={"quiet", "vegan", "breakfast"})
    passports = Wishes(caller.client, plan).passports
    query = HotelQuery(
        destination=city.code,
        start=start,
        end=end,
        party=plan.party,
        nationality=next(iter(passports), ""),
    )
    results = run_search(
        query,
        client=caller.client,
        conversation=caller.conversation,
        plan=plan,
        sort=asked.sort,
        show_hidden=asked.show_hidden,
        hotel_name=asked.name,
    )
    return _present(results, plan, passports)


def search_flights(caller: Caller, asked: FlightArguments) -> Result:
    away, start, end = places.resolve(asked.destination), asked.depart_on, asked.return_on
    plan = _plan(caller, asked, away, start, end, overrides={"cabin", "seat", "direct", "airline"})
    wishes = Wishes(caller.client, plan)
    home_city, cabin = wishes.one("home_city"), wishes.one("cabin")
    origin = asked.origin or plan.origin or (home_city and home_city.value)
    if not origin:
        raise ValidationError(_("Which city will you fly from?"), code="origin")
    home = places.resolve(origin)
    if set(home.airports) & set(away.airports):
        raise ValidationError(_("That is where you start from. Where will you fly to?"))
    check_dates(start, end, today=home.date_at(caller.now), stay=False)
    if sum(age < 2 for age in plan.party.children_ages) > plan.party.adults:
        raise ValidationError(_("Each child under two needs an adult's lap."))
    query = FlightQuery(
        origin=home.iata,
        destination=away.iata,
        start=start,
        end=end,
        party=plan.party,
        cabin=cabin.value if cabin else "economy",
    )
    results = run_search(
        query,
        client=caller.client,
        conversation=caller.conversation,
        plan=plan,
        sort=asked.sort,
        show_hidden=asked.show_hidden,
    )
    held = Plan.of(caller.conversation)
    if held.goes_to(home):  # The way back, or onward: the trip is still the same one.
        plan = plan.with_changes(wishes={}, destination=held.destination, start=held.start)
    elif asked.origin:
        plan = plan.with_changes(wishes={}, origin=_exact_name(home))
    return _present(results, plan, wishes.passports)


def check_visa(caller: Caller, asked: VisaArguments) -> Result:
    country = countries.find(asked.destination) or places.resolve(asked.destination).country
    if asked.passport:
        passports = [countries.resolve(asked.passport)]
    else:
        passports = Wishes(caller.client, Plan()).passports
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


def _plan(
    caller: Caller,
    asked: SearchArguments,
    place: places.Place,
    start: date,
    end: date | None,
    overrides: set[str],
) -> Plan:
    held = Plan.of(caller.conversation).for_trip(place, start, end)
    return held.with_changes(
        destination=_exact_name(place),
        start=start,
        end=end,
        adults=asked.adults,
        children_ages=asked.children_ages,
        budget=asked.budget,
        wishes=asked.model_dump(include=overrides),
    )


def _exact_name(place: places.Place) -> str:
    """A name that resolves to the same place again, airport and all."""
    return place.name if place in places.listed() else place.iata


def _present(results: Results, plan: Plan, passports: list[str]) -> Result:
    data = summarise(results)
    shown = [cards.offer_card(found, passports) for found in results.shown]
    more = reverse("bookings:more", args=[results.search.pk]) if results.more else None
    for brief, card in zip(data["offers"], shown, strict=True):
        if card["warnings"]:
            brief["warnings"] = card["warnings"]
    if shown:
        shown[-1] |= {"note": data["note"], "more": results.more, "more_url": more}
        data["behind_show_the_rest_button"] = results.more
    elif more:
        data["more_url"] = more
    return Result(data, shown, plan.state())


SEARCH_HOTELS = Tool(
    name="search_hotels",
    description=(
        "Show hotel cards. Standing facts and this trip's party are applied for you: pass wishes"
        " and budget only to override them for this trip (false lifts one). null means unknown."
    ),
    arguments=HotelArguments,
    run=search_hotels,
    progress=gettext_lazy("Looking for hotels…"),
)
SEARCH_FLIGHTS = Tool(
    name="search_flights",
    description="Show flight cards. Facts and overrides work as in search_hotels. Times are local.",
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

"""Prices for a trip that is not settled yet: on other dates, or in other places."""

from dataclasses import dataclass
from datetime import date, timedelta

from travel.bookings.search.itinerary import cost
from travel.bookings.search.judging import Verdict
from travel.bookings.search.running import fitting_offers
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.reference import holidays, visas
from travel.reference.models import Requirement
from travel.reference.money import Money, Rates
from travel.reference.places import Place
from travel.suppliers.offers import FlightQuery, HotelQuery, Offer, place_of
from travel.suppliers.registry import supplier_for

NONE, ON_ARRIVAL, AHEAD = range(3)  # What stands between a passport and a country.
PAID_CANDIDATES = 5  # Places priced at a supplier that counts its searches.


@dataclass(frozen=True)
class Destination:
    place: Place
    holiday: holidays.Holiday
    entry: visas.Entry | None  # None while the passport is unknown.
    flight: Offer | None
    hotel: Offer
    total: Money


def nearby_dates(
    query: HotelQuery | FlightQuery, wishes: Wishes, *, days: int, today: date
) -> list[Offer]:
    """The cheapest offer that fits, for a trip of the same length on each day around."""
    shifts = (timedelta(days=n) for n in range(-days, days + 1))
    queries = [
        query.but(start=query.start + shift, end=query.end and query.end + shift)
        for shift in shifts
        if query.start + shift >= today
    ]
    return [_cheapest(verdicts) for verdicts in fitting_offers(queries, wishes) if verdicts]


def destinations(
    plan: Plan,
    wishes: Wishes,
    *,
    home: Place | None,
    start: date,
    end: date,
    kind: holidays.Kind | None,
    visa_free: bool,
    country: str | None = None,
) -> list[Destination]:
    """Places in season, or in the country, with their cheapest trips. Easiest to enter first."""
    entries = {
        holiday: visas.easiest(wishes.passports, place.country) if wishes.passports else None
        for holiday in holidays.by_place().values()
        if (place := place_of(holiday.place)).code != (home and home.code)
        if (place.country == country if country else holiday.in_season(start.month, kind))
        if kind is None or kind in holiday.kinds
    }
    allowed = [holiday for holiday, entry in entries.items() if _admits(entry, visa_free)]
    allowed.sort(
        key=lambda h: (_hurdle(entries[h]), home.kilometres_to(place_of(h.place)) if home else 0)
    )
    suppliers = (supplier_for("hotel"), supplier_for("flight"))
    if not all(supplier.free_to_search for supplier in suppliers if supplier):
        allowed = allowed[:PAID_CANDIDATES]

    there = [place_of(holiday.place) for holiday in allowed]
    stay = HotelQuery(
        destination="", start=start, end=end, party=plan.guests, nationality=wishes.nationality
    )
    hotels = fitting_offers([stay.but(destination=place.code) for place in there], wishes)
    flights: list[list[Verdict]] = [[] for _place in there]
    if home:
        flight = FlightQuery(
            origin=home.iata,
            destination="",
            start=start,
            end=end,
            party=plan.party,
            cabin=wishes.cabin,
        )
        flights = fitting_offers([flight.but(destination=place.iata) for place in there], wishes)

    rates, found = Rates(), []
    is_known = any(stays[0].certain for stays in hotels if stays)  # Then a "might fit" won't do.
    for holiday, place, stays, fares in zip(allowed, there, hotels, flights, strict=True):
        if stays and (fares or not home) and (stays[0].certain or not is_known):
            hotel, fare = _cheapest(stays), _cheapest(fares) if fares else None
            total = cost(hotel, hotel.total.currency, rates)
            total += cost(fare, total.currency, rates) if fare else total * 0
            found.append(Destination(place, holiday, entries[holiday], fare, hotel, total))
    return sorted(found, key=lambda each: (_hurdle(each.entry), each.total.amount))


def is_affordable(destination: Destination, wishes: Wishes) -> bool:
    if wishes.budget is None:
        return True
    budget, hotel = wishes.budget.value, destination.hotel
    nightly = budget.per == "night" and hotel.kind == "hotel" and hotel.total / hotel.query.nights
    return bool(Rates().convert(nightly or destination.total, budget.currency) <= budget.limit)


def _admits(entry: visas.Entry | None, visa_free: bool) -> bool:
    if entry is None:
        return True
    return entry.requirement != Requirement.REFUSED and not (visa_free and _hurdle(entry) == AHEAD)


def _hurdle(entry: visas.Entry | None) -> int:
    if entry is None or entry.open_border:
        return NONE
    return ON_ARRIVAL if entry.requirement == Requirement.ON_ARRIVAL else AHEAD


def _cheapest(verdicts: list[Verdict]) -> Offer:
    return min((verdict.offer for verdict in verdicts), key=lambda offer: offer.total.amount)

"""Made-up timetables and fares, worked out from distance and seeded by route and date."""

import random
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from itertools import pairwise, product
from zoneinfo import ZoneInfo

from django.utils import timezone

from travel.reference.money import Money
from travel.reference.places import Place
from travel.suppliers.base import ChangeQuote, Order
from travel.suppliers.demo.orders import DemoSupplier
from travel.suppliers.demo.routes import Airline, Route, routes
from travel.suppliers.offers import (
    Filters,
    FlightOffer,
    FlightQuery,
    Journey,
    Party,
    Seat,
    Segment,
    Terms,
)

OFFER_LIFETIME = timedelta(minutes=30)
SALES_CLOSE = timedelta(hours=1)
CRUISING_KMH = 830
CABIN_FACTORS = {"economy": 1, "premium_economy": 1.7, "business": 3.2, "first": 5.5}
# The earliest hour of each of a route's daily departures.
WAVES = (7, 13, 19)
# Those of the two at unsocial hours, and the minutes over which each is spread.
UNSOCIAL_WAVES = {5: 120, 23: 60}
FREE_SEATS: dict[tuple[Seat, ...], int] = {("aisle", "window"): 4, ("aisle",): 1, ("window",): 1}


@dataclass(frozen=True)
class Fare:
    name: str
    factor: float
    checked_bags: int
    refund_fee: int | None  # Euros a traveller; None if it is not refundable.
    change_fee: int


BASIC = Fare("Basic", 0.75, checked_bags=0, refund_fee=None, change_fee=45)
STANDARD = Fare("Standard", 1, checked_bags=1, refund_fee=50, change_fee=30)
FLEX = Fare("Flex", 1.35, checked_bags=1, refund_fee=0, change_fee=0)
FARES = {fare.name: fare for fare in (BASIC, STANDARD, FLEX)}


class DemoFlights(DemoSupplier[FlightOffer]):
    free_to_search = True

    def search(self, query: FlightQuery) -> list[FlightOffer]:
        return _offers(query, mixed=False)

    def search_for(self, query: FlightQuery, filters: Filters) -> list[FlightOffer]:
        offers = _offers(query, mixed=True) if any(filters.leaving) else self.search(query)
        return [offer for offer in offers if offer.leaves_within(filters.leaving)]

    def search_again(self, offer: FlightOffer) -> FlightOffer | None:
        same = (o for o in _offers(offer.query, mixed=True) if o.identity == offer.identity)
        return super().search_again(offer) or next(same, None)

    def product(self, offer: FlightOffer) -> object:
        return offer.ref

    def on_sale(self, query: FlightQuery) -> list[FlightOffer]:
        return _offers(query, mixed=True)

    def change_options(
        self, order: Order[FlightOffer], start: date, end: date | None
    ) -> list[FlightOffer]:
        """The same airline, route and fare. A leg whose date stands stays, unless both stand."""
        old, query = order.offer, order.offer.query.but(start=start, end=end)
        kept = [
            n for n, leg in enumerate(query.legs) if query != old.query and leg in old.query.legs
        ]
        return [
            self.changed_to(order, new).offer
            for new in _offers(query, mixed=True, fare=FARES[old.fare])
            if new.ref.rpartition("-")[0] == old.ref.rpartition("-")[0]
            and all(new.journeys[n] == old.journeys[n] for n in kept)
        ]

    def quote_option(
        self, order: Order[FlightOffer], option: FlightOffer
    ) -> ChangeQuote[FlightOffer]:
        return ChangeQuote(offer=option, fee=self.change_fee(order))


def _offers(query: FlightQuery, *, mixed: bool, fare: Fare | None = None) -> list[FlightOffer]:
    """A return leaves at the same time of day as the way out, unless `mixed`."""
    home, away, _day = query.legs[0]
    waves = [*WAVES, *UNSOCIAL_WAVES]
    offers = [
        _offer(query, route, out, back, fare)
        for route in routes(home, away)
        if query.cabin == "economy" or not route.airline.low_cost
        for out, back in product(waves, waves)
        if out == back or (mixed and query.end)
    ]
    return [offer for offer in offers if _can_be_flown(offer)]


def _can_be_flown(offer: FlightOffer) -> bool:
    connected = all(a.arrives_at < b.departs_at for a, b in pairwise(offer.segments))
    return connected and offer.starts_at > timezone.now() + SALES_CLOSE


def _offer(
    query: FlightQuery, route: Route, wave: int, back: int, fare: Fare | None
) -> FlightOffer:
    airline = route.airline
    ref = f"{airline.code}-{'-'.join(stop.iata for stop in route.stops)}-{wave}"
    ref += f"/{back}" if back != wave else ""
    chance = random.Random(f"{ref} {query.start} {query.end}")
    fare = fare or (BASIC if airline.low_cost else FLEX if wave == WAVES[1] else STANDARD)
    journeys = [_journey(airline, route.stops, query.start, wave)]
    if query.end:
        journeys.append(_journey(airline, route.stops[::-1], query.end, back))
    one_way = (45 + 0.042 * route.kilometres) * chance.uniform(0.9, 1.15)
    price = one_way * fare.factor * CABIN_FACTORS[query.cabin] * (1.8 if query.end else 1)
    seated = query.party.size - sum(age < 2 for age in query.party.children_ages)

    def terms(fee: int | None) -> Terms:
        if fee is None:
            return Terms(allowed=False)
        return Terms.at_a_fee(Money.of(fee * seated, "EUR"))

    return FlightOffer(
        supplier=DemoFlights.name,
        ref=ref,
        sample=True,
        query=query,
        total=Money.of(round(price, 1), "EUR") * _full_fares(query.party),
        refund=terms(fare.refund_fee),
        change=terms(fare.change_fee),
        expires_at=timezone.now() + OFFER_LIFETIME,
        journeys=tuple(journeys),
        cabin=query.cabin,
        fare=fare.name,
        checked_bags=fare.checked_bags,
        seats=chance.choices(list(FREE_SEATS), weights=list(FREE_SEATS.values()))[0],
    )


def _full_fares(party: Party) -> Decimal:
    shares = ("0.1" if age < 2 else "0.75" if age < 12 else "1" for age in party.children_ages)
    return sum(map(Decimal, shares), Decimal(party.adults))


def _journey(airline: Airline, stops: tuple[Place, ...], day: date, wave: int) -> Journey:
    """The timetable is the same every day."""
    chance = random.Random(f"{airline.code} {stops[0].iata} {stops[-1].iata} {wave}")
    leaves = datetime.combine(day, time(wave), ZoneInfo(stops[0].time_zone)).astimezone(UTC)
    leaves += timedelta(minutes=chance.randrange(0, UNSOCIAL_WAVES.get(wave, 240), 5))
    segments = []
    for here, there in pairwise(stops):
        minutes = 40 + here.kilometres_to(there) / CRUISING_KMH * 60
        lands = leaves + timedelta(minutes=5 * round(minutes / 5))
        segments.append(
            Segment(
                origin=here.iata,
                destination=there.iata,
                departs_at=leaves.astimezone(ZoneInfo(here.time_zone)),
                arrives_at=lands.astimezone(ZoneInfo(there.time_zone)),
                airline=airline.name,
                number=f"{airline.code}{chance.randrange(100, 2000)}",
            )
        )
        leaves = lands + timedelta(minutes=chance.randrange(75, 210, 5))
    return Journey(segments=tuple(segments))

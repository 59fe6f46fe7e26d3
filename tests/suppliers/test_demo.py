from datetime import date, timedelta
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bookings.desk import MAY_1, MAY_8, NEXT_YEAR
from travel.reference import places
from travel.suppliers import demo
from travel.suppliers.offers import FlightQuery, HotelQuery


def test_barcelona_has_the_hotels_of_the_demo_story():
    stay = HotelQuery(destination="BCN", start=MAY_1, end=MAY_1 + timedelta(days=1))
    hotels = {hotel.name: hotel for hotel in demo.DemoHotels().search(stay)}
    assert len(hotels) >= 10
    assert [hotels[name].total.amount for name in ("Hotel Arts", "Praktik Bakery")] == [145, 108]
    assert hotels["Hilton Diagonal Mar"].has("quiet") is False


def test_nobody_flies_directly_through_closed_skies():
    query = FlightQuery(origin="MOW", destination="BCN", start=MAY_1, end=MAY_8)
    assert {offer.direct for offer in demo.DemoFlights().search(query)} == {False}


@settings(max_examples=150)
@given(
    st.sampled_from(places.listed()),
    st.sampled_from(demo.destinations()),
    st.dates(date(NEXT_YEAR, 2, 1), date(NEXT_YEAR + 5, 1, 1)),
)
def test_any_origin_has_the_same_plausible_flights_every_time(origin, destination, day):
    query = FlightQuery(origin=origin.iata, destination=destination.iata, start=day)
    offers, again = (demo.DemoFlights().search(query) for _ in range(2))
    assert bool(offers) == (origin.kilometres_to(destination) > 150)
    assert [(o.identity, o.total) for o in offers] == [(o.identity, o.total) for o in again]
    for offer in offers:
        assert offer.starts_at.date() == day
        assert origin.kilometres_to(destination) / offer.journeys[0].duration.total_seconds() < 0.25
        for first, second in pairwise(offer.segments):
            assert second.departs_at - first.arrives_at >= timedelta(hours=1)

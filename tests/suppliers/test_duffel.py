from datetime import date, time, timedelta

import pytest
from django.utils import timezone
from django.utils.http import http_date

from tests.bookings.desk import MAY_1, MAY_10, NEXT_YEAR
from tests.suppliers.fakes.duffel import condition, error
from tests.suppliers.fakes.server import HANG_UP, Reply
from tests.suppliers.samples import FLIGHT, purchase
from travel.bookings import wording
from travel.suppliers.base import Busy, Gone, Refused, Uncertain
from travel.suppliers.offers import Filters, FlightQuery
from travel.suppliers.registry import supplier_for


@pytest.fixture
def supplier(duffel):
    return supplier_for("flight")


@pytest.mark.parametrize("count", [0, 120])
def test_every_page_of_offers_is_read(duffel, supplier, count):
    duffel.offer_count = count
    assert len({offer.ref for offer in supplier.search(FLIGHT)}) == count


def test_a_flight_across_the_date_line_lasts_as_long_as_it_does(duffel, supplier):
    duffel.clock = ("17:00:00", "10:00:00")
    query = FlightQuery(origin="NRT", destination="LAX", start=date(NEXT_YEAR, 1, 10))
    journey = supplier.search(query)[0].journeys[0]
    assert journey.duration == timedelta(hours=10)
    assert wording.journey(journey) == "NRT 10 January 17:00 → LAX 10:00"


@pytest.mark.parametrize(
    ("refund", "words"),
    [
        (None, "unknown: our staff can ask"),
        (condition(None), "allowed, fee unknown"),
        (condition("0.00"), "Cancellation: free"),
        (condition(None) | {"allowed": False}, "Non-refundable"),
    ],
)
def test_null_conditions_are_unknown_and_never_free(duffel, supplier, refund, words):
    duffel.refund = refund
    assert words in wording.refund_terms(supplier.search(FLIGHT)[0])


def test_children_take_their_own_places_and_an_infant_a_lap(duffel, supplier):
    offer = supplier.search(FLIGHT)[0]
    supplier.book(offer, purchase())
    ages = {place["id"]: place["age"] for place in offer.private["passengers"]}
    sent = {p["given_name"]: p for p in duffel.calls("book")[0].body["data"]["passengers"]}
    assert [ages[sent[name]["id"]] for name in ("Baby", "Kid", "Ann")] == [1, 8, None]
    assert sent["Gran"]["infant_passenger_id"] == sent["Baby"]["id"]


def test_a_search_waits_out_a_short_rate_limit_but_not_a_long_one(duffel, supplier):
    def limited(seconds):
        reset = http_date(timezone.now().timestamp() + seconds)
        return error(429, "rate_limit_exceeded", **{"ratelimit-reset": reset})

    duffel.fail("search", limited(0))
    assert supplier.search(FLIGHT)
    duffel.fail("search", limited(40))
    with pytest.raises(Busy) as caught:
        supplier.search(FLIGHT)
    assert 30 < caught.value.wait <= 40


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (error(422, "offer_no_longer_available"), Gone),
        (error(422, "insufficient_balance"), Refused),
        (error(401, 401), Refused),
        (error(429, "rate_limit_exceeded"), Busy),
        (error(422, "duplicate_booking"), Uncertain),
        (error(504, "gateway_timeout_error"), Uncertain),
        (Reply(502, "Bad gateway"), Uncertain),
        (Reply(202, {"data": {}}), Uncertain),
        (Reply(201, {"data": {}}), Uncertain),
        (HANG_UP, Uncertain),
    ],
)
def test_an_order_is_sent_once_and_its_failure_is_classified(duffel, supplier, reply, outcome):
    offer = supplier.search(FLIGHT)[0]
    duffel.fail("book", reply)
    with pytest.raises(outcome) as caught:
        supplier.book(offer, purchase())
    assert (type(caught.value), len(duffel.calls("book"))) == (outcome, 1)


def test_airline_credits_are_not_quoted_as_cash(duffel, supplier):
    duffel.refund_to = "airline_credits"
    order = supplier.book(supplier.search(FLIGHT)[0], purchase())
    with pytest.raises(Refused, match="not cash"):
        supplier.quote_refund(order)


def test_only_the_direction_that_moves_is_changed(duffel, supplier):
    order = supplier.book(supplier.search(FLIGHT)[0], purchase())
    quote = supplier.quote_change(order, MAY_1, MAY_10)
    assert len(duffel.calls("search_changes")[0].body["data"]["slices"]["remove"]) == 1
    assert quote.offer.journeys[0] == order.offer.journeys[0]
    assert (quote.fee.amount, quote.offer.total.amount) == (30, 350)


def test_duffel_is_told_the_filters_that_it_takes(duffel, supplier):
    leaving = (time(6), time(11, 59)), (time(22), time(2))
    supplier.search_for(FLIGHT, Filters(features={"direct": True}, leaving=leaving))
    asked = duffel.calls("search")[0].body["data"]
    assert asked["max_connections"] == 0
    assert [way.get("departure_time") for way in asked["slices"]] == [
        {"from": "06:00", "to": "11:59"},
        None,
    ]

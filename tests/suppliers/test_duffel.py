from datetime import date, time, timedelta
from decimal import Decimal

import pytest
from django.utils import timezone
from django.utils.http import http_date

from tests.bookings.desk import MAY_1, MAY_8, MAY_10, MAY_17, NEXT_YEAR
from tests.suppliers.fakes.duffel import condition, error
from tests.suppliers.fakes.server import HANG_UP, Reply
from tests.suppliers.samples import FLIGHT, purchase
from travel.bookings import wording
from travel.suppliers.base import Busy, Gone, Passport, Refused, Uncertain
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


def booked(supplier, cabin="economy"):
    return supplier.book(supplier.search(FLIGHT.but(cabin=cabin))[0], purchase())


def cabins(order):
    ways = order["slices"]
    return {seat["cabin_class"] for way in ways for seat in way["segments"][0]["passengers"]}


@pytest.mark.parametrize("cabin", ["economy", "premium_economy", "business", "first"])
def test_a_change_keeps_the_cabin_when_all_cost_the_same(duffel, supplier, cabin):
    order = booked(supplier, cabin)
    changed = supplier.change(order, supplier.quote_change(order, MAY_10, MAY_17), purchase())
    assert cabins(duffel.orders[order.id]) == {changed.offer.cabin} == {cabin}
    assert not changed.warning


def test_without_the_booked_cabin_the_nearest_is_quoted_as_what_it_is(duffel, supplier):
    order = booked(supplier, "business")
    duffel.change_cabins, duffel.change_bags = ["economy", "premium_economy"], 0
    quote = supplier.quote_change(order, MAY_1, MAY_10)
    assert (quote.offer.cabin, quote.offer.checked_bags) == ("premium_economy", 0)
    supplier.change(order, quote, purchase())
    assert cabins(duffel.orders[order.id]) == {"business", "premium_economy"}


def test_a_cabin_that_the_change_offer_left_unsaid_is_read_from_the_order(duffel, supplier):
    order = booked(supplier, "business")
    duffel.changes_list_passengers = False
    quote = supplier.quote_change(order, MAY_10, MAY_17)
    assert quote.offer.checked_bags is None
    changed = supplier.change(order, quote, purchase())
    assert changed.offer.cabin == "economy" and "quoted in business" in changed.warning


def test_a_second_change_moves_the_leg_that_was_meant(duffel, supplier):
    order = booked(supplier)
    earlier = MAY_1 - timedelta(days=1)
    order = supplier.change(order, supplier.quote_change(order, earlier, MAY_8), purchase())
    supplier.change(order, supplier.quote_change(order, earlier, MAY_10), purchase())
    flown = [way["segments"][0]["departing_at"][:10] for way in duffel.orders[order.id]["slices"]]
    assert sorted(flown) == [str(earlier), str(MAY_10)]


def test_a_cheaper_change_comes_back_to_the_original_form_of_payment(duffel, supplier):
    order, duffel.fare_rise = booked(supplier), Decimal(-100)
    quote = supplier.quote_change(order, MAY_10, MAY_17)
    assert supplier.change(order, quote, purchase()).offer.total.amount == 230
    duffel.refund_to = "original_form_of_payment"
    assert supplier.quote_refund(order).refund.amount == 180


def test_only_the_newest_cancellation_quote_is_taken(supplier):
    order = booked(supplier)
    older, newer = supplier.quote_refund(order), supplier.quote_refund(order)
    with pytest.raises(Gone, match="stale"):
        supplier.cancel(order, older)
    assert supplier.cancel(order, newer) == supplier.find_cancellation(order, older)


@pytest.mark.parametrize(
    "damage",
    [
        None,
        "off_1",
        {"total_amount": None},
        {"total_amount": "NaN"},
        {"total_amount": "0.00"},
        {"total_currency": None},
        {"slices": []},
        {"slices": [{"segments": []}] * 2},
        {"expires_at": "soon"},
    ],
)
def test_an_unreadable_offer_is_skipped(duffel, supplier, damage):
    supplier.search(FLIGHT)
    first, *rest = duffel.offers.values()
    bad = first | damage if isinstance(damage, dict) else damage
    duffel.fail("list_offers", Reply(200, {"data": [bad, *rest]}))
    assert [offer.ref for offer in supplier.search(FLIGHT)] == [each["id"] for each in rest]
    duffel.fail("list_offers", Reply(200, {"data": [bad]}))
    with pytest.raises(Uncertain, match="No offer in the reply"):
        supplier.search(FLIGHT)


def test_an_unreadable_change_offer_is_skipped(duffel, supplier):
    order = booked(supplier)
    supplier.change_options(order, MAY_10, MAY_17)
    good = next(offer for name, offer in duffel.offers.items() if name.startswith("oco"))
    bad = [None, good | {"change_total_amount": None}, good | {"change_total_currency": "USD"}]
    duffel.fail("search_changes", Reply(201, {"data": {"order_change_offers": [*bad, good]}}))
    assert [o.total.amount for o in supplier.change_options(order, MAY_10, MAY_17)] == [350]


@pytest.mark.parametrize(
    ("currency", "quoted", "shown"),
    [("KWD", "112.345", "112.345"), ("JPY", "45000", "45000"), ("IDR", "990000.50", "990001")],
)
def test_duffel_is_paid_its_own_figure(duffel, supplier, currency, quoted, shown):
    duffel.currency, duffel.price = currency, Decimal(quoted)
    order = booked(supplier)
    assert (order.offer.total.json()["amount"], order.warning) == (shown, "")
    assert duffel.calls("book")[0].body["data"]["payments"][0]["amount"] == quoted


@pytest.mark.parametrize("documents", [[], ["passport"]])
def test_a_passport_goes_only_to_an_airline_that_takes_one(duffel, supplier, documents):
    duffel.documents, mine = documents, purchase()
    passport = Passport(number="X1234567", country="GB", expires_on=date(NEXT_YEAR + 5, 1, 1))
    mine = mine.but(passengers=[person.but(passport=passport) for person in mine.passengers])
    supplier.book(supplier.search(FLIGHT)[0], mine)
    assert ("X1234567" in str(duffel.calls("book")[0].body)) == bool(documents)

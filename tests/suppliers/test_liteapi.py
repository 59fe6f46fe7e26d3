from datetime import UTC, datetime
from decimal import Decimal

import pytest

from tests.bookings.desk import MAY_10, MAY_17, NEXT_YEAR, Desk
from tests.suppliers.fakes.liteapi import FakeLiteApi, error
from tests.suppliers.fakes.server import HANG_UP, Reply
from tests.suppliers.samples import STAY, purchase
from travel.reference.money import Money
from travel.suppliers.base import Busy, Gone, Refused, Uncertain
from travel.suppliers.liteapi.evidence import traits
from travel.suppliers.offers import Filters
from travel.suppliers.registry import supplier_for


@pytest.fixture
def supplier(liteapi):
    return supplier_for("hotel")


def test_two_rooms_have_one_price_their_fees_apart_and_a_deadline_in_gmt(supplier):
    offer = supplier.search(STAY)[0]
    assert offer.total == Money(Decimal("1401.40"), "EUR")
    assert offer.fees_on_top == (("Resort fee", Money.of(25, "USD")),)
    assert offer.refund.free_until == datetime(NEXT_YEAR, 4, 28, 2, tzinfo=UTC)
    assert offer.refund.penalties[0].fee == offer.total
    assert (offer.has("breakfast"), offer.has("quiet"), offer.has("vegan")) == (True, None, None)


def test_a_short_page_is_not_the_last(liteapi, supplier):
    liteapi.hotels += [None] * 45 + [{"id": "lp2", "name": "Far Down"}]
    assert [offer.name for offer in supplier.search(STAY)] == ["Casa Fake", "Far Down"]


@pytest.mark.parametrize("nothing", [error(200, 2001), Reply(204)])
def test_no_availability_is_an_empty_result(liteapi, supplier, nothing):
    liteapi.fail("search", nothing)
    assert supplier.search(STAY.but(destination="KEMER")) == []


def test_a_search_backs_off_and_lives_without_reviews(liteapi, supplier):
    liteapi.fail("search", error(429, 4290))
    liteapi.fail("list_reviews", error(400, 4000))
    assert supplier.search(STAY)[0].stars == 4


def test_evidence_reaches_the_offer(liteapi, supplier):
    liteapi.facilities = ["Vegan meals"]
    liteapi.reviews = [{"cons": "Lovely staff. Very noisy at night."}, {"cons": "Шумно"}]
    found = supplier.search(STAY)[0].traits
    assert (found["quiet"].value, found["vegan"].value) == (False, True)
    assert found["quiet"].evidence == "From reviews: “Very noisy at night”"


@pytest.mark.parametrize(
    ("reviews", "trait", "value"),
    [
        ([{"pros": "Quiet street"}, {"pros": "No noise at all"}], "quiet", True),
        ([{"pros": "Quiet street"}], "quiet", None),
        ([{"cons": "It wasn't quiet"}, {"cons": "thin walls"}], "quiet", False),
        ([{"cons": "Nothing, not even noise"}] * 2, "quiet", None),
        ([{"cons": "No vegan food"}], "vegan", False),
        ([{"pros": "Great vegan buffet"}, {"cons": "No vegan food"}], "vegan", None),
    ],
)
def test_reviews_count_only_when_they_agree(reviews, trait, value):
    found = traits({}, reviews).get(trait)
    assert (found and found.value) is value


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (error(408, 4040), Gone),
        (error(400, 4002), Refused),
        (error(200, 40302), Refused),
        (error(429, 4290), Busy),
        (error(400, 4005), Uncertain),
        (error(400, 2013), Uncertain),
        (error(400, "4005"), Uncertain),
        (error(400, 5000, "payment failed please check the payment information"), Refused),
        (error(400, 5000, "check that your account has a payment method"), Refused),
        (error(400, 2014, "payment not completed"), Refused),
        (error(400, 5000, "payment transaction id save failed"), Uncertain),
        (Reply(500, "Oops"), Uncertain),
        (Reply(200, "<html>"), Uncertain),
        (HANG_UP, Uncertain),
    ],
)
def test_an_order_is_sent_once_and_its_failure_is_classified(liteapi, supplier, reply, outcome):
    offer = supplier.reprice(supplier.search(STAY)[0])
    liteapi.fail("book", reply)
    with pytest.raises(outcome) as caught:
        supplier.book(offer, purchase())
    assert (type(caught.value), len(liteapi.calls("book"))) == (outcome, 1)


def test_a_non_refundable_room_returns_nothing_and_is_not_rebooked(liteapi, supplier):
    liteapi.tag = "NRFN"
    order = supplier.book(supplier.reprice(supplier.search(STAY)[0]), purchase())
    with pytest.raises(Refused, match="no longer free"):
        supplier.quote_change(order, MAY_10, MAY_17)
    quote = supplier.quote_refund(order)
    assert quote.refund == supplier.cancel(order, quote) == Money.of(0, "EUR")


def test_an_old_booking_that_survives_a_change_is_reported(liteapi, supplier):
    order = supplier.book(supplier.reprice(supplier.search(STAY)[0]), purchase())
    quote = supplier.quote_change(order, MAY_10, MAY_17)
    liteapi.fail("read_order", Reply(200, {"data": dict(liteapi.orders[order.id])}))
    assert order.id in supplier.change(order, quote, purchase()).warning


@pytest.mark.parametrize(
    ("hotel", "feature", "value"),
    [
        (["Outdoor swimming pool"], "pool", True),
        (["Pool table", "Billiards"], "pool", None),
        (["Ski lift"], "lift", None),
        (["No elevators"], "lift", False),
        (["Parking nearby"], "parking", None),
        (["Free parking, no reservation needed"], "parking", True),
        (["Pets not allowed"], "pets", False),
        (["Kids' club"], "kids_club", True),
        (["Gluten-free options"], "gluten_free", True),
        ({"petsAllowed": False}, "pets", None),
        ({"chain": "Accor"}, "chain", True),
        ({"chain": "Not Available"}, "chain", None),
    ],
)
def test_features_are_read_from_the_hotels_description(hotel, feature, value):
    if isinstance(hotel, list):
        hotel = {"facilities": [{"name": name} for name in hotel]}
    found = traits(hotel, []).get(feature)
    assert (found and found.value) is value


@pytest.mark.parametrize(
    ("board", "meals"),
    [
        (("HB", "Half Board"), (True, True, False)),
        (("", "All-Inclusive"), (True, False, True)),
        (("RO", "Room Only"), (False, False, False)),
        (("", ""), (None, None, None)),
    ],
)
def test_meals_are_read_from_the_rate(liteapi, supplier, board, meals):
    liteapi.board = board
    offer = supplier.search(STAY)[0]
    assert tuple(map(offer.has, ["breakfast", "half_board", "all_inclusive"])) == meals


def test_liteapi_is_told_the_filters_that_it_takes(liteapi, supplier):
    wanted = {"refundable": True, "pool": True, "half_board": True, "parking": False}
    supplier.search_for(
        STAY.but(party=STAY.party.but(room_count=3)), Filters(features=wanted, stars=4)
    )
    asked = liteapi.calls("search")[0].body
    sent = ["refundableRatesOnly", "facilities", "boardType", "starRating"]
    assert [asked[name] for name in sent] == [True, [1, 3], "HB", [4, 4.5, 5]]
    assert [room["adults"] for room in asked["occupancies"]] == [1, 1, 1]


def test_a_photo_is_served_by_us_and_only_from_the_suppliers_origins(
    liteapi, anna, outsider, client
):
    with FakeLiteApi() as stranger:
        photos = [
            f"{liteapi.url}/photos/jpeg",
            f"{liteapi.url}/photos/svg+xml",
            f"{stranger.url}/photos/jpeg",
        ]
        liteapi.hotels = [
            {
                "id": f"lp{n}",
                "name": f"Casa {n}",
                "main_photo": url,
                "latitude": 41.4,
                "longitude": 2.2,
            }
            for n, url in enumerate(photos)
        ]
        cards = Desk(anna).hotels().cards
        client.force_login(anna)
        assert [client.get(card["photo_url"]).status_code for card in cards] == [200, 404, 404]
        assert not stranger.exchanges
    assert liteapi.url not in str(cards)
    assert "mlat=41.4&mlon=2.2" in cards[0]["map_url"]
    client.force_login(outsider)
    assert client.get(cards[0]["photo_url"]).status_code == 404


def booked(supplier):
    return supplier.book(supplier.reprice(supplier.search(STAY)[0]), purchase())


def test_a_page_that_is_sold_out_is_not_the_last(liteapi, supplier):
    liteapi.hotels = [None] * 85 + liteapi.hotels
    assert [offer.name for offer in supplier.search(STAY)] == ["Casa Fake"]
    assert [call.body["offset"] for call in liteapi.calls("search")] == [0, 40, 80]


def test_a_later_page_that_fails_does_not_lose_the_first(liteapi, supplier):
    supplier.search(STAY)
    liteapi.fail("search", liteapi.exchanges[0][2])
    liteapi.fail("search", HANG_UP)
    assert [offer.name for offer in supplier.search(STAY)] == ["Casa Fake"]


@pytest.mark.parametrize("said", ["Hilton Diagonal", "the Hilton hotel in Barcelona", "Хилтон"])
def test_a_named_hotel_is_asked_for_by_name(liteapi, anna, said):
    liteapi.hotels = [{"id": f"lp{n}", "name": f"Casa {n}"} for n in range(200)]
    liteapi.hotels.append({"id": "far", "name": "Hilton Diagonal Mar"})
    assert [card["name"] for card in Desk(anna).hotels(name=said).cards] == ["Hilton Diagonal Mar"]
    assert liteapi.calls("search")[0].body["hotelName"] == said


@pytest.mark.parametrize(
    "damage",
    [
        None,
        {"offerRetailRate": None},
        {"offerRetailRate": []},
        {"offerRetailRate": {"amount": 10, "currency": None}},
        {"rates": None},
        {"rates": [None]},
        {"offerId": None},
        {"paymentTypes": ["PROPERTY_PAY"]},
        {"loyaltyMembershipIdRequired": True},
    ],
)
def test_a_room_that_cannot_be_read_or_sold_is_skipped(liteapi, supplier, damage):
    supplier.search(STAY)
    body = liteapi.exchanges[0][2].body
    (good,) = body["data"][0]["roomTypes"]
    rows = [None, {}, {"hotelId": "lp1", "roomTypes": [damage and good | damage, good]}]
    liteapi.fail("search", Reply(200, {"data": rows, "hotels": [None, *body["hotels"]]}))
    assert [offer.ref for offer in supplier.search(STAY)] == [good["offerId"]]


def test_unreadable_content_leaves_the_offer(liteapi, supplier):
    liteapi.fail("describe", Reply(200, {"data": {"facilities": [None], "chain": 7}}))
    liteapi.fail("list_reviews", Reply(200, {"data": [None]}))
    assert supplier.search(STAY)[0].name == "Casa Fake"


@pytest.mark.parametrize(
    ("offered", "held"),
    [
        (("Deluxe Room - Sea View", "Room Only"), ("Deluxe Room - No Window", "Room Only")),
        (("Deluxe Room", "Full Board"), ("Deluxe Room", "Bed and Breakfast")),
    ],
)
def test_a_room_is_known_by_its_whole_name_and_board(liteapi, supplier, offered, held):
    liteapi.room, liteapi.board = offered[0], ("", offered[1])
    offer = supplier.search(STAY)[0]
    assert offered[0] in offer.room and supplier.reprice(offer).identity == offer.identity
    liteapi.room, liteapi.board = held[0], ("", held[1])
    assert supplier.reprice(offer).identity != offer.identity
    assert supplier.search_again(offer) is None


def test_no_rooms_on_other_dates_is_sold_out(liteapi, supplier):
    order = booked(supplier)
    liteapi.fail("quote_change", error(404, 1008))
    with pytest.raises(Gone):
        supplier.quote_change(order, MAY_10, MAY_17)
    liteapi.fail("quote_change", error(404, 1000))
    with pytest.raises(Refused) as caught:
        supplier.quote_change(order, MAY_10, MAY_17)
    assert type(caught.value) is Refused


@pytest.mark.parametrize(
    ("shown", "refund"),
    [
        ({"status": "CANCELLED_WITH_CHARGES"}, "0"),
        ({"status": "CANCELLED_WITH_CHARGES", "amountRefunded": 700.7}, "700.70"),
        ({"status": "CANCELLED", "refundType": "full"}, "1401.40"),
        ({"status": "CANCELED"}, "1401.40"),
        ({"status": "CANCELLED", "refundType": "partial"}, "0"),
    ],
)
def test_a_cancellation_that_is_looked_up_returns_what_it_shows(liteapi, supplier, shown, refund):
    order = booked(supplier)
    quote = supplier.quote_refund(order)
    liteapi.orders[order.id] |= shown
    assert supplier.find_cancellation(order, quote) == Money.of(refund, "EUR")


def test_a_cancellation_that_gives_only_its_fee_returns_the_rest(liteapi, supplier):
    order = booked(supplier)
    done = {"status": "CANCELLED", "currency": "EUR", "cancellation_fee": 401.4}
    liteapi.fail("cancel", Reply(200, {"data": done}))
    assert supplier.cancel(order, supplier.quote_refund(order)) == Money.of(1000, "EUR")

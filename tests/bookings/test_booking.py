from datetime import date

import pytest
from django.core import mail
from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection
from icalendar import Calendar

from memory.models import Fact
from tests.bookings.desk import MAY_1, MAY_10, MAY_17, NEXT_YEAR, Desk
from tests.bookings.shop import ANNA, CONTACT, euros, later
from travel.agent.tools import TOOLS
from travel.bookings import selectors, wording
from travel.bookings.models import Booking, Listing, Operation
from travel.reference.money import Money

PASSPORT = {
    "passport_number": "75 1234567",
    "passport_country": "Россия",
    "passport_expires_on": f"{NEXT_YEAR + 3}-01-01",
}


def test_a_hotel_is_booked_charged_mailed_and_remembered(shop):
    booking = shop.book()
    body = shop.read(booking)
    assert (body["status"], body["total"], body["refunded"]) == ("confirmed", euros(756), None)
    assert shop.owes() == 756
    assert [e.status for e in booking.events.all()] == ["draft", "pending", "pending", "confirmed"]
    assert "Praktik Bakery" in Fact.objects.live().get(key="last_product").value
    assert selectors.next_trip(shop.client) == {
        "title": "Barcelona",
        "dates": f"1–8 May {NEXT_YEAR}",
    }

    (email,) = mail.outbox
    assert body["reference"] in email.body and "Sample data" in email.body
    (event,) = Calendar.from_ical(email.attachments[0].content).events
    assert event.start == date(NEXT_YEAR, 5, 1)


def test_confirming_again_or_drafting_again_makes_no_second_order(shop, duffel):
    booking = shop.confirm(shop.book("flight"))
    assert selectors.describe_bookings(shop.client)[0]["status"] == "confirmed"
    with pytest.raises(ValidationError, match="already booked"):
        shop.desk.call("draft_booking", offer_id=shop.offer("flight")["offer_id"])
    again = shop.post(
        "", offer_id=str(booking.listing_id), travellers=[ANNA | {"gender": "f"}], **CONTACT
    )
    assert again.status_code == 422
    assert (len(duffel.orders), shop.owes()) == (1, 300)


def test_the_agent_only_drafts_and_the_card_is_the_stored_offer(shop, duffel):
    offer = shop.offer("flight")
    result = shop.desk.call("draft_booking", offer_id=offer["offer_id"], total="99", time="10:00")
    (card,) = result.cards
    assert (card["status"], card["total"]) == ("draft", euros(300))
    assert card["offer"]["journeys"][0]["departs"] == "17:00"
    assert shop.post(f"/{card['booking_id']}/confirm").status_code == 422  # No travellers yet.
    assert not duffel.orders
    assert not [tool.name for tool in TOOLS if "confirm" in tool.name]


def test_an_offer_that_was_never_shown_cannot_be_drafted(desk, outsider):
    theirs = Desk(outsider).hotels().cards[0]["offer_id"]
    desk.hotels()
    unseen = Listing.objects.filter(search__client=desk.client, shown=False).first()
    for offer_id in (theirs, str(unseen.pk), "off_123", "\0"):
        with pytest.raises(ValidationError, match="No such offer"):
            desk.call("draft_booking", offer_id=offer_id)
    assert not Booking.objects.exists()


def test_a_declined_card_can_never_be_confirmed(shop):
    booking = shop.draft()
    assert shop.post(f"/{booking.pk}/decline").json()["status"] == "declined"
    assert shop.post(f"/{booking.pk}/confirm").status_code == 422
    assert not Operation.objects.exists()


def test_a_new_price_orders_nothing_and_asks_again(shop, duffel):
    booking = shop.draft("flight")
    duffel.offers[booking.offer.ref]["total_amount"] = "310.00"
    shop.confirm(shop.confirm(booking))
    assert (booking.status, duffel.orders, shop.owes()) == ("expired", {}, 0)
    card = shop.desk.conversation.messages.last().cards[0]
    assert (card["booking_id"], card["total"]) == (shop.read(booking)["successor_id"], euros(310))
    assert shop.confirm(booking.successor).status == "confirmed"
    assert shop.owes() == 310


def test_a_swapped_board_asks_again_even_at_the_same_price(shop, liteapi):
    booking = shop.draft()
    liteapi.board = ("RO", "Room Only")
    assert shop.confirm(booking).successor.offer.has("breakfast") is False
    assert not liteapi.orders


def test_an_expired_offer_orders_nothing_and_asks_again(shop):
    booking = shop.draft("flight")
    with later(minutes=31):
        assert shop.confirm(booking).status == "expired"
        assert shop.confirm(booking.successor).status == "confirmed"


def test_a_sold_out_offer_has_no_successor(shop, duffel):
    booking = shop.draft("flight")
    duffel.offers, duffel.offer_count = {}, 0
    assert (shop.confirm(booking).status, booking.successor) == ("expired", None)


def test_cancelling_twice_refunds_once(shop, duffel):
    booking = shop.book("flight")
    first, second = (shop.post(f"/{booking.pk}/refund-quote").json() for _ in range(2))
    assert (first["refund"], first["fee"], duffel.refunds) == (euros(250), euros(50), [])
    for quote in (second, second, first):
        body = shop.post(f"/{booking.pk}/cancel", quote_id=quote["id"]).json()
        assert (body["status"], body["refunded"]) == ("cancelled", euros(250))
    assert (duffel.refunds, shop.owes()) == ([250], 50)


def test_unknown_refund_terms_promise_nothing_and_go_to_staff(shop, duffel):
    duffel.refund = None
    assert "unknown" in shop.desk.flights(origin="Moscow").data["offers"][0]["refund"]
    booking = shop.book("flight")
    with pytest.raises(ValidationError, match="staff"):
        shop.desk.call("draft_refund", booking_id=booking.reference)
    booking.refresh_from_db()
    assert booking.status == "confirmed" and booking.attention


def test_after_a_change_the_dates_total_and_payment_agree(shop, duffel):
    booking = shop.book("flight")
    stale = shop.post(f"/{booking.pk}/refund-quote").json()
    card = shop.desk.call("draft_change", booking_id=str(booking.pk), start=MAY_10).cards[0]
    assert (card["fee"], card["due"], shop.owes()) == (euros(30), euros(50), 300)
    for _ in range(2):
        body = shop.post(f"/{booking.pk}/change", quote_id=card["quote_id"]).json()
    assert (body["starts_on"], body["ends_on"]) == (str(MAY_10), str(MAY_17))
    assert (body["total"], shop.owes()) == (euros(350), 350)
    assert duffel.orders[booking.order_id]["total_amount"] == "350.00"
    assert shop.post(f"/{booking.pk}/cancel", quote_id=stale["id"]).status_code == 422
    assert shop.post(f"/{booking.pk}/cancel", quote_id=card["quote_id"]).status_code == 404


def test_a_shorter_stay_gives_money_back(shop):
    booking = shop.book()
    quote = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_10), end=f"{NEXT_YEAR}-05-12")
    assert quote.json()["due"] == euros(-540)
    shop.post(f"/{booking.pk}/change", quote_id=quote.json()["id"])
    assert shop.owes() == 216


def test_a_change_fee_is_not_refunded_later(shop):
    booking = shop.book("flight")
    quote = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_10)).json()
    shop.post(f"/{booking.pk}/change", quote_id=quote["id"])
    assert shop.cancel(booking).cost == Money.of(30 + 50, "EUR")
    assert shop.owes() == 80


def test_a_free_quote_lapses_when_cancelling_stops_being_free(shop, time_machine):
    booking = shop.book()
    time_machine.move_to(booking.offer.refund.free_until.timestamp() - 60)
    free = shop.post(f"/{booking.pk}/refund-quote").json()
    time_machine.shift(120)
    assert free["fee"] == euros(0)
    assert shop.post(f"/{booking.pk}/cancel", quote_id=free["id"]).status_code == 422
    assert shop.cancel(booking).refunded == Money.of(756 - 108, "EUR")


def test_basic_mode_reads_out_refund_terms_and_admits_what_is_unknown(me, duffel):
    duffel.refund = None
    me.say("Рейсы из Лондона в Барселону на майские")
    assert "Условия возврата неизвестны: наши сотрудники" in me.say("Можно будет вернуть?")["text"]


def test_a_stay_that_has_passed_cannot_be_confirmed(shop):
    booking = shop.draft()
    with later(days=800):
        assert shop.post(f"/{booking.pk}/confirm").status_code == 422


def test_a_suppliers_text_stays_text(shop, liteapi, client):
    liteapi.hotels[0]["name"] = "<b>Casa</b>\r\n[Pay](https://evil.example)\0"
    booking = shop.book()
    client.force_login(shop.client)
    page = client.get("/trips/").text
    name = "Casa (Pay)(https://evil.example)"
    assert name in page and mail.outbox[0].subject == f"Confirmed: {name}"
    assert mail.outbox[0].body.startswith(f"Confirmed: {name}\n")
    assert name in selectors.describe(booking)["what"]
    assert wording.plain(booking.offer.name) == "Casa (Pay)(https evil.example)"


def test_sample_inventory_is_not_sold_outside_demo_mode(shop, settings):
    booking = shop.draft()
    settings.WAYMARK_DEMO = False
    assert shop.post(f"/{booking.pk}/confirm").status_code == 422


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"travellers": [ANNA | {"given_name": "Анна"}]}, "Latin letters"),
        ({"travellers": [ANNA | {"family_name": "a\0"}]}, "family_name"),
        ({"travellers": [ANNA | {"born_on": "0001-01-01"}]}, "date of birth"),
        ({"travellers": [ANNA | {"born_on": f"{NEXT_YEAR - 5}-01-01"}]}, "aged 5"),
        ({"travellers": [ANNA | {"passport_number": "751234567"}]}, "together"),
        ({"travellers": [ANNA | PASSPORT | {"passport_expires_on": "2020-01-01"}]}, "expires"),
        ({"travellers": [ANNA, ANNA]}, "2 travellers"),
        ({"travellers": []}, "0 travellers"),
        ({"phone": "call me"}, "country code"),
        ({"email": "anna"}, "email"),
    ],
)
def test_bad_details_name_their_cause_and_draft_nothing(desk, api_as, change, cause):
    offer_id = desk.flights(origin="Moscow").cards[0]["offer_id"]
    body = {"offer_id": offer_id, "travellers": [ANNA]} | CONTACT | change
    response = api_as(desk.client).post("/api/v1/bookings", body, "application/json")
    assert (response.status_code, Booking.objects.count()) == (422, 0)
    assert cause in response.json()["detail"]


def test_a_passport_is_saved_encrypted_and_never_told_to_the_model(shop, settings):
    offer_id = shop.offer("flight")["offer_id"]
    shop.post("", offer_id=offer_id, travellers=[ANNA | PASSPORT], **CONTACT)
    with connection.cursor() as cursor:
        cursor.execute("SELECT b::text, t::text FROM bookings_booking b, bookings_traveller t")
        assert "751234567" not in str(cursor.fetchone())
    assert "Petrova" not in str(shop.desk.call("list_bookings"))
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "rotated", [settings.SECRET_KEY]
    assert shop.client.travellers.get().passenger.passport.number == "751234567"


def test_only_bookings_outlive_the_memory_and_the_account(shop):
    booking = shop.book()
    shop.desk.call("draft_booking", offer_id=shop.offer("flight")["offer_id"])
    assert shop.api.delete("/api/v1/memory").status_code == 204
    assert Booking.objects.get() == booking
    assert not (Listing.objects.exists() or shop.client.travellers.exists())
    shop.client.delete()
    booking.refresh_from_db()
    assert (booking.status, booking.client, booking.ledger.count()) == ("confirmed", None, 1)


def test_the_database_refuses_a_second_order_or_a_booking_without_one(shop):
    booking = shop.book()
    with pytest.raises(IntegrityError, match="book_and_cancel_once"):
        booking.operations.create(action="book", state="queued")
    with pytest.raises(IntegrityError, match="booked_has_an_order"):
        Booking.objects.update(order_id="")


def test_an_outsider_reaches_nothing(shop, outsider, api_as, client):
    booking = shop.book()
    quote_id = shop.post(f"/{booking.pk}/refund-quote").json()["id"]
    api, body = api_as(outsider), {"quote_id": quote_id, "start": str(MAY_10)}
    assert api.get("/api/v1/bookings").json() == {"items": [], "count": 0}
    replies = [api.get(f"/api/v1/bookings/{pk}") for pk in (booking.pk, 1)] + [
        api.post(f"/api/v1/bookings/{booking.pk}/{action}", body, "application/json")
        for action in ("confirm", "decline", "change-quote", "change", "refund-quote", "cancel")
    ]
    theirs = {"offer_id": str(booking.listing_id), "travellers": [ANNA]} | CONTACT
    replies.append(api.post("/api/v1/bookings", theirs, "application/json"))

    client.force_login(outsider)
    pages = ["", "trip.ics", "panel/", "confirm/", "decline/", "change/", "refund/"]
    paths = [f"{booking.pk}/{page}" for page in pages] + [
        f"quotes/{quote_id}/",
        f"offers/{booking.listing_id}/book/",
        f"travellers/{shop.client.travellers.get().pk}/remove/",
    ]
    replies += [client.post(f"/trips/{path}", {"answer": "accept"}) for path in paths]
    assert {reply.status_code for reply in replies} == {404}

    desk = Desk(outsider)
    assert desk.call("list_bookings").cards == []
    for tool in ("draft_refund", "draft_change"):
        with pytest.raises(ValidationError, match="no such booking"):
            desk.call(tool, booking_id=booking.reference, start=MAY_10)


def test_the_readable_download_lists_a_trip_in_words(shop, client):
    booking = shop.book("hotel")
    client.force_login(shop.client)
    text = client.get("/memory/download.md").text
    person = booking.passengers[0]
    assert f"Booking reference: {booking.reference}" in text
    assert text.count(f"- {person.given_name} {person.family_name}, {person.born_on}") == 2
    assert "given_name" not in text


def test_a_booked_trip_is_not_greeted_as_unfinished(shop, client):
    client.force_login(shop.client)
    plan = {"destination": "Barcelona", "start": str(MAY_1)}
    shop.client.conversations.update(state=plan)
    assert "Last time we stopped" in client.get("/").text
    shop.book("hotel")
    shop.client.conversations.update(state=plan)
    page = client.get("/").text
    assert "Your next trip" in page
    assert "Last time we stopped" not in page

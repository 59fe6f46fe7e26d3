"""What the client and staff are told of a confirmation, a change and a cancellation."""

import pytest
from django.core import mail

from memory import Memory
from tests.bookings.desk import MAY_10
from tests.bookings.shop import ANNA, CONTACT, later, sweep_after
from tests.suppliers.fakes import duffel as duffel_fake
from tests.suppliers.fakes import liteapi as liteapi_fake
from tests.suppliers.fakes.server import HANG_UP, Reply
from travel.bookings import hotel_codes
from travel.bookings.models import Booking


@pytest.fixture
def page_at(client, shop):
    client.force_login(shop.client)
    return lambda path="": client.get(f"/trips/{path}").text


def test_a_change_card_shows_the_cabin_that_is_bought(shop, duffel, page_at):
    offer_id = shop.desk.flights(origin="Moscow", cabin="business").cards[0]["offer_id"]
    shop.post("", offer_id=offer_id, travellers=[ANNA | {"gender": "f"}], **CONTACT)
    booking = shop.confirm(Booking.objects.get())
    kept = shop.desk.call("draft_change", booking_id=str(booking.pk), start=MAY_10)
    assert (kept.cards[0]["offer"]["cabin"], kept.cards[0]["differences"]) == ("business", [])

    duffel.change_cabins = ["economy"]
    lower = shop.desk.call("draft_change", booking_id=str(booking.pk), start=MAY_10)
    warning = "“Economy” in place of “Business class”"
    assert lower.data["differences"] == [warning]
    assert warning in page_at(f"quotes/{lower.cards[0]['quote_id']}/")


def test_a_swapped_room_asks_again_and_a_change_names_the_other_room(shop, liteapi):
    liteapi.room = "Deluxe Room - Sea View"
    booking = shop.draft()
    liteapi.room = "Deluxe Room - No Window"
    assert (shop.confirm(booking).status, liteapi.orders) == ("expired", {})
    booking = shop.confirm(booking.successor)
    liteapi.room = "Attic"
    card = shop.desk.call("draft_change", booking_id=booking.reference, start=MAY_10).cards[0]
    assert card["differences"] == ["“Attic” in place of “Deluxe Room - No Window”"]


def test_only_a_client_who_has_paid_is_told_that_they_get_money_back(shop, page_at):
    booking = shop.book()

    def quoted():
        told = shop.desk.call("draft_refund", booking_id=str(booking.pk))
        return told.data, page_at(f"quotes/{told.cards[0]['quote_id']}/")

    data, page = quoted()
    assert "comes off their balance" in data["set_off"]
    assert ("Comes off your balance" in page, "You get back" in page) == (True, False)
    shop.client.ledger.create(amount=shop.owes(), currency="EUR")
    data, page = quoted()
    assert "set_off" not in data
    assert ("Comes off your balance" in page, "You get back" in page) == (False, True)


def test_a_new_refund_quote_voids_the_older_card(shop, duffel, page_at):
    booking = shop.book("flight")
    older, newer = (shop.post(f"/{booking.pk}/refund-quote").json()["id"] for _ in range(2))
    assert "Confirm the cancellation" not in page_at(f"quotes/{older}/")
    assert "no longer stands" in shop.post(f"/{booking.pk}/cancel", quote_id=older).json()["detail"]
    assert "Confirm the cancellation" in page_at(f"quotes/{newer}/")

    duffel.refund_to = "voucher"  # We cannot show this one, but Duffel has made it.
    assert shop.post(f"/{booking.pk}/refund-quote").status_code == 422
    assert shop.post(f"/{booking.pk}/cancel", quote_id=newer).status_code == 422
    assert not duffel.calls("cancel")


def test_a_failed_payment_is_sent_once_and_staff_get_its_cause(shop, liteapi):
    liteapi.fail("book", liteapi_fake.error(400, 5000, "payment failed please check your card"))
    booking = shop.book()
    sweep_after(4, 8)
    assert (booking.status, len(liteapi.calls("book")), shop.owes()) == ("failed", 1, 0)
    assert "payment failed" in booking.attention


def test_sold_out_dates_are_not_for_staff(shop, liteapi):
    booking = shop.book()
    liteapi.fail("quote_change", liteapi_fake.error(404, 1008))
    answer = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_10)).json()
    assert answer["detail"] == "Nothing is on offer for those dates."
    assert not Booking.objects.get().attention


def test_a_lost_cancellation_that_refunded_nothing_credits_nothing(shop, liteapi):
    booking = shop.book()
    liteapi.tag = "NRFN"
    liteapi.fail("cancel", HANG_UP, after_acting=True)
    shop.cancel(booking)
    assert (booking.status, booking.refunded.amount) == ("cancelled", 0)
    assert shop.owes() == booking.total.amount and "700.70 was quoted" in booking.attention


def test_the_confirmation_has_the_remarks_and_in_time_the_hotels_code(shop, liteapi, page_at):
    liteapi.remarks = "<p>A deposit is taken.</p>Guests <21 are not admitted."
    booking = shop.draft()
    assert "A deposit is taken." in page_at(f"{booking.pk}/panel/")
    shop.confirm(booking)
    remarks = ["A deposit is taken.", "Guests ‹21 are not admitted."]
    assert shop.read(booking)["remarks"] == remarks
    assert "".join(f"- {remark}\n" for remark in remarks) in mail.outbox[0].body

    hotel_codes.sweep()
    liteapi.orders[booking.order_id]["hotelConfirmationCode"] = "HCN-891349"
    liteapi.fail("read_order", Reply(400))
    for hours, emails in [(0, 1), (2, 1), (5, 2), (24, 2)]:
        with later(hours=hours):
            hotel_codes.sweep()
        assert len(mail.outbox) == emails
    for text in (page_at(f"{booking.pk}/"), mail.outbox[-1].body):
        assert "HCN-891349" in text and remarks[0] in text

    quote = shop.post(f"/{booking.pk}/change-quote", start=str(MAY_10)).json()
    changed = shop.post(f"/{booking.pk}/change", quote_id=quote["id"]).json()
    assert changed["hotel_code"] == ""  # It was the old booking's.


def test_a_code_and_remarks_in_the_booking_reply_are_kept(shop, liteapi):
    booked = {"bookingId": "B9", "status": "CONFIRMED", "price": 700.7, "currency": "EUR"}
    booked |= {"hotelConfirmationCode": "H123", "remarks": "<ul><li>Free WiFi</li></ul>"}
    liteapi.fail("book", Reply(200, {"data": booked}))
    shop.book()
    assert "Hotel confirmation code: H123" in mail.outbox[0].body
    assert "- Free WiFi" in mail.outbox[0].body


@pytest.mark.parametrize(("action", "noun"), [("cancel", "cancellation"), ("change", "change")])
def test_my_trips_says_that_the_supplier_refused(shop, duffel, page_at, action, noun):
    def attempt():
        path = "refund-quote" if action == "cancel" else "change-quote"
        quote = shop.post(f"/{booking.pk}/{path}", start=str(MAY_10)).json()
        return shop.post(f"/{booking.pk}/{action}", quote_id=quote["id"]).json()

    booking = shop.book("flight")
    duffel.fail(action, duffel_fake.error(422, "airline_refused"))
    assert attempt()["setback"] == action
    assert f"The {noun} did not go through. Your booking stands" in page_at()
    assert attempt()["setback"] is None and "did not go through" not in page_at()


def test_every_stored_card_of_a_booking_follows_it(shop):
    def stored():
        conversation = shop.api.get(f"/api/v1/conversations/{shop.desk.conversation.pk}").json()
        return [card for message in conversation["messages"] for card in message["cards"]]

    booking = shop.book()
    quote = shop.desk.call("draft_change", booking_id=booking.reference, start=MAY_10).cards
    for shown in (shop.desk.call("list_bookings").cards, quote):
        Memory(shop.client).say(shop.desk.conversation, "Here.", role="assistant", cards=shown)
    shop.post(f"/{booking.pk}/change", quote_id=quote[0]["quote_id"])
    assert stored()[0]["offer"]["check_in"] == str(MAY_10)
    shop.cancel(booking)
    assert [card["status"] for card in stored()] == ["cancelled", "cancelled"]

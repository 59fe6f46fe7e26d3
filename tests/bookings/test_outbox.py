"""Mail and notices outlast every outage, and go out once."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.core.mail import EmailMessage
from django.db import OperationalError, connections
from kombu.exceptions import OperationalError as BrokerDown

from memory import Memory
from tests.bookings.shop import later
from tests.smtp import MailServer
from tests.standin import say
from tests.suppliers.fakes.server import Reply
from travel.bookings import tasks as bookings
from travel.outbox import delivery, mail, tasks
from travel.outbox.models import Item


@pytest.fixture
def smtp(transactional_db, settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_USE_TLS = False
        yield server


def sweep_after(**delta):
    with later(**delta):
        tasks.sweep()


def post():
    mail.post(EmailMessage("Hello", "A few words.", to=["anna@example.com"]))


def test_a_confirmation_waits_for_the_mail_server_and_is_sent_once(shop, smtp):
    smtp.stop()
    booking = shop.book()
    assert (booking.status, Item.objects.get().failures) == ("confirmed", 1)

    cache.clear()  # A restart.
    smtp.start()
    sweep_after(seconds=50)
    sweep_after(hours=5)
    [sent] = smtp.received
    assert booking.reference in sent.get_body().get_content()
    assert [part.get_filename() for part in sent.iter_attachments()] == ["trip.ics"]
    assert not Item.objects.exists()


def test_with_the_broker_down_at_confirmation_nothing_is_lost(shop, smtp, monkeypatch):
    def down(*args, **kwargs):
        raise BrokerDown

    draft = shop.draft()
    with monkeypatch.context() as outage:
        outage.setattr(tasks.deliver, "apply_async", down)
        shop.confirm(draft)
    assert not smtp.received

    cache.clear()
    for _twice in range(2):
        bookings.sweep()
        tasks.sweep()
    assert len(smtp.received) == Memory(shop.client).episodes().count() == 1


def test_a_bookings_memory_is_kept_once_though_its_worker_dies_after_it(shop, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setattr(delivery, "strike_off", lambda item: False)
        shop.book()
    assert Item.objects.filter(kind="booking memory").exists()
    sweep_after(minutes=3)
    assert Memory(shop.client).episodes().count() == 1
    assert not Item.objects.exists()


def test_mail_is_tried_for_days_then_shown_to_staff_who_can_send_it_again(smtp, admin_client):
    smtp.stop()
    post()
    while due_at := Item.objects.get().due_at:
        with later(seconds=(due_at - delivery.timezone.now()).total_seconds()):
            tasks.sweep()
        last = due_at
    item = Item.objects.get()
    assert timedelta(days=3) < last - item.created_at < timedelta(days=5)
    assert "could not be delivered: 1" in admin_client.get("/admin/").text
    page = admin_client.get("/admin/outbox/item/").text
    assert "ConnectionRefusedError" in page
    assert (
        "A few words" not in page + admin_client.get(f"/admin/outbox/item/{item.pk}/change/").text
    )

    smtp.start()
    admin_client.post("/admin/outbox/item/", {"action": "try_again", "_selected_action": item.pk})
    assert len(smtp.received) == 1


@pytest.mark.parametrize(
    ("command", "answer", "is_final"),
    [
        ("RCPT", "550 No such user", True),
        ("DATA", "554 Rejected", True),
        ("RCPT", "451 Greylisted", False),
        ("MAIL", "530 Authentication required", False),
    ],
)
def test_only_a_refusal_of_the_message_itself_is_final(smtp, command, answer, is_final):
    smtp.answers[command] = answer
    post()
    item = Item.objects.get()
    assert (item.due_at is None, answer[4:] in item.error) == (is_final, True)


def test_a_failed_goodbye_or_a_lost_database_does_not_send_it_twice(smtp, monkeypatch):
    outcomes, strike_off = [OperationalError], delivery.strike_off

    def flaky(item):
        if outcomes:
            raise outcomes.pop()
        return strike_off(item)

    monkeypatch.setattr(delivery, "strike_off", flaky)
    smtp.answers["QUIT"] = "421 Closing"
    post()
    sweep_after(hours=1)
    assert (len(smtp.received), Item.objects.count()) == (1, 0)


def test_a_password_reset_outlasts_an_outage(smtp, anna, client):
    smtp.stop()
    assert client.post("/accounts/password/reset/", {"email": anna.email}).status_code == 302
    smtp.start()
    sweep_after(minutes=1)
    assert "/accounts/password/reset/key/" in smtp.received[0].get_content()


def test_a_refused_cancellation_is_emailed(shop, liteapi, mailoutbox):
    booking = shop.book()
    liteapi.fail("cancel", Reply(400, {"error": {"code": 4000, "message": "No"}}))
    assert shop.cancel(booking).status == "confirmed"
    assert mailoutbox[-1].subject.startswith("Not cancelled: ")
    assert "Your booking stands" in mailoutbox[-1].body


def test_no_connection_is_held_while_anything_outside_is_waited_for(
    shop, me, liteapi, smtp, model, monkeypatch
):
    ours, held = connections["default"], {}

    def note(name):
        held.setdefault(name, set()).add(ours.connection is not None)

    answer = liteapi.answer
    monkeypatch.setattr(liteapi, "answer", lambda request: note("supplier") or answer(request))
    smtp.on_message = lambda: note("mail")
    model.defaults["agent"] = lambda request: note("model") or say("Hello")

    booking = shop.book()
    quote = shop.post(f"/{booking.pk}/change-quote", start=str(booking.starts_on + timedelta(1)))
    assert quote.status_code == 200
    shop.cancel(booking)
    me.say("Hello")
    assert held == {"supplier": {False}, "mail": {False}, "model": {False}}


def test_a_bookings_emails_keep_their_order_across_an_outage(shop, smtp):
    smtp.stop()
    booking = shop.book()
    smtp.start()
    shop.cancel(booking)
    for minutes in (1, 2):
        sweep_after(minutes=minutes)
    assert [each["Subject"].split(":")[0] for each in smtp.received] == ["Confirmed", "Cancelled"]

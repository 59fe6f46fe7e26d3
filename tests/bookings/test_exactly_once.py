"""Whatever the network and the workers do, the supplier and the ledger end up agreeing."""

import json
import os
import subprocess
import sys
from itertools import count
from urllib.parse import urlsplit

import pytest
from django.db import connection

from memory.models import Profile
from tests.bookings.desk import MAY_10, Desk
from tests.bookings.shop import Shop, sweep_after
from tests.suppliers.fakes import duffel as duffel_fake
from tests.suppliers.fakes import liteapi as liteapi_fake
from tests.suppliers.fakes.server import HANG_UP, Reply
from tests.talk import at_once
from travel.bookings import staff, tasks
from travel.bookings.models import Operation


@pytest.fixture(params=["flight", "hotel"])
def kind(request):
    return request.param


@pytest.fixture
def fake(kind, request):
    return request.getfixturevalue("duffel" if kind == "flight" else "liteapi")


@pytest.fixture
def no_worker(monkeypatch):
    """Operations stay queued until the test runs them."""
    monkeypatch.setattr("travel.bookings.orders.enqueue", lambda *task, owner: None)


def test_twenty_confirmations_and_cancellations_make_one_order_and_one_refund(
    shop, kind, fake, no_worker
):
    booking = shop.draft(kind)

    def press(action, **body):
        status = shop.post(f"/{booking.pk}/{action}", **body).status_code
        for operation in Operation.objects.open():  # Twenty workers, each with a copy of the task.
            tasks.advance(str(operation.pk))
        return status

    assert set(at_once(20, lambda: press("confirm"))) <= {200, 202}
    assert (len(fake.calls("book")), shop.owes()) == (1, booking.total.amount)

    quote_id = shop.post(f"/{booking.pk}/refund-quote").json()["id"]
    assert set(at_once(20, lambda: press("cancel", quote_id=quote_id))) <= {200, 202}
    booking.refresh_from_db()
    assert (len(fake.calls("cancel")), fake.refunds) == (1, [booking.refunded.amount])
    assert shop.owes() == booking.cost.amount


@pytest.fixture
def doomed_worker(settings, fake):
    """`doomed_worker(operation, step)` is true if a real process was killed at that step."""
    database = urlsplit(os.environ["DATABASE_URL"])._replace(path=connection.settings_dict["NAME"])
    names = ["DUFFEL_URL", "DUFFEL_TOKEN", "LITEAPI_URL", "LITEAPI_BOOK_URL", "LITEAPI_KEY"]
    overrides = json.dumps({name: getattr(settings, name) for name in names})
    with subprocess.Popen(
        [sys.executable, "-m", "tests.bookings.doomed_worker", overrides],
        env=os.environ | {"DATABASE_URL": database.geturl()},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def run(operation, step):
            print(operation.pk, step, file=process.stdin, flush=True)
            return {"-9": True, "0": False}[process.stdout.readline().strip()]

        yield run


def test_a_worker_killed_at_any_step_leaves_one_order_and_one_refund(
    transactional_db, django_user_model, api_as, kind, fake, no_worker, doomed_worker
):
    def finish(booking):
        sweep_after(1, 4, 16)
        booking.refresh_from_db()
        if booking.attention:  # Killed between noting the order and sending it.
            assert (kind, booking.status) == ("flight", "pending")
            staff.release(booking, by=None)
            booking.refresh_from_db()

    for step in count(1):
        client = django_user_model.objects.create_user(f"client{step}")
        Profile.objects.filter(client=client).update(enabled=False)  # Remembering is slow.
        shop = Shop(Desk(client), api_as(client))
        booking = shop.book(kind)
        killed = doomed_worker(booking.under_way, step)
        finish(booking)
        assert (booking.status, len(fake.orders)) == ("confirmed", step)
        assert booking.order_id in fake.orders and shop.owes() == booking.total.amount

        killed |= doomed_worker(shop.cancel(booking).under_way, step)
        finish(booking)
        assert (booking.status, len(fake.refunds)) == ("cancelled", step)
        assert booking.refunded.amount == fake.refunds[-1] == booking.total.amount - shop.owes()
        if not killed:
            break
    assert step > 10


def test_an_order_that_was_stored_before_a_timeout_is_found(shop, kind, fake, client):
    fake.fail("book", HANG_UP, after_acting=True)
    fake.fail("list_orders", HANG_UP)
    booking = shop.book(kind)
    client.force_login(shop.client)
    assert "Checking with the supplier" in client.get(f"/trips/{booking.pk}/panel/").text
    assert (booking.status, shop.owes()) == ("pending", 0)
    sweep_after(1)
    assert (shop.read(booking)["status"], len(fake.calls("book"))) == ("confirmed", 1)


@pytest.mark.parametrize("action", ["change", "cancel"])
def test_a_lost_reply_to_a_change_or_a_cancellation_is_made_good(shop, kind, fake, action):
    booking = shop.book(kind)
    fake.fail(action, Reply(504), after_acting=True)
    path = "change-quote" if action == "change" else "refund-quote"
    quote = shop.post(f"/{booking.pk}/{path}", start=str(MAY_10)).json()
    assert shop.post(f"/{booking.pk}/{action}", quote_id=quote["id"]).status_code == 200
    booking.refresh_from_db()
    assert booking.starts_on == MAY_10 if action == "change" else booking.status == "cancelled"
    assert (len(fake.calls(action)), shop.owes()) == (1, booking.cost.amount)


def test_a_flight_of_unknown_outcome_goes_to_staff_and_is_not_resent(shop, duffel):
    duffel.fail("book", duffel_fake.error(502, "airline_unknown"))
    booking = shop.book("flight")
    sweep_after(1, 4, 16, 60)
    booking.refresh_from_db()
    assert (booking.status, booking.under_way.state) == ("pending", "stuck")
    assert booking.attention and len(duffel.calls("book")) == 1


def test_a_hotel_is_resent_under_the_same_key_and_only_after_a_wait(shop, liteapi):
    liteapi.fail("book", liteapi_fake.error(400, 5000))
    booking = shop.book()
    sweep_after(1)
    assert len(liteapi.calls("book")) == 1
    sweep_after(4)
    first, second = liteapi.calls("book")
    assert first.body == second.body and shop.read(booking)["status"] == "confirmed"


def test_a_rate_limited_order_goes_out_later(shop, duffel):
    duffel.fail("book", duffel_fake.error(429, "rate_limit_exceeded"))
    booking = shop.book("flight")
    sweep_after(1)
    assert (shop.read(booking)["status"], len(duffel.orders)) == ("confirmed", 1)


def test_a_refusal_charges_nothing_and_alerts_staff(shop, duffel):
    duffel.fail("book", duffel_fake.error(422, "insufficient_balance"))
    booking = shop.book("flight")
    assert (booking.status, shop.owes()) == ("failed", 0)
    assert "insufficient_balance" in booking.attention


def test_a_refused_cancellation_leaves_the_booking_standing(shop, duffel):
    booking = shop.book("flight")
    duffel.fail("cancel", duffel_fake.error(422, "order_not_cancellable"))
    assert (shop.cancel(booking).status, shop.owes()) == ("confirmed", 300)
    assert (shop.cancel(booking).status, shop.owes()) == ("cancelled", 50)

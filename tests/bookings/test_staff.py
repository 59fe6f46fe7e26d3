import pytest
from django.contrib.auth.models import Permission

from tests.bookings.desk import MAY_10
from tests.bookings.shop import later, sweep_after
from tests.suppliers.fakes.server import HANG_UP
from travel.bookings.models import Account

QUEUE = "/admin/bookings/bookingtoattend/"


@pytest.fixture
def live(duffel, settings):
    settings.DUFFEL_TOKEN = "duffel_live_fake"
    return duffel


@pytest.fixture
def act(admin_client):
    def run(action, booking, url=QUEUE, **fields):
        form = {"action": action, "_selected_action": booking.pk} | fields
        page = admin_client.post(url, form, follow=True)
        booking.refresh_from_db()
        return page.text

    return run


def test_a_live_order_waits_for_staff_by_default(shop, live, admin_client, act):
    booking = shop.book("flight")
    sweep_after(1, 20)
    assert (shop.read(booking)["waiting"], live.orders) == ("held", {})
    assert "credit limit" in admin_client.get(QUEUE).text
    del live.offers[booking.offer.ref]  # It expired meanwhile, but is on sale at the same price.
    with later(hours=5):
        act("release", booking)
    assert (booking.status, booking.attention, len(live.orders)) == ("confirmed", "", 1)


def test_staff_may_refuse_a_held_order(shop, live, act):
    booking = shop.book("flight")
    act("reject", booking)
    assert (booking.status, live.orders, shop.owes()) == ("failed", {}, 0)


def test_a_credit_limit_counts_debts_orders_under_way_and_payments(shop, live, admin_client):
    Account.objects.create(client=shop.client, credit_limit=620)
    first = shop.book("flight")
    live.fail("book", HANG_UP)
    assert (first.status, shop.book("flight").under_way.state) == ("confirmed", "sent")
    assert shop.book("flight").under_way.state == "held"

    payment = {"client": shop.client.pk, "kind": "payment", "amount": "300", "currency": "EUR"}
    admin_client.post("/admin/bookings/ledgerentry/add/", payment)
    assert shop.book("flight").status == "confirmed"
    account = f"/admin/bookings/account/{shop.client.travel_account.pk}/change/"
    assert "owes 300.00 EUR" in admin_client.get(account).text
    entries = admin_client.get("/admin/bookings/ledgerentry/", {"client": shop.client.pk})
    assert entries.context["cl"].result_count == 3

    quote = shop.post(f"/{first.pk}/change-quote", start=str(MAY_10)).json()
    assert shop.post(f"/{first.pk}/change", quote_id=quote["id"]).json()["waiting"] == "held"


def test_a_recorded_payment_shows_in_my_trips(desk, admin_client, client):
    payment = {"client": desk.client.pk, "kind": "payment", "amount": "99.50", "currency": "EUR"}
    admin_client.post("/admin/bookings/ledgerentry/add/", payment)
    client.force_login(desk.client)
    assert "We owe you <strong>€99.50" in client.get("/trips/").text


def test_staff_can_look_again_for_a_stuck_order(shop, duffel, act):
    duffel.fail("book", HANG_UP, after_acting=True)
    for _look in range(2):
        duffel.fail("list_orders", HANG_UP)
    booking = shop.book("flight")
    sweep_after(16)
    assert "still waits" in act("mark_handled", booking)
    act("look_again", booking)
    assert (booking.status, len(duffel.orders)) == ("confirmed", 1)


def test_staff_record_a_cancellation_that_they_made_themselves(shop, act, admin_client):
    booking, url = shop.book(), "/admin/bookings/booking/"
    assert "between 0 and" in act("record_cancellation", booking, url, refund="800")
    act("record_cancellation", booking, url, refund="700")
    assert (booking.status, shop.owes()) == ("cancelled", 56)
    page = admin_client.get(f"{url}{booking.pk}/change/").text
    assert "700.00 EUR" in page and "Cancelled with the supplier by staff" in page


def test_viewing_the_queue_does_not_allow_releasing(shop, live, outsider, client):
    booking = shop.book("flight")
    outsider.is_staff = True
    outsider.save()
    outsider.user_permissions.add(Permission.objects.get(codename="view_bookingtoattend"))
    client.force_login(outsider)
    assert client.get(QUEUE).status_code == 200
    client.post(QUEUE, {"action": "release", "_selected_action": booking.pk})
    assert not live.orders

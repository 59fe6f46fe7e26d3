"""What staff enter in the ledger, and what a client is told of a refund."""

from decimal import Decimal

import pytest
from django.core import mail
from django.test import Client

from tests.talk import at_once
from travel.bookings import selectors
from travel.bookings.models import LedgerEntry
from travel.reference.models import ExchangeRate
from travel.reference.money import Money

LEDGER = "/admin/bookings/ledgerentry/"


@pytest.fixture
def enter(admin_client, shop):
    """Fills in a freshly opened form, and returns its errors."""

    def run(amount, currency="EUR", kind="payment", **more):
        token = admin_client.get(f"{LEDGER}add/").context["adminform"].form["token"].value()
        values = {"client": shop.client.pk, "kind": kind, "amount": amount, "currency": currency}
        page = admin_client.post(f"{LEDGER}add/", values | {"token": token} | more)
        return "" if page.status_code == 302 else page.context["adminform"].form.errors.as_text()

    return run


@pytest.fixture
def trips(client, shop):
    client.force_login(shop.client)
    return lambda: client.get("/trips/").text


def test_a_form_that_is_sent_again_enters_one_payment(shop, admin_client, enter):
    token = admin_client.get(f"{LEDGER}add/").context["adminform"].form["token"].value()
    form = {"client": shop.client.pk, "kind": "payment", "amount": 100, "currency": "EUR"}

    def click(**changes):
        browser = Client()
        browser.cookies = admin_client.cookies
        return browser.post(f"{LEDGER}add/", form | {"token": token} | changes).status_code

    assert at_once(4, click) == [302] * 4 and click() == 302
    assert shop.owes() == -100
    click(amount=5)  # Going back and editing it is another payment, and so is a new form.
    enter(100)
    assert shop.owes() == -205


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"currency": "EUE"}, "not a currency in use"),
        ({"currency": "RUR"}, "not a currency in use"),
        ({"settles_in": "EUE"}, "not a currency in use"),
        ({"amount": "1.005"}, "decimal places"),
        ({"amount": "10.50", "currency": "JPY"}, "decimal places"),
        ({"amount": "0"}, "amount"),
        ({"rate": "92"}, "another currency"),
        ({"currency": "RUB", "settles_in": "EUR", "rate": "0"}, "settle nothing"),
        ({"currency": "RUB", "settles_in": "EUR", "rate": "0.000000000001"}, "too small"),
        ({"currency": "USD", "settles_in": "EUR", "rate": "92"}, "far from our exchange rate"),
        ({"currency": "MNT", "settles_in": "EUR"}, "no exchange rate for MNT"),
        ({"booking": "NOSUCH"}, "No booking has that reference"),
        ({"client": "9" * 30}, "client"),
    ],
)
def test_a_wrong_entry_is_refused_with_its_cause(enter, entry, cause):
    assert cause in enter(**{"amount": 100} | entry)
    assert not LedgerEntry.objects.exists()


def test_roubles_settle_a_euro_debt_at_a_rate_that_is_kept(shop, enter, trips, admin_client):
    shop.book()
    ExchangeRate.objects.update_or_create(currency="EUR", defaults={"per_euro": 1})
    ExchangeRate.objects.update_or_create(currency="RUB", defaults={"per_euro": 100})
    assert enter(50_000, "rub") == ""
    ExchangeRate.objects.filter(currency="RUB").update(per_euro=50)
    assert shop.client.ledger.balances() == [Money.of(256, "EUR")]
    assert enter(23_040, "RUB", rate="90") == ""
    assert shop.client.ledger.balances() == []
    assert "(€256 at 90)" in trips()
    assert "50000.00 RUB = 500.00 EUR" in admin_client.get(LEDGER).text
    entry = admin_client.get(f"{LEDGER}{LedgerEntry.objects.first().pk}/change/")
    assert "23040.00 RUB = 256.00 EUR" in entry.text


def test_with_two_balances_staff_say_which_is_settled(shop, enter):
    enter(100, "EUR", "charge")
    enter("12.345", "KWD", "charge")
    assert "which balance it settles: EUR, KWD" in enter(9000, "RUB")
    enter(9000, "RUB", settles_in="EUR", rate=90)
    assert shop.client.ledger.balances() == [Money(Decimal("12.345"), "KWD")]


def test_a_booking_is_found_by_its_reference_and_only_for_its_client(shop, enter, outsider):
    booking = shop.book()
    for name in (f" {booking.reference.lower()} ", booking.pk):
        assert enter(1, booking=name) == ""
    assert "another client" in enter(1, booking=booking.reference, client=outsider.pk)
    assert booking.ledger.filter(kind="payment").count() == 2


def test_a_booking_in_dinars_is_charged_and_refunded_to_the_fils(shop, duffel):
    duffel.currency, duffel.price = "KWD", Decimal("112.345")
    booking = shop.cancel(shop.book("flight"))
    assert shop.read(booking)["refunded"] == {"amount": "62.345", "currency": "KWD"}
    assert (shop.owes(), booking.attention) == (50, "")


def test_nothing_is_called_refunded_before_it_is_paid_out(shop, enter, trips, client):
    booking = shop.book()
    enter(756)
    shop.cancel(booking)
    enter(700, kind="payout")
    for text in (trips(), mail.outbox[-1].body, client.get("/memory/download.md").text):
        assert "To be refunded" in text and "Refunded" not in text
    assert selectors.describe(booking).keys() & {"refunded", "to_be_refunded"} == {"to_be_refunded"}
    enter(56, kind="payout")
    assert "Refunded" in trips() and shop.read(booking)["refund_state"] == "paid"
    assert selectors.describe(booking)["refunded"] == "756.00"


def test_a_payout_counts_for_one_refund(shop, duffel, enter):
    first, second, third = (shop.book("flight") for _ in range(3))
    enter(900)
    bookings = [shop.cancel(each) for each in (first, second, third)]
    enter(250, kind="payout", booking=third.reference)
    enter(250, kind="payout")
    assert [shop.read(each)["refund_state"] for each in bookings] == ["paid", "due", "paid"]


def test_a_refund_that_only_lessened_a_debt_is_settled_with_it(shop, duffel, enter, trips):
    booking = shop.cancel(shop.book("flight"))
    assert "It first comes off what you owe us" in trips()
    enter(50)
    assert shop.read(booking)["refund_state"] == "set_off" and "Refunded" not in trips()

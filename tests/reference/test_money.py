from decimal import Decimal

import pytest
from django.core.management import call_command
from django.utils import timezone

from travel.reference.models import ExchangeRate
from travel.reference.money import Money, NoRate, convert


def test_money_is_exact_and_written_as_the_client_would():
    total = Money.of(0.1, "EUR") + Money.of("1234.40", "EUR")
    assert total.json() == {"amount": "1234.50", "currency": "EUR"}
    assert total.format("en") == "€1,234.50"
    assert Money.of(108, "EUR").format("ru") == "108\xa0€"


@pytest.mark.parametrize(
    ("amount", "currency", "stored", "written"),
    [
        ("12.345", "KWD", "12.345", "KWD12.345"),
        ("12.3", "BHD", "12.300", "BHD12.300"),
        ("15000.00", "JPY", "15000", "¥15,000"),
        ("1234.5", "JPY", "1235", "¥1,235"),
        ("12.345", "EUR", "12.35", "€12.35"),
    ],
)
def test_a_currency_has_its_own_decimals(amount, currency, stored, written):
    money = Money.of(amount, currency)
    assert (money.json()["amount"], money.format("en")) == (stored, written)


def test_currencies_never_mix_silently():
    with pytest.raises(ValueError, match="Cannot mix"):
        Money.of(1, "EUR") + Money.of(1, "USD")


def test_conversion_follows_the_staffs_rate_even_after_an_upgrade(db):
    ExchangeRate.objects.filter(currency="RUB").update(per_euro=Decimal(100))
    call_command("migrate", verbosity=0)
    assert convert(Money.of(150_000, "RUB"), "EUR") == Money.of(1500, "EUR")


def test_a_missing_rate_is_named(db):
    with pytest.raises(NoRate, match="MNT"):
        convert(Money.of(1, "MNT"), "EUR")


def test_a_rate_that_staff_edit_takes_todays_date(admin_client):
    rate = ExchangeRate.objects.get(currency="USD")
    url = f"/admin/reference/exchangerate/{rate.pk}/change/"
    assert admin_client.post(url, {"currency": "USD", "per_euro": "0"}).status_code == 200
    admin_client.post(url, {"currency": "USD", "per_euro": "1.25"})
    rate.refresh_from_db()
    assert (rate.per_euro, rate.as_of) == (Decimal("1.25"), timezone.localdate())

"""Exact amounts of money, and rough conversion between currencies."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from babel.core import get_global
from babel.numbers import format_currency, get_currency_precision, get_territory_currencies
from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from travel.reference.models import ExchangeRate

MOST_DECIMALS = 3  # Of any currency in use: the Kuwaiti dinar has 1,000 fils.


@dataclass(frozen=True)
class Money:
    """Rounded to the currency's own smallest unit: 108.00 EUR, 12.345 KWD, 1500 JPY."""

    amount: Decimal
    currency: str

    def __post_init__(self) -> None:
        unit = Decimal(1).scaleb(-get_currency_precision(self.currency))
        object.__setattr__(self, "amount", Decimal(self.amount).quantize(unit, ROUND_HALF_UP))

    @classmethod
    def of(cls, amount: Decimal | float | str, currency: str) -> "Money":
        return cls(Decimal(str(amount)), currency)

    def json(self) -> dict[str, str]:
        return {"amount": str(self.amount), "currency": self.currency}

    def format(self, language: str | None = None) -> str:
        """As the client would write it: €1,234.50 or 1 234,50 €, and no cents on a round sum."""
        locale = (language or get_language() or "en")[:2]
        pattern = "#,##0\N{NO-BREAK SPACE}¤" if locale == "ru" else "¤#,##0"
        cents = self.amount != self.amount.to_integral()
        return format_currency(self.amount, self.currency, pattern, locale, currency_digits=cents)

    def __str__(self) -> str:
        return self.format()

    def __bool__(self) -> bool:
        return bool(self.amount)

    def __add__(self, other: "Money") -> "Money":
        return Money(self.amount + self._amount_of(other), self.currency)

    def __sub__(self, other: "Money") -> "Money":
        return Money(self.amount - self._amount_of(other), self.currency)

    def __neg__(self) -> "Money":
        return Money(-self.amount, self.currency)

    def __abs__(self) -> "Money":
        return Money(abs(self.amount), self.currency)

    def __mul__(self, factor: Decimal | int) -> "Money":
        return Money(self.amount * factor, self.currency)

    def __truediv__(self, divisor: int) -> "Money":
        return Money(self.amount / divisor, self.currency)

    def __lt__(self, other: "Money") -> bool:
        return self.amount < self._amount_of(other)

    def __le__(self, other: "Money") -> bool:
        return self.amount <= self._amount_of(other)

    def _amount_of(self, other: "Money") -> Decimal:
        if other.currency != self.currency:
            raise ValueError(f"Cannot mix {self.currency} and {other.currency}.")
        return other.amount


def by_currency(sums: Iterable[Money]) -> list[Money]:
    """One total for each currency, in the order in which they first come."""
    totals: dict[str, Money] = {}
    for each in sums:
        totals[each.currency] = totals.get(each.currency, each * 0) + each
    return list(totals.values())


def currency_in_use(code: str) -> None:
    """A validator: it refuses a misspelt code, and one that is withdrawn, such as RUR."""
    if not any(
        code in get_territory_currencies(land) for land in get_global("territory_currencies")
    ):
        raise ValidationError(_("%s is not a currency in use. Give a code such as EUR.") % code)


def exactly(amount: Decimal, currency: str) -> Money:
    """For a sum that a person typed, which must not be rounded behind their back."""
    money = Money(amount, currency)
    if money.amount != amount:
        raise ValidationError(_("That is more decimal places than %s has.") % currency)
    return money


class NoRate(ValidationError):
    """Staff have given no exchange rate for a currency."""


class Rates:
    """The staff's exchange rates, read once. They compare prices and convert payments."""

    def __init__(self) -> None:
        self.per_euro = dict(ExchangeRate.objects.values_list("currency", "per_euro"))

    def convert(self, money: Money, currency: str) -> Money:
        if money.currency == currency or not money:
            return Money(money.amount, currency)
        return Money(money.amount / self.price_of(currency, money.currency), currency)

    def price_of(self, currency: str, paid_in: str) -> Decimal:
        """How many units of `paid_in` buy one of `currency`."""
        if missing := {currency, paid_in} - self.per_euro.keys():
            raise NoRate(_("We have no exchange rate for %s.") % min(missing))
        return self.per_euro[paid_in] / self.per_euro[currency]


def convert(money: Money, currency: str) -> Money:
    return Rates().convert(money, currency)

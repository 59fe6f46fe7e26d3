"""Exact amounts of money, and rough conversion between currencies."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import format_currency
from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from travel.reference.models import ExchangeRate

CENT = Decimal("0.01")


@dataclass(frozen=True)
class Money:
    amount: Decimal
    currency: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "amount", Decimal(self.amount).quantize(CENT, ROUND_HALF_UP))

    @classmethod
    def of(cls, amount: Decimal | float | str, currency: str) -> "Money":
        return cls(Decimal(str(amount)), currency)

    def json(self) -> dict[str, str]:
        return {"amount": str(self.amount), "currency": self.currency}

    def format(self, language: str | None = None) -> str:
        """As the client would write it: €1,234.50 or 1 234,50 €, and no cents on a round sum."""
        locale = (language or get_language() or "en")[:2]
        digits = "#,##0" if self.amount == self.amount.to_integral() else "#,##0.00"
        pattern = f"{digits}\N{NO-BREAK SPACE}¤" if locale == "ru" else f"¤{digits}"
        return format_currency(self.amount, self.currency, pattern, locale, currency_digits=False)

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


class NoRate(ValidationError):
    """Staff have given no exchange rate for a currency."""


class Rates:
    """The staff's exchange rates, read once. They compare prices and never set one."""

    def __init__(self) -> None:
        self.per_euro = dict(ExchangeRate.objects.values_list("currency", "per_euro"))

    def convert(self, money: Money, currency: str) -> Money:
        if money.currency == currency or not money:
            return Money(money.amount, currency)
        if missing := {money.currency, currency} - self.per_euro.keys():
            raise NoRate(_("We have no exchange rate for %s.") % min(missing))
        return Money(
            money.amount / self.per_euro[money.currency] * self.per_euro[currency], currency
        )


def convert(money: Money, currency: str) -> Money:
    return Rates().convert(money, currency)

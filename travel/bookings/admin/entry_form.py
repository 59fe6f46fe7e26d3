"""The form by which staff enter a payment, a payout or a correction in the ledger."""

import uuid
from contextlib import suppress
from decimal import Decimal
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from travel.bookings.models import Booking, LedgerEntry
from travel.bookings.models.accounts import RATE_DECIMALS, Kind
from travel.reference.money import Money, NoRate, Rates, currency_in_use, exactly


class CurrencyField(forms.CharField):
    default_validators = [currency_in_use]

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").upper()


class EntryForm(forms.ModelForm[LedgerEntry]):
    # New each time that the form is opened, so that sending it twice can be told from two payments.
    token = forms.UUIDField(initial=uuid.uuid4, required=False, widget=forms.HiddenInput)
    booking = forms.CharField(
        label=_("Booking reference"), required=False, max_length=100, help_text=_("Optional.")
    )

    class Meta:
        fields = ["client", "booking", "kind", "amount", "currency", "settles_in", "rate", "note"]
        field_classes = {"currency": CurrencyField, "settles_in": CurrencyField}

    @classmethod
    def key_of(cls, data: Any) -> uuid.UUID | None:
        """The same for the same form with the same values. Going back to edit it makes another."""
        if not data.get("token"):
            return None
        values = [data.get(name, "") for name in ("token", *EntryForm.Meta.fields)]
        return uuid.uuid5(uuid.NAMESPACE_OID, repr(values))

    def clean_booking(self) -> Booking | None:
        text = self.cleaned_data["booking"]
        if not text:
            return None
        try:
            named = Q(pk=uuid.UUID(text))
        except ValueError:
            named = Q(reference__iexact=text) | Q(order_id=text) | Q(hotel_code__iexact=text)
        found = list(Booking.objects.filter(named))
        client = self.cleaned_data.get("client")
        theirs = [booking for booking in found if booking.client == client]
        if not found:
            raise ValidationError(_("No booking has that reference."))
        if client and not theirs:
            raise ValidationError(_("That booking is another client's."))
        if len(theirs) > 1:
            raise ValidationError(_("Several bookings have it. Give the supplier's order instead."))
        return theirs[0] if theirs else None

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        values = self.cleaned_data
        money = exactly(values["amount"], values["currency"])
        currency = values["settles_in"] or self._balance_meant(values["client"], money)
        self.instance.key = self.key_of(self.data)
        if currency == money.currency:
            if values["rate"] is not None:
                raise ValidationError(_("A rate needs another currency to settle."))
            values["settles_in"] = ""
            return
        rate = values["rate"]
        if rate is None:
            rate = round(Rates().price_of(currency, money.currency), RATE_DECIMALS)
        if rate <= 0 or not Money(money.amount / rate, currency):
            raise ValidationError(_("At that rate it would settle nothing."))
        if money.amount / rate >= Decimal(10) ** 12:
            raise ValidationError(_("That rate is too small."))
        with suppress(NoRate):  # An entry cannot be edited, so a slip of the hand is caught here.
            usual = Rates().price_of(currency, money.currency)
            if not usual / 2 <= rate <= usual * 2:
                text = _("That is far from our exchange rate, %.4g. Correct one of them.")
                raise ValidationError(text % usual)
        values["settles_in"], values["rate"] = currency, rate

    def _balance_meant(self, client: User, money: Money) -> str:
        """Its booking's currency; else its own, unless the client's only balance is in another."""
        if booking := self.cleaned_data["booking"]:
            return booking.total.currency
        open_in = [balance.currency for balance in client.ledger.balances()]
        moves_cash = self.cleaned_data["kind"] in {Kind.PAYMENT, Kind.PAYOUT}
        if not moves_cash or not open_in or money.currency in open_in:
            return money.currency
        if len(open_in) > 1:
            raise ValidationError(_("Say which balance it settles: %s.") % ", ".join(open_in))
        return open_in[0]

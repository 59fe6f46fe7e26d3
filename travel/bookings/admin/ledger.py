from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from travel.bookings.models import Account, LedgerEntry


@admin.register(Account)
class AccountAdmin(admin.ModelAdmin[Account]):
    list_display = ["client", "balance", "credit_limit", "currency", "ledger"]
    list_select_related = ["client"]
    search_fields = ["client__username", "client__email"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["client", "balance", "ledger"] if obj else []

    @admin.display(description=_("balance"))
    def balance(self, account: Account) -> str:
        lines = [
            (_("owes %s") if owed.amount > 0 else _("is owed %s"))
            % f"{abs(owed.amount)} {owed.currency}"
            for owed in account.client.ledger.balances()
        ]
        return "; ".join(lines) or str(_("settled"))

    @admin.display(description=_("ledger"))
    def ledger(self, account: Account) -> str:
        return format_html(
            '<a href="{}?client={}">{}</a> · <a href="{}?client={}">{}</a>',
            reverse("admin:bookings_ledgerentry_changelist"),
            account.client_id,
            _("Entries"),
            reverse("admin:bookings_ledgerentry_add"),
            account.client_id,
            _("Record a payment"),
        )


class EntryForm(forms.ModelForm[LedgerEntry]):
    def clean(self) -> None:
        super().clean()
        booking, client = self.cleaned_data.get("booking"), self.cleaned_data.get("client")
        if booking and booking.client != client:
            raise forms.ValidationError(_("That booking is another client's."))


@admin.register(LedgerEntry)
class LedgerEntryAdmin(admin.ModelAdmin[LedgerEntry]):
    form = EntryForm
    list_display = ["at", "client", "kind", "amount", "currency", "booking", "note", "author"]
    list_filter = ["kind"]
    list_select_related = ["client", "booking", "author"]
    search_fields = ["client__username", "booking__reference", "note"]
    raw_id_fields = ["booking"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: LedgerEntry, *args: Any, **kw: Any) -> None:
        obj.author_id = request.user.pk
        obj.save()

from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from travel.bookings.admin.entry_form import EntryForm
from travel.bookings.models import Account, LedgerEntry
from travel.locks import lock_client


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


@admin.register(LedgerEntry)
class LedgerEntryAdmin(admin.ModelAdmin[LedgerEntry]):
    form = EntryForm
    list_display = ["at", "client", "kind", "sum", "booking", "note", "author"]
    list_filter = ["kind"]
    list_select_related = ["client", "booking", "author"]
    search_fields = ["client__username", "booking__reference", "note"]

    @admin.display(description=_("amount"), ordering="amount")
    def sum(self, entry: LedgerEntry) -> str:
        paid, settled = (f"{each.amount} {each.currency}" for each in (entry.money, entry.settled))
        return f"{paid} = {settled}" if entry.rate else paid

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        if obj is None:
            return [*EntryForm.Meta.fields, "token"]
        return ["client", "booking", "kind", "sum", "rate", "note", "author", "at"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["sum", "author", "at"] if obj else []

    @transaction.atomic
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The second of two clicks waits for the first, and then finds its entry."""
        key, client = EntryForm.key_of(request.POST), request.POST.get("client", "")
        if key and client.isdecimal() and self.has_add_permission(request):
            lock_client(int(client))
            if entry := LedgerEntry.objects.filter(key=key).first():
                messages.info(request, _("This is recorded, once: %s.") % entry)
                return redirect("admin:bookings_ledgerentry_changelist")
        return super().add_view(request, *args, **kwargs)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: LedgerEntry, *args: Any, **kw: Any) -> None:
        obj.author_id = request.user.pk
        obj.save()

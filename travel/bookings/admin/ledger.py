from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from memory.models import name_of
from travel.bookings.admin.entry_form import EntryForm
from travel.bookings.admin.names import NAMES, ClientField, in_the_books
from travel.bookings.models import Account, LedgerEntry
from travel.locks import lock_client


class OfAClient(admin.ModelAdmin[Any]):
    @admin.display(description=_("client"))
    def whose(self, row: Account | LedgerEntry) -> str:
        return in_the_books(row.client) if row.client else "-"

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "client":
            by_name = User.objects.order_by("first_name", "last_name", "username")
            kwargs |= {"form_class": ClientField, "queryset": by_name}
        return super().formfield_for_foreignkey(db_field, request, **kwargs)


@admin.register(Account)
class AccountAdmin(OfAClient):
    list_select_related = ["client"]
    search_fields = NAMES

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return ["whose", "balance", "credit_limit", "currency", *self._links(request)]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        terms = ["credit_limit", "currency", "follow_ups"]
        return ["whose", "balance", *terms, *self._links(request)] if obj else ["client", *terms]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["whose", "balance", *self._links(request)] if obj else []

    def _links(self, request: HttpRequest) -> list[str]:
        needs = {"ledger": "bookings.view_ledgerentry", "payment": "bookings.add_ledgerentry"}
        return [name for name, permission in needs.items() if request.user.has_perm(permission)]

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
        page = reverse("admin:bookings_ledgerentry_changelist")
        return format_html('<a href="{}?client={}">{}</a>', page, account.client_id, _("Entries"))

    @admin.display(description=_("payment"))
    def payment(self, account: Account) -> str:
        page, text = reverse("admin:bookings_ledgerentry_add"), _("Record a payment")
        return format_html('<a href="{}?client={}">{}</a>', page, account.client_id, text)


@admin.register(LedgerEntry)
class LedgerEntryAdmin(OfAClient):
    form = EntryForm
    list_display = ["at", "whose", "kind", "sum", "booking", "note", "who"]
    list_filter = ["kind"]
    list_select_related = ["client", "booking", "author"]
    search_fields = [*NAMES, "booking__reference", "note"]

    @admin.display(description=_("amount"), ordering="amount")
    def sum(self, entry: LedgerEntry) -> str:
        paid, settled = (f"{each.amount} {each.currency}" for each in (entry.money, entry.settled))
        return f"{paid} = {settled}" if entry.rate else paid

    @admin.display(description=_("who"))
    def who(self, entry: LedgerEntry) -> str:
        return name_of(entry.author) if entry.author else "-"

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        if obj is None:
            return [*EntryForm.Meta.fields, "token"]
        return ["whose", "booking", "kind", "sum", "rate", "note", "who", "at"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["whose", "sum", "who", "at"] if obj else []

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

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import linebreaksbr
from django.utils.translation import gettext_lazy as _

from memory.admin import client_link
from memory.models import name_of
from travel.bookings import staff, wording
from travel.bookings.admin.names import NAMES
from travel.bookings.models import Booking, BookingToAttend, Event, LedgerEntry, Operation
from travel.reference.money import MOST_DECIMALS


class ReadOnlyInline(admin.TabularInline[Any, Booking]):
    can_delete = False
    max_num = 0

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True  # To whoever may see the booking.

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Operations(ReadOnlyInline):
    model = Operation
    fields = readonly_fields = ("action", "state", "created_at", "sent_at", "sends", "released_at")


class Ledger(ReadOnlyInline):
    model = LedgerEntry
    fields = readonly_fields = ("at", "kind", "sum", "note")

    @admin.display(description=_("amount"))
    def sum(self, entry: LedgerEntry) -> str:
        return entry.sum_in_words if entry.pk else ""  # The admin also draws a blank row.


class Events(ReadOnlyInline):
    model = Event
    fields = readonly_fields = ("at", "status", "note", "who")

    @admin.display(description=_("who"))
    def who(self, event: Event) -> str:
        return name_of(event.actor) if event.actor else "-"


class RefundForm(ActionForm):
    refund = forms.DecimalField(
        label=_("Refund, if you cancelled it yourself:"),
        required=False,
        max_digits=15,
        decimal_places=MOST_DECIMALS,
    )


@admin.register(Booking)
class BookingAdmin(admin.ModelAdmin[Booking]):
    """No field can be edited: a booking changes only by the actions, which leave a trail."""

    list_display = ["what", "whose", "status", "price", "refund", "reference", "attention"]
    list_filter = ["status", "starts_on"]
    list_select_related = ["client"]
    search_fields = ["reference", "order_id", "hotel_code", "email", *NAMES]
    fields = readonly_fields = (
        "what",
        "whose",
        "status",
        "attention",
        "price",
        "refund",
        "terms",
        "who_travels",
        "email",
        "phone",
        "supplier",
        "order_id",
        "reference",
        "hotel_code",
    )
    inlines = [Operations, Ledger, Events]
    view_on_site = False  # That page opens only for the client.
    action_form = RefundForm
    actions = ["release", "look_again", "reject", "record_cancellation", "mark_handled"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, *args: Any, **kwargs: Any) -> None:
        """Saving the row as the page read it could undo a worker's change."""

    @admin.display(description=_("booking"), ordering="starts_on")
    def what(self, booking: Booking) -> str:
        return wording.headline(booking.offer)

    @admin.display(description=_("client"))
    def whose(self, booking: Booking) -> str:
        return client_link(booking.client)

    @admin.display(description=_("total"))
    def price(self, booking: Booking) -> str:
        return f"{booking.total.amount} {booking.total.currency}"

    @admin.display(description=_("refund"))
    def refund(self, booking: Booking) -> str:
        refunded = booking.refunded
        return "-" if refunded is None else f"{refunded.amount} {refunded.currency}"

    @admin.display(description=_("terms"))
    def terms(self, booking: Booking) -> str:
        return f"{wording.refund_terms(booking.offer)}. {wording.change_terms(booking.offer)}."

    @admin.display(description=_("travellers"))
    def who_travels(self, booking: Booking) -> str:
        people = (f"{p.given_name} {p.family_name}, {p.born_on}" for p in booking.passengers)
        return linebreaksbr("\n".join(people))

    @admin.display(description=_("supplier"))
    def supplier(self, booking: Booking) -> str:
        offer = booking.offer
        sample = _("Sample data: nothing real is booked")
        return f"{offer.supplier} ({sample})" if offer.sample else offer.supplier

    @admin.action(description=_("Release: send to the supplier"), permissions=["change"])
    def release(self, request: HttpRequest, bookings: QuerySet[Booking]) -> None:
        self._each(request, bookings, staff.release)

    @admin.action(description=_("Look it up at the supplier again"), permissions=["change"])
    def look_again(self, request: HttpRequest, bookings: QuerySet[Booking]) -> None:
        self._each(request, bookings, staff.look_again)

    @admin.action(description=_("Close as not done"), permissions=["change"])
    def reject(self, request: HttpRequest, bookings: QuerySet[Booking]) -> None:
        self._each(request, bookings, staff.reject)

    @admin.action(description=_("Record a cancellation made by staff"), permissions=["change"])
    def record_cancellation(self, request: HttpRequest, bookings: QuerySet[Booking]) -> None:
        refund = RefundForm.base_fields["refund"].clean(request.POST.get("refund"))
        if refund is None or len(bookings) > 1:
            messages.error(request, _("Choose one booking, and give the amount refunded."))
        else:
            self._each(request, bookings, partial(staff.record_cancellation, refund=refund))

    @admin.action(description=_("Mark as handled"), permissions=["change"])
    def mark_handled(self, request: HttpRequest, bookings: QuerySet[Booking]) -> None:
        self._each(request, bookings, staff.mark_handled)

    def _each(
        self, request: HttpRequest, bookings: QuerySet[Booking], act: Callable[..., None]
    ) -> None:
        for booking in bookings:
            try:
                act(booking, by=request.user)
            except ValidationError as error:
                messages.error(request, f"{booking}: {error.messages[0]}")
            else:
                messages.success(request, f"{booking}: {_('done')}")


@admin.register(BookingToAttend)
class BookingToAttendAdmin(BookingAdmin):
    list_filter = ["status"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Booking]:
        return super().get_queryset(request).exclude(attention="").order_by("starts_on")

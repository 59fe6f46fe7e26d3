"""The client's consent. Only their own button or API call gets here: no tool does."""

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.jobs import enqueue
from travel.bookings import credit, drafts, snapshots
from travel.bookings.models import Booking, Operation, Quote
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action, State
from travel.notices.models import Topic
from travel.suppliers.registry import supplier_named


def confirm(booking: Booking) -> None:
    """Safe to repeat: only the first call finds a draft."""
    with booking.locked():
        if booking.status == Status.DECLINED:
            raise ValidationError(_("You declined this offer, so it cannot be confirmed."))
        if booking.status != Status.DRAFT:
            return
        if not booking.travellers:
            raise ValidationError(_("Fill in the travellers' details first."))
        if booking.starts_on < booking.offer.starts_in.date_at(timezone.now()):
            raise ValidationError(_("This offer is no longer on sale."))
        _begin(Operation(booking=booking, action=Action.BOOK), Status.PENDING)


def decline(booking: Booking) -> None:
    with booking.locked():
        drafts.decline(booking)
        snapshots.refresh(booking)


def accept(quote: Quote) -> None:
    """Change or cancel on the quoted terms. Safe to repeat."""
    booking, cancelling = quote.booking, quote.action == Action.CANCEL
    with booking.locked():
        if cancelling and booking.status in {Status.CANCELLING, Status.CANCELLED}:
            return
        if Operation.objects.filter(quote=quote).exclude(state=State.FAILED).exists():
            return
        quote.refresh_from_db(fields=["declined", "expires_at"])
        if booking.status != Status.CONFIRMED or not quote.stands:
            raise ValidationError(_("This quote no longer stands. Ask for a new one."))
        operation = Operation(booking=booking, action=quote.action, quote=quote)
        _begin(operation, Status.CANCELLING if cancelling else Status.CHANGING)


def _begin(operation: Operation, status: Status) -> None:
    booking, due = operation.booking, operation.due
    supplier = supplier_named(booking.offer.supplier, booking.offer.kind)
    if supplier is None:
        raise ValidationError(_("This offer is no longer on sale."))
    held = supplier.live and due.amount > 0 and not credit.covers(booking.client, due)
    operation.state = State.HELD if held else State.QUEUED
    operation.save()
    booking.move(status, f"The client agreed to {due.amount} {due.currency}.", by=booking.client)
    snapshots.refresh(booking)
    if held:
        booking.flag(
            "It is beyond the client's credit limit, and waits to be released.", Topic.HELD
        )
    else:
        enqueue("travel.bookings.tasks.advance", operation.pk, owner=booking.client_id)

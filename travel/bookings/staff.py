"""What staff can do with a booking that needs attention."""

from decimal import Decimal

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.jobs import enqueue
from travel.bookings import outcomes
from travel.bookings.models import Booking, Operation
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action, State
from travel.reference.money import exactly
from travel.suppliers.base import RefundQuote


def release(booking: Booking, *, by: User) -> None:
    """Send an order that was held, or one that the supplier says it never received."""
    with booking.locked():
        operation = _waiting(booking)
        operation.state, operation.released_at = State.QUEUED, timezone.now()
        _resume(operation, "Released to the supplier.", by)


def look_again(booking: Booking, *, by: User) -> None:
    with booking.locked():
        operation = _waiting(booking)
        if operation.state != State.STUCK:
            raise ValidationError(_("Nothing has been sent yet."))
        operation.state = State.SENT
        _resume(operation, "Looking it up again.", by)


def reject(booking: Booking, *, by: User) -> None:
    with booking.locked():
        outcomes.fail(_waiting(booking), "Closed by staff as not done.", by=by)
        _leave_queue(booking)


def record_cancellation(booking: Booking, refund: Decimal, *, by: User) -> None:
    """For a booking that staff have cancelled with the supplier themselves."""
    with booking.locked():
        if not 0 <= refund <= booking.total.amount:
            raise ValidationError(_("The refund must be between 0 and %s.") % booking.total)
        money = exactly(refund, booking.total.currency)
        if booking.status == Status.CANCELLING:
            operation = _waiting(booking)
        elif booking.status == Status.CONFIRMED:
            quote = booking.quotes.create(
                action=Action.CANCEL,
                details=RefundQuote(refund=money).stored(),
                basis=booking.details,
                expires_at=timezone.now(),
            )
            operation = booking.operations.create(
                action=Action.CANCEL, quote=quote, state=State.STUCK
            )
            booking.move(Status.CANCELLING, "Cancelled with the supplier by staff.", by=by)
        else:
            raise ValidationError(_("Only a confirmed booking can be cancelled."))
        outcomes.succeed(operation, money, by=by)
        _leave_queue(booking)


def mark_handled(booking: Booking, *, by: User) -> None:
    with booking.locked():
        if booking.operations.filter(state__in=[State.HELD, State.STUCK]).exists():
            raise ValidationError(_("It still waits to be released or closed."))
        _leave_queue(booking)
        booking.log("Marked as handled.", by=by)


def _waiting(booking: Booking) -> Operation:
    operation = booking.operations.filter(state__in=[State.HELD, State.STUCK]).first()
    if operation is None:
        raise ValidationError(_("It is not waiting for staff."))
    return operation


def _leave_queue(booking: Booking) -> None:
    booking.attention = ""
    booking.save(update_fields=["attention"])


def _resume(operation: Operation, note: str, by: User) -> None:
    operation.due_at = timezone.now()
    operation.save()
    _leave_queue(operation.booking)
    operation.booking.log(note, by=by)
    enqueue("travel.bookings.tasks.advance", operation.pk, owner=operation.booking.client_id)

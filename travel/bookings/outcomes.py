"""How an operation ends. The booking, its trail and the ledger change in one transaction."""

from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from travel.bookings import notices, snapshots
from travel.bookings.models import Booking, LedgerEntry, Operation
from travel.bookings.models.accounts import Kind
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action, State
from travel.reference.money import Money
from travel.suppliers.base import Order
from travel.suppliers.offers import Offer


def succeed(operation: Operation, result: Order[Any] | Money, *, by: User | None = None) -> None:
    """`result` is the order after a booking or a change, and the refund after a cancellation."""
    booking = operation.booking
    with booking.locked():
        same = Operation.objects.filter(pk=operation.pk)
        if not same.open().update(state=State.DONE):
            if same.filter(state=State.FAILED).exists():
                booking.flag("The supplier did this after all, though we had closed it as failed.")
            return
        due = operation.due
        if isinstance(result, Money):
            booking.refunded_amount = result.amount
            booking.move(Status.CANCELLED, f"Refund: {result.amount} {result.currency}.", by=by)
            if -result != due:
                booking.flag(f"The refund is {result.amount}, but {-due.amount} was quoted.")
            due = -result
        else:
            booking.offer = result.offer
            booking.order_id, booking.reference = result.id, result.reference
            booking.hotel_code, booking.code_due_at = result.hotel_code, timezone.now()
            booking.move(Status.CONFIRMED, f"Order {result.id}.", by=by)
            if result.warning:
                booking.flag(result.warning)
        _enter_in_ledger(operation, due)
        snapshots.refresh(booking)
        notices.done(booking, Action(operation.action))


def fail(
    operation: Operation, reason: str, *, for_staff: bool = False, by: User | None = None
) -> None:
    """It certainly did not happen. A booking that was to be changed or cancelled stands."""
    booking = operation.booking
    with booking.locked():
        if not operation.unchanged().update(state=State.FAILED):
            return
        if operation.quote:
            operation.quote.expires_at = timezone.now()
            operation.quote.save()
        booking.move(Status.CONFIRMED if operation.quote else Status.FAILED, reason, by=by)
        snapshots.refresh(booking)
        if for_staff:
            booking.flag(f"Could not {operation.action}. {reason}")
        notices.not_done(booking, Action(operation.action))


def ask_again(operation: Operation, current: Offer | None) -> None:
    """The offer is no longer what the client agreed to. What there is now becomes a new draft."""
    booking = operation.booking
    with booking.locked():
        if not operation.unchanged().update(state=State.FAILED):
            return
        booking.move(Status.EXPIRED, "The offer expired or changed, so nothing was ordered.")
        snapshots.refresh(booking)
        if current:
            kept = ("client", "conversation", "listing", "language", "travellers", "email", "phone")
            successor = Booking(**{name: getattr(booking, name) for name in (*kept, "budget")})
            successor.offer = current
            successor.save()
            successor.log("Drafted again, at the current price.")
            booking.successor = successor
            booking.save()
        notices.not_done(booking, Action.BOOK)


def give_up(operation: Operation, reason: str) -> None:
    """Stop trying, and guess nothing: what may have been sent waits for a person."""
    if not operation.sends:
        fail(operation, reason, for_staff=True)
        return
    with operation.booking.locked():
        if operation.unchanged().update(state=State.STUCK):
            operation.booking.flag(f"{reason} Ask the supplier about the key {operation.pk}.")


def _enter_in_ledger(operation: Operation, due: Money) -> None:
    if due:
        LedgerEntry.objects.create(
            client=operation.booking.client,
            booking=operation.booking,
            operation=operation,
            kind=Kind.CHARGE if due.amount > 0 else Kind.REFUND,
            amount=abs(due.amount),
            currency=due.currency,
        )

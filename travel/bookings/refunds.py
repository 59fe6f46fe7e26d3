"""Whether a cancelled booking's refund has reached the client, by their ledger."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from travel.bookings.models import Booking, LedgerEntry
from travel.bookings.models.accounts import Kind
from travel.reference.money import Money


class RefundState(models.TextChoices):
    NOTHING = "nothing", _("You get back")
    DUE = "due", _("To be refunded")
    PAID = "paid", _("Refunded")
    SET_OFF = "set_off", _("Settled with your balance")


def state_of(booking: Booking) -> RefundState | None:
    """None unless it is cancelled."""
    if booking.refunded is None:
        return None
    if not booking.refunded:
        return RefundState.NOTHING
    if booking.client_id is None:
        entries = booking.ledger.all()
    else:
        entries = LedgerEntry.objects.filter(client=booking.client_id)
    currency = booking.refunded.currency
    history = [each for each in entries.order_by("id") if each.owed.currency == currency]
    ours = [each for each in history if each.booking_id == booking.pk and each.operation_id]
    return _states(history, currency).get(ours[-1].pk, RefundState.DUE) if ours else RefundState.DUE


def _states(history: list[LedgerEntry], currency: str) -> dict[int, RefundState]:
    """For each refund that is closed: payouts covered it, or the account was squared since."""
    states: dict[int, RefundState] = {}
    unpaid: dict[LedgerEntry, Money] = {}
    owed = Money.of(0, currency)
    for entry in history:
        before, owed = owed, owed + entry.owed
        if entry.kind == Kind.REFUND:
            unpaid[entry] = -entry.owed
            continue
        if entry.kind == Kind.PAYOUT:
            states |= dict.fromkeys(_pay(entry, unpaid), RefundState.PAID)
        if before.amount * owed.amount <= 0:
            states |= {refund.pk: RefundState.SET_OFF for refund in unpaid}
            unpaid.clear()
    return states


def _pay(payout: LedgerEntry, unpaid: dict[LedgerEntry, Money]) -> list[int]:
    """Take a payout off the refunds of the booking that it names, or else off the oldest."""
    left, paid = payout.owed, []
    for refund in [each for each in unpaid if payout.booking_id in (None, each.booking_id)]:
        part = min(left, unpaid[refund])
        left, unpaid[refund] = left - part, unpaid[refund] - part
        if not unpaid[refund]:
            del unpaid[refund]
            paid.append(refund.pk)
    return paid

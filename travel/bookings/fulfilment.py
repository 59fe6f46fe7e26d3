"""Carries out an operation with its supplier, exactly once.

    queued ──check the price──▶ sent ──reply──▶ done or failed
                                 │ no reply
                                 ▼
                              look it up ──found──▶ done
                                 │ still not there
                                 ▼
                   send again, if that is known to be safe; else stuck, for staff

"Sent" is committed before the call leaves. So a worker may die at any line, or two may run at
once: whoever comes next sees that the call may have gone out, and only looks.
"""

import logging
from datetime import timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone, translation

from memory import due
from travel.bookings import outcomes
from travel.bookings.models import Booking, Operation
from travel.bookings.models.operations import Action, State
from travel.reference.money import Money
from travel.suppliers.base import Busy, Gone, Order, Refused, Supplier, SupplierError
from travel.suppliers.offers import Offer
from travel.suppliers.registry import supplier_named

logger = logging.getLogger(__name__)

LOOK_AGAIN = timedelta(seconds=15)
LONGEST_CALL = timedelta(minutes=3)  # Until then, the first call may still be running.
PATIENCE = timedelta(minutes=15)
MOST_SENDS = 3

ORDERS = due.Work(
    Operation.objects.filter(state__in=[State.QUEUED, State.SENT]),
    "travel.bookings.tasks.advance",
    owner="booking__client",
    term=LOOK_AGAIN,
)


def work_on(operation_id: str) -> None:
    if not (lease := ORDERS.take(operation_id)):
        return
    with lease:
        operation = Operation.objects.select_related("booking", "quote").get(pk=operation_id)
        with translation.override(operation.booking.language):
            advance(operation)
        lease.again(LOOK_AGAIN)  # If it is still open.


def advance(operation: Operation) -> None:
    if operation.state not in {State.QUEUED, State.SENT}:
        return
    offer = operation.booking.offer
    supplier = supplier_named(offer.supplier, offer.kind)
    if supplier is None:
        outcomes.give_up(operation, f"The supplier {offer.supplier} is switched off.")
    elif operation.sends and _found(supplier, operation):
        return
    elif operation.state == State.QUEUED:
        _start(supplier, operation)
    else:
        _keep_trying(supplier, operation)


def _start(supplier: Supplier[Any], operation: Operation) -> None:
    if operation.quote and operation.quote.expires_at < timezone.now():
        outcomes.fail(operation, "The quote lapsed before it could be sent.")
        return
    try:
        offer = None if operation.quote else _price_check(supplier, operation)
        if operation.quote or offer:
            _send(supplier, operation, offer)
    except Refused as error:
        outcomes.fail(operation, str(error), for_staff=True)
    except SupplierError as error:
        logger.warning("Operation %s has to wait: %s", operation.pk, error)
        if timezone.now() - (operation.released_at or operation.created_at) > PATIENCE:
            outcomes.give_up(operation, f"The supplier could not be reached. {error}")


def _price_check(supplier: Supplier[Any], operation: Operation) -> Offer | None:
    """The offer ready to book, if it is still what the client agreed to. Otherwise asks again."""
    agreed = operation.booking.offer
    expired = bool(agreed.expires_at and agreed.expires_at < operation.created_at)
    try:
        current = supplier.reprice(agreed)
    except Gone:
        expired, current = True, supplier.search_again(agreed)
        current = current and supplier.reprice(current)
    # An offer will often expire while it waits for staff. The client's consent does not.
    if current and _same_deal(current, agreed) and (operation.released_at or not expired):
        return current
    outcomes.ask_again(operation, current)
    return None


def _same_deal(one: Offer, other: Offer) -> bool:
    first, second = (
        (o.identity, o.total, o.refund, o.change, o.needs, [fee for _name, fee in o.fees_on_top])
        for o in (one, other)
    )
    return first == second


def _send(supplier: Supplier[Any], operation: Operation, offer: Offer | None = None) -> None:
    first = operation.state == State.QUEUED
    if not _claim(operation, offer):
        return
    try:
        result = _call(supplier, operation)
        due.persistently(lambda: outcomes.succeed(operation, result))
    except Busy as error:
        if first:  # It never arrived, so it is as good as unsent.
            due_at = timezone.now() + timedelta(seconds=error.wait)
            operation.unchanged().update(state=State.QUEUED, sends=F("sends") - 1, due_at=due_at)
            operation.refresh_from_db()
            raise
    except Refused as error:
        if first:
            outcomes.fail(operation, str(error), for_staff=not isinstance(error, Gone))
        elif not _found(supplier, operation):  # The refusal says nothing of the earlier call.
            outcomes.give_up(operation, str(error))
    except SupplierError as error:
        operation.booking.log(f"No clear answer: {error}")
        _found(supplier, operation)


def _claim(operation: Operation, offer: Offer | None) -> bool:
    """Mark it as sent. Of any number of workers that try, one succeeds."""
    booking: Booking = operation.booking
    with booking.locked():
        sent = {"state": State.SENT, "sent_at": timezone.now(), "sends": F("sends") + 1}
        if not operation.unchanged().update(**sent):
            return False
        operation.refresh_from_db(fields=["state", "sent_at", "sends"])
        if offer:
            booking.offer = offer
            booking.save()
        booking.log(f"Sent to the supplier, with the key {operation.pk}.")
    return True


def _keep_trying(supplier: Supplier[Any], operation: Operation) -> None:
    waited = timezone.now() - (operation.sent_at or operation.created_at)
    if operation.action in supplier.repeatable and operation.sends < MOST_SENDS:
        if waited > LONGEST_CALL:
            _send(supplier, operation)
    elif waited > PATIENCE:
        outcomes.give_up(operation, "It was sent, but the supplier shows no trace of it.")


def _call(supplier: Supplier[Any], operation: Operation) -> Order[Any] | Money:
    booking, quote = operation.booking, operation.quote
    if quote is None:
        return supplier.book(booking.offer, operation.purchase)
    if quote.action == Action.CHANGE:
        return supplier.change(booking.order, quote.change, operation.purchase)
    return supplier.cancel(booking.order, quote.cancellation)


def _found(supplier: Supplier[Any], operation: Operation) -> bool:
    """Look for the effect of a call that went out, and settle the operation if it is there."""
    booking, quote = operation.booking, operation.quote
    result: Order[Any] | Money | None
    try:
        if quote is None:
            result = supplier.find_booking(booking.offer, operation.purchase)
        elif quote.action == Action.CHANGE:
            result = supplier.find_change(booking.order, quote.change, operation.purchase)
        else:
            result = supplier.find_cancellation(booking.order, quote.cancellation)
    except SupplierError as error:
        logger.warning("Operation %s could not be looked up: %s", operation.pk, error)
        return False
    if result is not None:
        outcomes.succeed(operation, result)
    return result is not None

"""A hotel's own confirmation code, which its supplier learns hours or days after the booking."""

import logging
from datetime import timedelta

from django.utils import timezone

from travel.bookings.models import Booking
from travel.bookings.models.bookings import Status
from travel.suppliers.base import SupplierError
from travel.suppliers.registry import supplier_named

logger = logging.getLogger(__name__)

SHORTEST_WAIT = timedelta(hours=1)
AT_ONCE = 5


def collect_due() -> list[Booking]:
    """Ask for the codes whose turn has come. Returns the bookings that now have one."""
    now = timezone.now()
    due = Booking.objects.filter(
        status=Status.CONFIRMED,
        details__kind="hotel",
        hotel_code="",
        starts_on__gte=now.date(),
        code_due_at__lte=now,
    )
    return [each for each in due.order_by("code_due_at")[:AT_ONCE] if _collect(each)]


def _collect(booking: Booking) -> bool:
    now, order = timezone.now(), booking.order
    # Often just after the booking and just before the stay, and seldom in between.
    wait = max(SHORTEST_WAIT, min(now - booking.created_at, (order.offer.starts_at - now) / 2))
    unclaimed = Booking.objects.filter(pk=booking.pk, code_due_at=booking.code_due_at)
    supplier = supplier_named(order.offer.supplier, order.offer.kind)
    if not unclaimed.update(code_due_at=now + wait) or supplier is None:
        return False
    try:
        code = supplier.find_hotel_code(order)
    except SupplierError as error:
        logger.warning("No hotel's code for booking %s: %s", booking.pk, error)
        return False
    if not code:
        return False
    with booking.locked():
        if (booking.status, booking.order_id) != (Status.CONFIRMED, order.id):
            return False
        booking.hotel_code = code
        booking.save(update_fields=["hotel_code"])
        booking.log(f"The hotel's confirmation code is {code}.")
    return True

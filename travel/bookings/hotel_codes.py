"""A hotel's own confirmation code, which its supplier learns hours or days after the booking."""

import logging
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.due import Work
from travel.bookings import notices
from travel.bookings.models import Booking
from travel.bookings.models.bookings import Status
from travel.suppliers.base import SupplierError
from travel.suppliers.registry import supplier_named

logger = logging.getLogger(__name__)

SHORTEST_WAIT = timedelta(hours=1)

CODES = Work(
    Booking.objects.filter(status=Status.CONFIRMED, details__kind="hotel", hotel_code=""),
    "travel.bookings.tasks.collect_hotel_code",
    "code_due_at",
)


def sweep() -> None:
    CODES.sweep(CODES.overdue().filter(starts_on__gte=timezone.localdate()))


def collect(booking_id: str) -> None:
    if not (lease := CODES.take(booking_id)):
        return
    with lease:
        now, booking = timezone.now(), Booking.objects.get(pk=booking_id)
        try:
            _ask(booking)
        except SupplierError as error:
            logger.warning("No hotel's code for booking %s: %s", booking.pk, error)
        # Often just after the booking and just before the stay, and seldom in between.
        wait = min(now - booking.created_at, (booking.offer.starts_at - now) / 2)
        lease.again(max(SHORTEST_WAIT, wait))


def _ask(booking: Booking) -> None:
    order = booking.order
    supplier = supplier_named(order.offer.supplier, order.offer.kind)
    if not (supplier and (code := supplier.find_hotel_code(order))):
        return
    with booking.locked():
        if (booking.status, booking.order_id, booking.hotel_code) == (
            Status.CONFIRMED,
            order.id,
            "",
        ):
            booking.hotel_code = code
            booking.save(update_fields=["hotel_code"])
            booking.log(f"The hotel's confirmation code is {code}.")
            notices.email_status(booking, heading=_("The hotel's confirmation code"))

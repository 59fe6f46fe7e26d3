from celery import shared_task

from travel.bookings import fulfilment, heartbeat, hotel_codes, notices
from travel.bookings.models import Booking, FollowUp
from travel.bookings.search.running import discard_old_searches


@shared_task
def advance(operation_id: str) -> None:
    fulfilment.work_on(operation_id)


@shared_task
def sweep() -> None:
    fulfilment.ORDERS.sweep()


@shared_task
def beat() -> None:
    discard_old_searches()
    hotel_codes.sweep()
    heartbeat.send_due()


@shared_task
def collect_hotel_code(booking_id: str) -> None:
    hotel_codes.collect(booking_id)


@shared_task
def email_status(booking_id: str) -> None:
    notices.email_status(Booking.objects.get(pk=booking_id))


@shared_task
def email_follow_up(follow_up_id: int) -> None:
    heartbeat.email(FollowUp.objects.get(pk=follow_up_id))

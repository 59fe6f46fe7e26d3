from celery import shared_task
from django.utils import translation

from memory.jobs import enqueue
from travel.bookings import fulfilment, heartbeat, notices
from travel.bookings.models import Booking, FollowUp, Operation
from travel.bookings.search.running import discard_old_searches

# A mail server that is down raises OSError, as smtplib's own errors are.
RETRY_MAIL = {"autoretry_for": (OSError,), "retry_backoff": 30, "max_retries": 5}


@shared_task
def advance(operation_id: str) -> None:
    operation = Operation.objects.select_related("booking", "quote").get(pk=operation_id)
    with translation.override(operation.booking.language):
        fulfilment.advance(operation)


@shared_task
def sweep() -> None:
    """Picks up what a dead worker or a wiped queue has left."""
    for operation in fulfilment.take_due():
        enqueue("travel.bookings.tasks.advance", str(operation.pk))


@shared_task
def beat() -> None:
    discard_old_searches()
    heartbeat.send_due()


@shared_task(**RETRY_MAIL)
def email_status(booking_id: str) -> None:
    notices.email_status(Booking.objects.get(pk=booking_id))


@shared_task(**RETRY_MAIL)
def email_follow_up(follow_up_id: int) -> None:
    heartbeat.email(FollowUp.objects.get(pk=follow_up_id))

"""When extraction runs. The due time is a column, so a lost task is found by the next sweep."""

from datetime import timedelta

from django.db import transaction
from django.db.models.functions import Least
from django.utils import timezone

from memory.jobs import enqueue
from memory.models import Conversation

LEASE = timedelta(seconds=100)


def request(conversation: Conversation) -> None:
    Conversation.objects.filter(pk=conversation.pk).update(extraction_due_at=timezone.now())
    _queue(conversation.pk)


def retry(conversation: Conversation) -> None:
    Conversation.objects.filter(pk=conversation.pk).update(extraction_error="")
    request(conversation)


@transaction.atomic
def reread(conversation: Conversation, *, since: int = 1) -> None:
    """Extract again from that message on. What is already stored is not stored twice."""
    Conversation.objects.filter(pk=conversation.pk).update(
        extracted_to=Least("extracted_to", since - 1), extraction_error=""
    )
    remembered = Conversation.objects.filter(pk=conversation.pk, status="remembered")
    remembered.update(status=Conversation.Status.ENDED)
    request(conversation)


def claim(conversation_id: int) -> bool:
    """Push the due time out. If this worker dies, the job falls due again by itself."""
    now = timezone.now()
    due = Conversation.objects.filter(pk=conversation_id, extraction_due_at__lte=now)
    return bool(due.update(extraction_due_at=now + LEASE))


def queue_overdue() -> None:
    overdue = Conversation.objects.filter(extraction_due_at__lte=timezone.now())
    for pk in overdue.order_by("extraction_due_at").values_list("pk", flat=True)[:100]:
        _queue(pk)


def _queue(conversation_id: int) -> None:
    enqueue("memory.tasks.conversations.extract", conversation_id)

"""When a conversation is read in the background: for extraction, or again for recall."""

from django.db import transaction
from django.db.models.functions import Least
from django.utils import timezone

from memory.due import Work
from memory.models import Conversation

EXTRACTION = Work(
    Conversation.objects.all(), "memory.tasks.conversations.extract", "extraction_due_at"
)
SCREENING = Work(
    Conversation.objects.all(), "memory.tasks.conversations.screen", "screening_due_at"
)


def request(conversation: Conversation) -> None:
    Conversation.objects.filter(pk=conversation.pk).update(extraction_due_at=timezone.now())
    EXTRACTION.queue(conversation.pk, conversation.client_id)


def retry(conversation: Conversation) -> None:
    row = Conversation.objects.filter(pk=conversation.pk)
    row.update(extraction_error="", extraction_timeouts=0)
    request(conversation)


@transaction.atomic
def reread(conversation: Conversation, *, since: int = 1) -> None:
    """Extract again from that message on. What is already stored is not stored twice."""
    row = Conversation.objects.filter(pk=conversation.pk)
    row.update(extracted_to=Least("extracted_to", since - 1))
    row.filter(status=Conversation.Status.REMEMBERED).update(status=Conversation.Status.ENDED)
    retry(conversation)


def request_screening(conversation: Conversation) -> None:
    Conversation.objects.filter(pk=conversation.pk).update(screening_due_at=timezone.now())
    SCREENING.queue(conversation.pk, conversation.client_id)


def queue_overdue() -> None:
    EXTRACTION.sweep()
    SCREENING.sweep()

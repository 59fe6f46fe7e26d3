"""When a document's background work runs. The due time is a column, so none is ever lost."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from memory import llm
from memory.jobs import enqueue
from memory.knowledge import documents, relations
from memory.models import Document

LEASE = timedelta(minutes=10)


def queue(document_id: int) -> None:
    enqueue("memory.tasks.knowledge.process", document_id)


def queue_overdue() -> None:
    overdue = Document.objects.filter(due_at__lte=timezone.now())
    if not llm.available():  # The graph waits for a key.
        overdue = overdue.filter(draft__isnull=False)
    for pk in overdue.order_by("due_at").values_list("pk", flat=True)[:5]:
        queue(pk)


def process(document_id: int) -> None:
    """Embed the draft, then fill the graph. Each step is leased, and due again if it fails."""
    row = Document.objects.filter(pk=document_id)

    def claim(**state: bool) -> bool:
        now = timezone.now()
        return bool(row.filter(due_at__lte=now, **state).update(due_at=now + LEASE))

    if claim(draft__isnull=False):
        documents.publish(document_id)
    if llm.available() and claim(draft__isnull=True):
        with suppress(llm.Unavailable, Document.DoesNotExist):
            relations.extract(row.get())

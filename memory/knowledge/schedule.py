"""A document's background work: reading its file, embedding its draft, then the graph."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import Q, QuerySet

from memory import llm
from memory.due import Work
from memory.knowledge import documents, relations
from memory.models import Document, DocumentFile

DOCUMENTS = Work(Document.objects.all(), "memory.tasks.knowledge.process", owner="")
LEASE = DOCUMENTS.term
AFTER_A_FAILURE = timedelta(minutes=10)


def queue(document_id: int) -> None:
    DOCUMENTS.queue(document_id)


def queue_overdue() -> None:
    DOCUMENTS.sweep(_ready())


def process(document_id: int) -> None:
    """Each step sets the due time itself when it succeeds."""
    while document := _ready().filter(pk=document_id).first():
        if not (lease := DOCUMENTS.take(document_id)):
            return
        with lease, suppress(llm.Unavailable):
            try:
                if document.files.filter(is_read=False).exists():
                    documents.read_waiting(document_id)
                elif document.draft is None:
                    relations.extract(document)
                else:
                    documents.publish(document_id)
            finally:
                lease.again(AFTER_A_FAILURE)


def _ready() -> QuerySet[Document]:
    """The graph waits for a key."""
    overdue = DOCUMENTS.overdue()
    waiting = DocumentFile.objects.filter(is_read=False).values("document")
    return (
        overdue if llm.available() else overdue.filter(Q(draft__isnull=False) | Q(pk__in=waiting))
    )

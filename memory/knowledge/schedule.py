"""A document's background work: embedding its draft, then reading it for the graph."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet

from memory import llm
from memory.due import Work
from memory.knowledge import documents, relations
from memory.models import Document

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
                if document.draft is None:
                    relations.extract(document)
                else:
                    documents.publish(document_id)
            finally:
                lease.again(AFTER_A_FAILURE)


def _ready() -> QuerySet[Document]:
    """The graph waits for a key."""
    overdue = DOCUMENTS.overdue()
    return overdue if llm.available() else overdue.filter(draft__isnull=False)

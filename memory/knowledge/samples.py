"""Sample documents, which a project may ship. Each is added once, so a deleted one stays gone."""

from typing import IO

from django.db import transaction

from memory import signals
from memory.knowledge import documents
from memory.models import Document, Entity, Sample


def add(name: str, file: IO[bytes]) -> None:
    """Add or refresh one, unless staff have deleted or replaced it."""
    with transaction.atomic():
        is_new = is_first_offer(name)
        present = Document.objects.filter(name=name).first()
        if not (present.sample if present else is_new):
            return
        document = documents.submit(name, file, sample=True)
    documents.publish(document.pk)


def is_first_offer(name: str) -> bool:
    return Sample.objects.get_or_create(name=name)[1]


@transaction.atomic
def remove() -> None:
    Document.objects.filter(sample=True).delete()
    signals.samples_removed.send(Document)
    Entity.objects.prune()

"""Brings stored vectors over to the current encoder.

Each row names its encoder, so that is all the state there is: a run that was interrupted carries
on with the rows that are left. Until its turn comes, a row is found by its words alone.
"""

from collections.abc import Iterator

from django.db.models import QuerySet

from memory import recall
from memory.embedding import encoder_name
from memory.knowledge import documents
from memory.models import Chunk, Entry

BATCH = 64


def outdated() -> int:
    return sum(model.objects.exclude(encoder=encoder_name()).count() for model in (Chunk, Entry))


def reindex() -> Iterator[int]:
    """Do it a batch at a time, yielding the size of each."""
    for chunks in _batches(Chunk.objects.select_related("document").defer("document__draft")):
        documents.encode(chunks)
        Chunk.objects.bulk_update(chunks, ["terms", "encoder", "vector", "word_vectors"])
        yield len(chunks)
    for entries in _batches(Entry.objects.select_related(*recall.KINDS)):
        recall.index({entry.message or entry.episode or entry.fact for entry in entries})
        yield len(entries)


def _batches(rows: QuerySet) -> Iterator[list]:
    last = 0
    while batch := list(
        rows.exclude(encoder=encoder_name()).filter(pk__gt=last).order_by("pk")[:BATCH]
    ):
        yield batch
        last = batch[-1].pk

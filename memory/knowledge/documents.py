"""A document's life: read into a draft, chunked and embedded, then swapped in whole."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import IO

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.embedding import MAX_TOKENS, encoder_name, passages, read, token_count, word_vectors
from memory.knowledge import formats
from memory.knowledge.formats import Block, Unreadable
from memory.language.lexemes import terms
from memory.language.text import language_of
from memory.models import Chunk, Document, Entity

LONGEST_NAME = 300


def submit(
    name: str, file: IO[bytes], *, origin: str = "", replacing: str = "", sample: bool = False
) -> Document:
    """Store a file as its document's draft, for `publish`. An unchanged file leaves no draft.

    A file replaces the document that came from its path, or else has its name or the name in
    `replacing`. An `Unreadable` file changes nothing.
    """
    if len(name) > LONGEST_NAME:
        raise Unreadable(_("The file's name is longer than %d characters.") % LONGEST_NAME)
    outline = formats.read(name, file.read(formats.MAX_BYTES + 1))
    draft = {"title": outline.title, "blocks": outline.blocks}
    digest = hashlib.sha256(json.dumps(draft).encode()).hexdigest()
    with transaction.atomic():
        documents = Document.objects.select_for_update()
        document = documents.filter(origin=origin).first() if origin else None
        if document is None:
            new = {"title": outline.title, "topic": re.sub(r"\.(en|ru)\.\w+$", "", name)}
            document, _created = documents.get_or_create(name=replacing or name, defaults=new)
        if document.digest != digest:
            document.digest, document.draft = digest, draft
            document.origin, document.sample, document.due_at = origin, sample, timezone.now()
            document.save()
    return document


def publish(document_id: int) -> None:
    """Embed a document's draft, and put it in place of the earlier version in one transaction."""
    document = Document.objects.filter(pk=document_id).first()
    if document is None or document.draft is None:
        return
    title, blocks = document.draft["title"], [Block(*block) for block in document.draft["blocks"]]
    chunks = [
        Chunk(document=document, position=position, heading=heading, text=text)
        for position, (heading, text) in enumerate(_cut(title, blocks))
    ]
    document.title = title
    encode(chunks)

    with transaction.atomic():
        still_this_draft = Document.objects.filter(
            pk=document.pk, digest=document.digest, draft__isnull=False
        )
        if still_this_draft.update(
            title=title,
            language=language_of(" ".join(chunk.text for chunk in chunks[:50])),
            size=len(chunks),
            draft=None,
            updated_at=timezone.now(),
            due_at=None if document.sample else timezone.now(),
        ):
            document.chunks.all().delete()
            document.relations.all().delete()
            Entity.objects.prune()
            Chunk.objects.bulk_create(chunks, batch_size=200)


def encode(chunks: list[Chunk]) -> None:
    """Give chunks their terms and vectors. Both take in the headings, which the text relies on."""
    texts = [_in_context(chunk.document.title, chunk.heading, chunk.text) for chunk in chunks]
    for row, reading in read(texts):
        chunk = chunks[row]
        chunk.terms, chunk.encoder = terms(texts[row]), encoder_name()
        chunk.vector, chunk.word_vectors = reading.vector, word_vectors.pack(reading)


def _in_context(title: str, heading: str, text: str) -> str:
    return ". ".join(filter(None, [title, heading, text]))


def _cut(title: str, blocks: Iterable[Block]) -> Iterator[tuple[str, str]]:
    """Chunks fit the encoder with their headings, and never cross from one section to the next."""
    for heading, section in groupby(blocks, key=lambda block: block.heading):
        size = max(MAX_TOKENS - 4 - token_count(_in_context(title, heading, "")), MAX_TOKENS // 2)
        yield from ((heading, text) for text in _pack(section, size))


def _pack(blocks: Iterable[Block], size: int) -> list[str]:
    """Short paragraphs, such as the items of a list, share a chunk. Long ones are split."""
    texts: list[str] = []
    room = 0
    for block in blocks:
        tokens = token_count(block.text)
        if tokens <= room and not block.alone:
            texts[-1] += f"\n{block.text}"
            room -= tokens
        else:
            texts += passages(block.text, size)
            room = 0 if block.alone else size - tokens
    return texts

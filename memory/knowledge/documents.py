"""A document's life: its file is kept, read into a draft, embedded, then swapped in whole."""

import hashlib
import json
import re
from pathlib import Path, PurePath
from typing import IO

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop as _

from memory import formats, jobs
from memory.formats import Block, Outline, Unreadable, capped, people
from memory.formats.outline import LONGEST_HEADING
from memory.formats.remarks import refusal
from memory.knowledge.chunks import cut, encode
from memory.language.text import language_of
from memory.models import Chunk, Document, DocumentFile, Entity

LONGEST_NAME = 300


def receive(
    name: str, file: IO[bytes], *, replacing: str = "", may_list_people: bool = False
) -> Document:
    """Keep a file for `read_waiting`. Only its type and sizes can make it `Unreadable` now."""
    data = _checked(name, file)
    with transaction.atomic():
        document = _document_for(name, replacing=replacing)
        document.files.filter(is_read=False).delete()
        document.files.create(name=name, data=data, may_list_people=may_list_people)
        document.refusal, document.due_at = None, timezone.now()
        document.save(update_fields=["refusal", "due_at"])
    return document


def read_waiting(document_id: int) -> None:
    """Read the file that waits into a draft, or keep the cause of its refusal for staff."""
    file = DocumentFile.objects.filter(document=document_id, is_read=False).first()
    if file is None:
        return
    jobs.release_connection()
    outcome: Outline | Unreadable
    try:
        outcome = capped.read(file.name, bytes(file.data))
    except Unreadable as error:
        outcome = error
    else:
        if people.warning() in outcome.warnings and not file.may_list_people:
            outcome = refusal(
                _(
                    "This looks like a list of people, and every client could read it. If it is "
                    "public, upload it again and tick the box."
                )
            )
    with transaction.atomic():
        document = Document.objects.select_for_update().filter(pk=document_id).first()
        if document is None or not document.files.filter(pk=file.pk).delete()[0]:
            return  # A newer file has come meanwhile.
        lacks_graph = document.size and not (document.sample or document.relations.exists())
        document.due_at = timezone.now() if document.draft or lacks_graph else None
        if isinstance(outcome, Unreadable):
            document.refusal = outcome.remark
            document.save(update_fields=["refusal", "due_at"])
        else:
            document.origin, document.sample = "", False
            _keep(document, file.name, bytes(file.data), outcome)


def submit(
    name: str,
    file: IO[bytes],
    *,
    origin: str = "",
    replacing: str = "",
    sample: bool = False,
    trusted: bool = True,
) -> Document:
    """Read a file now into its document's draft, for `publish`. Unchanged text leaves no draft.

    A file that is not `trusted` is read under caps. An `Unreadable` one changes nothing.
    """
    data = _checked(name, file)
    outline = formats.read(name, data) if trusted else capped.read(name, data)
    with transaction.atomic():
        document = _document_for(name, origin, replacing)
        document.origin, document.sample = origin, sample
        _keep(document, name, data, outline)
    return document


def read_again(document_id: int) -> Document | None:
    """Into a draft, from the kept file or else the path it was loaded from. None if neither is."""
    document = Document.objects.get(pk=document_id)
    if file := document.files.filter(is_read=True).first():
        name, data = file.name, bytes(file.data)
    elif document.origin and Path(document.origin).is_file():
        with open(document.origin, "rb") as source:
            name, data = document.name, _checked(document.origin, source)
    else:
        return None
    outline = capped.read(name, data)
    with transaction.atomic():
        current = Document.objects.select_for_update().get(pk=document_id)
        if current.digest == document.digest:
            _keep(current, name, data, outline)
    return current


def publish(document_id: int) -> None:
    """Embed a document's draft, and put it in place of the earlier version in one transaction."""
    document = Document.objects.filter(pk=document_id).first()
    if document is None or document.draft is None:
        return
    title, blocks = document.draft["title"], [Block(*block) for block in document.draft["blocks"]]
    chunks = [
        Chunk(document=document, position=position, heading=heading, text=text)
        for position, (heading, text) in enumerate(cut(title, blocks))
    ]
    document.title = title
    encode(chunks)

    with transaction.atomic():
        still_this_draft = Document.objects.filter(
            pk=document.pk, digest=document.digest, draft__isnull=False
        )
        is_followed = document.files.filter(is_read=False).exists()
        if still_this_draft.update(
            title=title,
            language=language_of(" ".join(chunk.text for chunk in chunks[:50])),
            size=len(chunks),
            draft=None,
            updated_at=timezone.now(),
            due_at=None if document.sample and not is_followed else timezone.now(),
        ):
            document.chunks.all().delete()
            document.relations.all().delete()
            Entity.objects.prune()
            Chunk.objects.bulk_create(chunks, batch_size=200)


def _checked(name: str, file: IO[bytes]) -> bytes:
    if len(name) > LONGEST_NAME:
        raise refusal(_("The file's name is longer than %s characters."), LONGEST_NAME)
    data = file.read(formats.MAX_BYTES + 1)
    formats.check(name, data)
    return data


def _document_for(name: str, origin: str = "", replacing: str = "") -> Document:
    """Locked. The one from this path, or named in `replacing`, or that has had this name."""
    documents = Document.objects.select_for_update()
    from_there = documents.filter(origin=origin).first() if origin else None
    namesake = (
        documents.filter(name=name).first()
        or documents.filter(other_names__contains=[name]).first()
    )
    if replacing and namesake and namesake.name != replacing:
        raise refusal(_("The document “%s” already comes from a file of this name."), namesake)
    new = {
        "title": PurePath(name).stem[:LONGEST_HEADING],
        "topic": re.sub(r"\.(en|ru)\.\w+$", "", name),
    }
    return (
        from_there or namesake or documents.get_or_create(name=replacing or name, defaults=new)[0]
    )


def _keep(document: Document, name: str, data: bytes, outline: Outline) -> None:
    draft = {"title": outline.title, "blocks": outline.blocks}
    digest = hashlib.sha256(json.dumps(draft).encode()).hexdigest()
    if document.digest != digest:
        document.digest, document.draft, document.due_at = digest, draft, timezone.now()
    if name != document.file_name and not document.origin:
        document.other_names = [*(each for each in document.other_names if each != name), name]
    document.title = document.title if document.size else outline.title
    document.warnings, document.refusal = outline.warnings, None
    # Until its draft is published, the text has not been updated.
    kept = [each.name for each in Document._meta.concrete_fields if each.editable]
    document.save(update_fields=set(kept) - {"id"})
    document.files.update_or_create(is_read=True, defaults={"name": name, "data": data})

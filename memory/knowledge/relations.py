"""Has the cheap model read a document for the graph. Code checks what it says."""

import logging
from collections.abc import Iterator
from datetime import date
from itertools import islice

from django.db import transaction
from django.utils.text import slugify
from pydantic import BaseModel

from memory import llm
from memory.formats.cells import tidy
from memory.language.text import words
from memory.llm import prompts
from memory.models import Document, Entity, Relation

logger = logging.getLogger(__name__)

PART_CHARACTERS = 8000
MAX_PARTS = 25  # Bounds what one upload can cost.


class Thing(BaseModel):
    name: str
    name_ru: str
    kind: str
    aliases: list[str]


class Claim(BaseModel):
    subject: str
    predicate: str
    target: str | None
    note: str
    note_ru: str
    warning: bool
    valid_from: date | None
    valid_to: date | None
    quote: str


class Findings(BaseModel):
    entities: list[Thing]
    relations: list[Claim]


def extract(document: Document) -> None:
    """Replace a document's relations. If the model is away, `llm.Unavailable` changes nothing."""
    read = [(part, _ask(part)) for part in islice(_parts(document), MAX_PARTS)]
    with transaction.atomic():
        same_version = Document.objects.filter(
            pk=document.pk, digest=document.digest, draft__isnull=True
        )
        if not same_version.exclude(files__is_read=False).update(due_at=None):
            return
        document.relations.all().delete()
        for part, findings in read:
            things = {thing.name: thing for thing in findings.entities if tidy(thing.name)}
            for claim in findings.relations:
                if _holds(claim, part):
                    _store(claim, things, document)
        Entity.objects.prune()


def _parts(document: Document) -> Iterator[str]:
    part = ""
    for heading, text in document.chunks.values_list("heading", "text"):
        if len(part) > PART_CHARACTERS:
            yield part
            part = ""
        part = f"{part or document.title}\n{heading}: {text}"
    yield part


def _ask(part: str) -> Findings:
    request = {"system": prompts.read("graph"), "user": prompts.fence("document", part)}
    for _attempt in range(2):
        try:
            return llm.structured(Findings, purpose="graph", **request)
        except llm.ModelError as error:
            if not error.is_paid_for:
                raise
            logger.warning("A part of a document could not be read for the graph: %s", error.kind)
    return Findings(entities=[], relations=[])


def _holds(claim: Claim, part: str) -> bool:
    quote = " ".join(words(claim.quote))
    in_order = (claim.valid_from or date.min) <= (claim.valid_to or date.max)
    return bool(quote) and quote in " ".join(words(part)) and in_order


def _store(claim: Claim, things: dict[str, Thing], document: Document) -> None:
    subject = _entity(claim.subject, things)
    target = _entity(claim.target, things) if claim.target else None
    predicate = slugify(claim.predicate)[:40]
    if subject and predicate and (target or not claim.target):
        Relation.objects.get_or_create(
            document=document,
            subject=subject,
            predicate=predicate,
            target=target,
            note=tidy(claim.note)[:300],
            defaults={
                "note_ru": tidy(claim.note_ru)[:300],
                "warning": claim.warning,
                "valid_from": claim.valid_from,
                "valid_to": claim.valid_to,
                "source": document.title,
            },
        )


def _entity(name: str, things: dict[str, Thing]) -> Entity | None:
    """The entity that the graph already has by either name, or else a new one."""
    thing = things.get(name)
    if thing is None:
        return Entity.objects.called(name).first()
    name, name_ru, *aliases = (tidy(n)[:200] for n in [name, thing.name_ru, *thing.aliases[:10]])
    details = {"name_ru": name_ru, "aliases": aliases, "automatic": True}
    kind = slugify(thing.kind)[:40] or "thing"
    known = Entity.objects.called(name, name_ru).first()
    return known or Entity.objects.get_or_create(name=name, kind=kind, defaults=details)[0]

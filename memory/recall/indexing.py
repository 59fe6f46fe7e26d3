"""Keeps a client's entries in step with their messages, episodes and facts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, timedelta

import numpy as np
from django.db import transaction
from django.utils import timezone

from memory.embedding import Reading, encoder_name, passages, read, word_vectors
from memory.language import keywords
from memory.language.lexemes import terms, terms_of
from memory.language.text import words
from memory.models import Conversation, Entry, Episode, Fact, Message, Profile, SearchPhrases
from memory.recall.history import KINDS, TRAITS
from memory.recall.periods import Period, period_in

Item = Message | Episode | Fact

ORDINARY_IMPORTANCE = 5

_PHRASES_OF = {Message: "message", Episode: "episode", Fact: "statement__fact"}

_waiting: ContextVar[dict[type[Item], set[int]]] = ContextVar("waiting")


def kind_of(item: Item) -> str:
    """One of `KINDS`, which is also the name of the entry's foreign key."""
    return type(item).__name__.lower()


def said_at(item: Item) -> datetime:
    return item.confirmed_at if isinstance(item, Fact) else item.said_at


def index(items: Iterable[Item]) -> None:
    """Make items findable by their `recall_text`. An item with none leaves the index."""
    groups = defaultdict(list)
    for item in items:
        groups[item.client_id, type(item)].append(item)
    for (client_id, model), group in groups.items():
        if (waiting := _waiting.get(None)) is None:
            _replace_entries(client_id, model, group)
        else:
            _put_off(group)
            waiting[model].update(each.pk for each in group)


@contextmanager
def afterwards() -> Iterator[None]:
    """Goes around a transaction that holds a client's lock, so that nothing is embedded in it."""
    if _waiting.get(None) is not None:
        yield
        return
    waiting: dict[type[Item], set[int]] = defaultdict(set)
    token = _waiting.set(waiting)
    try:
        yield
    finally:
        _waiting.reset(token)
    for model, pks in waiting.items():
        index(model.objects.filter(pk__in=pks))


def _put_off(items: list[Item]) -> None:
    """The old words leave the index at once. A sweep adds a message's new ones if we die first."""
    Entry.objects.filter(**{f"{kind_of(items[0])}__in": items}).delete()
    said_in = {each.conversation_id for each in items if isinstance(each, Message)}
    Conversation.objects.filter(pk__in=said_in, screening_due_at=None).update(
        screening_due_at=timezone.now() + timedelta(minutes=1)
    )


def _replace_entries(client_id: int, model: type[Item], items: list[Item]) -> None:
    texts = {item.pk: item.recall_text for item in items}
    pieces: list[tuple[int, str, int | None]]
    pieces = [(pk, passage, None) for pk, text in texts.items() for passage in passages(text)]
    pieces += _phrases(model, [item for item in items if texts[item.pk]])
    entries = {
        row: _encoded(pieces[row][1], reading)
        for row, reading in read([passage for _, passage, _ in pieces])
    }

    # Embedding is slow, so it ran unlocked, and something may have been forgotten meanwhile.
    # Whoever changed an item indexes it again; what we made of its earlier text is dropped.
    with transaction.atomic():
        stored = model.objects.filter(pk__in=texts)
        if not stored.exists():
            return
        profile = Profile.objects.lock(client_id)
        unchanged = {item.pk: item for item in stored if item.recall_text == texts[item.pk]}
        Entry.objects.filter(**{f"{kind_of(items[0])}__in": unchanged}).delete()
        read_from = {phrases for _, _, phrases in pieces if phrases}
        left = SearchPhrases.objects.filter(pk__in=read_from).values_list("pk", flat=True)
        Entry.objects.bulk_create(
            _attached(entries[row], unchanged[pk], passage, phrases, profile)
            for row, (pk, passage, phrases) in enumerate(pieces)
            if pk in unchanged and (phrases is None or phrases in left)
        )


def _phrases(model: type[Item], items: list[Item]) -> list[tuple[int, str, int | None]]:
    """Each item's id, with the text and the id of its search phrases."""
    owner = _PHRASES_OF[model]
    rows = SearchPhrases.objects.filter(**{f"{owner}__in": items}, message__withheld=[])
    return list(rows.order_by("pk").values_list(owner, "text", "pk"))


def _encoded(passage: str, reading: Reading) -> Entry:
    return Entry(
        terms=np.array(terms(passage), "<i4").tobytes(),
        encoder=encoder_name(),
        vector=reading.vector,
        word_vectors=word_vectors.pack(reading),
    )


def _attached(
    entry: Entry, item: Item, passage: str, phrases: int | None, profile: Profile
) -> Entry:
    """Tie an entry to its item: who said it, where and when."""
    day = profile.local(said_at(item)).date()
    traits = np.zeros((), TRAITS)
    traits["kind"], traits["item"] = KINDS.index(kind_of(item)), item.pk
    traits["said_on"] = day.toordinal()
    traits["asks"], traits["length"] = passage.endswith("?"), len(entry.terms) // 4
    traits["importance"] = getattr(item, "importance", ORDINARY_IMPORTANCE)
    happened = getattr(item, "happened_on", None)
    if about := Period(happened, happened) if happened else period_in(passage, day):
        traits["about_from"], traits["about_to"] = about.first.toordinal(), about.last.toordinal()
    if not (isinstance(item, Message) and item.role == Message.Role.ASSISTANT):
        entry.keywords = keywords.stored(passage)
    if isinstance(item, Message):
        traits["conversation"] = item.conversation_id
        traits["by_agent"] = item.role == Message.Role.ASSISTANT
        if name := words(item.speaker):
            traits["speaker"] = terms_of(name[0])[0]

    entry.client_id, entry.phrases_id, entry.traits = item.client_id, phrases, traits.tobytes()
    setattr(entry, kind_of(item), item)
    return entry

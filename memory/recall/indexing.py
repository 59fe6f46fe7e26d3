"""Keeps a client's entries in step with their messages, episodes and facts."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

import numpy as np
from django.db import transaction

from memory.embedding import embed, encoder_name, passages
from memory.lexemes import digest, root, terms
from memory.models import Entry, Episode, Fact, Message, Profile
from memory.recall.periods import Period, period_in
from memory.text import words

Item = Message | Episode | Fact

ORDINARY_IMPORTANCE = 5


def kind_of(item: Item) -> str:
    """ "message", "episode" or "fact", which is also the name of the entry's foreign key."""
    return type(item).__name__.lower()


def said_at(item: Item) -> datetime:
    return item.confirmed_at if isinstance(item, Fact) else item.said_at


def index(items: Iterable[Item]) -> None:
    """Make items findable by their `recall_text`. An item with none leaves the index."""
    groups = defaultdict(list)
    for item in items:
        groups[item.client_id, type(item)].append(item)
    for (client_id, model), group in groups.items():
        _replace_entries(client_id, model, group)


def _replace_entries(client_id: int, model: type[Item], items: list[Item]) -> None:
    texts = {item.pk: item.recall_text for item in items}
    pieces = [(pk, passage) for pk, text in texts.items() for passage in passages(text)]
    vectors = embed([passage for _, passage in pieces])

    # Embedding is slow, so it ran unlocked, and something may have been forgotten meanwhile.
    # Whoever changed an item indexes it again; what we made of its earlier text is dropped.
    with transaction.atomic():
        stored = model.objects.filter(pk__in=texts)
        if not stored.exists():
            return
        profile = Profile.objects.lock(client_id)
        unchanged = {item.pk: item for item in stored if item.recall_text == texts[item.pk]}
        Entry.objects.filter(**{f"{kind_of(items[0])}__in": unchanged}).delete()
        Entry.objects.bulk_create(
            _entry(unchanged[pk], passage, vector, profile)
            for (pk, passage), vector in zip(pieces, vectors, strict=True)
            if pk in unchanged
        )


def _entry(item: Item, passage: str, vector: np.ndarray, profile: Profile) -> Entry:
    day = profile.local(said_at(item)).date()
    about = period_in(passage, day) or Period(day, day)
    if isinstance(item, Episode) and item.happened_on:
        about = Period(item.happened_on, item.happened_on)
    entry = Entry(
        client_id=item.client_id,
        said_on=day.toordinal(),
        about_from=about.first.toordinal(),
        about_to=about.last.toordinal(),
        speaker=0,
        by_agent=False,
        importance=getattr(item, "importance", ORDINARY_IMPORTANCE),
        asks=passage.endswith("?"),
        terms=np.array(terms(passage), "<i4").tobytes(),
        encoder=encoder_name(),
        vector=vector,
        **{kind_of(item): item},
    )
    if isinstance(item, Message):
        entry.conversation_id = item.conversation_id
        entry.by_agent = item.role == Message.Role.ASSISTANT
        if name := words(item.speaker):
            entry.speaker = digest(root(name[0]))
    return entry

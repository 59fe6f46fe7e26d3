"""Merges notes and episodes that say the same thing, and keeps the sources of both."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import TypeVar

from django.db import transaction
from django.utils import timezone

from memory import facts, recall, vocabulary
from memory.embedding import embed
from memory.language.subjects import spoken_of
from memory.language.text import overlap, words
from memory.models import Episode, Fact, Profile, Statement

Memory = TypeVar("Memory", Episode, Fact)

SIMILAR = 0.85
LOOK_BACK = timedelta(days=2)
NEWEST = 2000  # Memories of one client that are compared.
_NEGATIONS = {"not", "no", "never", "t", "without", "не", "нет", "никогда", "без"}


def reflect_on_recent() -> None:
    since = timezone.now() - LOOK_BACK
    episodes = Episode.objects.filter(stored_at__gte=since).values_list("client", flat=True)
    notes = Statement.objects.filter(stored_at__gte=since).values_list("client", flat=True)
    for client_id in {*episodes, *notes}:
        reflect(client_id)


def reflect(client_id: int) -> None:
    episodes = list(Episode.objects.filter(client_id=client_id)[:NEWEST])[::-1]
    for kept, repeat in _duplicates(episodes, lambda each: each.text, _same_occasion):
        _merge_episodes(kept, repeat)
    live = Fact.objects.filter(client_id=client_id, key=vocabulary.NOTE.name).live()
    notes = list(live.order_by("-valid_from")[:NEWEST])[::-1]
    for note, again in _duplicates(notes, lambda each: each.shown, _same_scope):
        _merge_notes(note, again)


def _duplicates(
    memories: Sequence[Memory],
    text: Callable[[Memory], str],
    compatible: Callable[[Memory, Memory], bool],
) -> Iterator[tuple[Memory, Memory]]:
    if len(memories) < 2:
        return
    vectors = embed([text(each) for each in memories])
    close = vectors @ vectors.T >= SIMILAR
    merged: set[int] = set()
    for first, second in zip(*close.nonzero(), strict=True):
        one, other = memories[first], memories[second]
        if first >= second or merged & {first, second}:
            continue
        if compatible(one, other) and _agree(text(one), text(other)):
            merged.add(second)
            yield one, other


def _agree(one: str, other: str) -> bool:
    """Vectors put "I am vegan" beside "I am not vegan", so the words have to agree as well."""

    def marks(text: str) -> tuple[bool, set[str], str | None]:
        return bool(_NEGATIONS & set(words(text))), set(re.findall(r"\d+", text)), spoken_of(text)

    return marks(one) == marks(other) and overlap(one, other) == 1


def _same_occasion(one: Episode, other: Episode) -> bool:
    return None in (one.happened_on, other.happened_on) or one.happened_on == other.happened_on


def _same_scope(one: Fact, other: Fact) -> bool:
    return (one.subject, one.expires_at) == (other.subject, other.expires_at)


@transaction.atomic
def _merge_episodes(kept: Episode, repeat: Episode) -> None:
    Profile.objects.lock(kept.client_id)
    unchanged = [Episode.objects.filter(pk=each.pk, text=each.text) for each in (kept, repeat)]
    if all(row.exists() for row in unchanged):
        kept.text = max(kept.text, repeat.text, key=len)
        kept.importance = max(kept.importance, repeat.importance)
        kept.happened_on = kept.happened_on or repeat.happened_on
        kept.save()
        kept.sources.add(*repeat.sources.all())
        repeat.delete()
        recall.index([kept])


@transaction.atomic
def _merge_notes(kept: Fact, repeat: Fact) -> None:
    """The repeat's statements move to the first note's slot, where they count as confirmations."""
    Profile.objects.lock(kept.client_id)
    if Fact.objects.filter(pk__in=[kept.pk, repeat.pk]).live().count() == 2:
        kept.value = max(kept.value, repeat.value, key=len)
        Statement.objects.filter(fact__in=[kept, repeat]).update(item=kept.item, value=kept.value)
        recall.index([*facts.replay(repeat.slot), *facts.replay(kept.slot)])

"""Forgetting one thing, everywhere it has spread to; and erasing everything."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from memory import offloading, signals
from memory.language.text import clauses, sentences
from memory.models import (
    Conversation,
    Episode,
    Fact,
    Offload,
    Profile,
    Statement,
    Tombstone,
)
from memory.privacy import tombstones
from memory.privacy.tombstones import Sieve
from memory.rights.locking import lock_to_delete
from memory.rights.scrubbing import Eraser, drop, sweep


@transaction.atomic
def forget_fact(fact: Fact) -> None:
    """Forget a fact with the earlier values of its slot, so that none of them revives."""
    lock_to_delete(fact.client_id)
    current = Fact.objects.filter(pk=fact.pk).first()
    if current is None:
        return
    succeeded = Fact.objects.filter(**fact.slot, valid_from__gt=current.valid_from).exists()
    until = current.valid_to if succeeded and current.valid_to else timezone.now()
    slots = [fact.slot]
    if opposite := fact.definition.opposite:
        slots.append(fact.slot | {"key": opposite})

    sieve = Sieve(fact.client_id)
    said = [each for slot in slots for each in Statement.objects.filter(**slot, said_at__lt=until)]
    for statement in said:
        if statement.value is not None:
            sieve.learn(statement.definition.kind.phrases(statement.value))
    for slot in slots:
        drop(slot, until, sieve)

    kept = Statement.objects.filter(client_id=fact.client_id)
    siblings, quotes = kept.filter(key=fact.key), _quoted(said)
    spared = _quoted(siblings.exclude(subject=fact.subject)) - quotes
    spared |= _lookalikes((text for s in siblings for text in (s.shown, s.text, s.quote)), sieve)
    # A clause that also carries another fact goes only if it names the forgotten value.
    sweep(Eraser(sieve, quotes - _quoted(kept), spared))


@transaction.atomic
def forget_episode(episode: Episode) -> None:
    lock_to_delete(episode.client_id)
    sieve = Sieve(episode.client_id).learn([*sentences(episode.text), *sentences(episode.quote)])
    tombstones.bury(sieve, timezone.now())
    Episode.objects.filter(pk=episode.pk).delete()
    kept = _quoted(Statement.objects.filter(client_id=episode.client_id))
    siblings = Episode.objects.filter(client_id=episode.client_id)
    kept |= _lookalikes((text for each in siblings for text in (each.text, each.quote)), sieve)
    sweep(Eraser(sieve, _quoted([episode]) - kept, kept))


@transaction.atomic
def forget_words(client_id: int, phrases: Iterable[str]) -> None:
    """Forget what was said but has not become a memory yet."""
    lock_to_delete(client_id)
    sieve = Sieve(client_id).learn(phrases)
    tombstones.bury(sieve, timezone.now())
    sweep(Eraser(sieve))


@transaction.atomic
def erase(client_id: int) -> None:
    """Erase all of a client's memory. Their two switches stay as they set them."""
    lock_to_delete(client_id)
    Profile.objects.revise(client_id)
    signals.erased.send(Profile, client_id=client_id)
    offloading.discard(Offload.objects.filter(client_id=client_id))
    for model in (Statement, Episode, Conversation, Tombstone):
        model.objects.filter(client_id=client_id).delete()


def _quoted(rows: Iterable[Statement | Episode]) -> set[str]:
    return {clause for row in rows for clause in clauses(row.quote) if len(clause.split()) > 1}


def _lookalikes(siblings: Iterable[str], sieve: Sieve) -> set[str]:
    """Forgetting "likes a sea view" must not take "likes a city view" with it."""
    parts = {clause for text in siblings for clause in clauses(text)}
    return {clause for clause in parts if not sieve.finds(clause, share=1)}

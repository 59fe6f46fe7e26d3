"""Forgetting one thing, everywhere it has spread to; and erasing everything."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Model
from django.utils import timezone

from memory import facts, recall, signals
from memory.context import offloading
from memory.models import (
    Conversation,
    Episode,
    Explanation,
    Fact,
    Message,
    Offload,
    Profile,
    Statement,
    Tombstone,
)
from memory.privacy import tombstones
from memory.privacy.blanking import BLANK, blank, everywhere
from memory.privacy.tombstones import Sieve
from memory.text import clauses, sentences
from memory.vocabulary import Prose


@dataclass
class Eraser:
    """Blanks the words that give a forgotten thing away."""

    sieve: Sieve
    quotes: set[str] = field(default_factory=set)  # The clauses in which the client said it.
    spared: set[str] = field(default_factory=set)  # The same words, said of somebody else.

    def __call__(self, text: str) -> str:
        for quote in self.quotes:
            text = text.replace(quote, BLANK)
        return blank(text, self._gives_away)

    def _gives_away(self, text: str) -> bool:
        return self.sieve.finds(" ".join(each for each in clauses(text) if each not in self.spared))


@transaction.atomic
def forget_fact(fact: Fact) -> None:
    """Forget a fact with the earlier values of its slot, so that none of them revives."""
    Profile.objects.lock(fact.client_id)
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
        _drop(slot, until, sieve)

    kept = Statement.objects.filter(client_id=fact.client_id)
    namesakes = kept.filter(key=fact.key).exclude(subject=fact.subject)
    quotes = _quoted(said)
    # A clause that also carries another fact goes only if it names the forgotten value.
    _sweep(Eraser(sieve, quotes - _quoted(kept), _quoted(namesakes) - quotes))


@transaction.atomic
def forget_episode(episode: Episode) -> None:
    Profile.objects.lock(episode.client_id)
    sieve = Sieve(episode.client_id).learn([*sentences(episode.text), *sentences(episode.quote)])
    tombstones.bury(sieve, timezone.now())
    Episode.objects.filter(pk=episode.pk).delete()
    kept = _quoted(Statement.objects.filter(client_id=episode.client_id))
    _sweep(Eraser(sieve, _quoted([episode]) - kept, kept))


@transaction.atomic
def forget_words(client_id: int, phrases: Iterable[str]) -> None:
    """Forget what was said but has not become a memory yet."""
    Profile.objects.lock(client_id)
    sieve = Sieve(client_id).learn(phrases)
    tombstones.bury(sieve, timezone.now())
    _sweep(Eraser(sieve))


@transaction.atomic
def erase(client_id: int) -> None:
    """Erase all of a client's memory. Their two switches stay as they set them."""
    Profile.objects.lock(client_id)
    Profile.objects.filter(pk=client_id).update(revision=F("revision") + 1)
    signals.erased.send(Profile, client_id=client_id)
    offloading.discard(Offload.objects.filter(client_id=client_id))
    for model in (Statement, Episode, Conversation, Tombstone):
        model.objects.filter(client_id=client_id).delete()


def without_forgotten(cards: list[dict[str, Any]], client_id: int) -> list[dict[str, Any]]:
    """Cards, less the ones and the reasons that point at a fact or episode that is gone."""
    if not cards:
        return cards
    alive = {
        "fact_id": set(Fact.objects.filter(client_id=client_id).values_list("pk", flat=True)),
        "episode_id": set(Episode.objects.filter(client_id=client_id).values_list("pk", flat=True)),
    }

    def stale(item: Any) -> bool:
        return isinstance(item, dict) and any(
            item.get(name) and item[name] not in ids for name, ids in alive.items()
        )

    def prune(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: prune(value) for key, value in data.items()}
        return [prune(item) for item in data if not stale(item)] if isinstance(data, list) else data

    return prune(cards)


def scrub_message(message: Message, erase: Callable[[str], str]) -> bool:
    """Blank a message's words. In its cards only prose is touched, never an id or a price."""

    def prose(data: Any, name: str = "") -> Any:
        if isinstance(data, dict):
            return {key: prose(value, key) for key, value in data.items()}
        if isinstance(data, list):
            return [prose(item, name) for item in data]
        return erase(data) if isinstance(data, str) and name in {"text", "note"} else data

    return _update(
        message,
        text=erase(message.text),
        digest=erase(message.digest),
        withheld=everywhere(message.withheld, erase),
        cards=prose(without_forgotten(message.cards, message.client_id)),
    )


def scrub_explanation(explanation: Explanation, erase: Callable[[str], str]) -> None:
    sections = [
        section | {"items": [item | {"text": erase(item["text"])} for item in section["items"]]}
        if section["personal"]
        else section
        for section in without_forgotten(explanation.sections, explanation.client_id)
    ]
    _update(explanation, sections=sections, tool_calls=everywhere(explanation.tool_calls, erase))


def _sweep(erase: Eraser) -> None:
    """Go through every place where a client's words come to rest."""
    client_id = erase.sieve.client_id
    Profile.objects.filter(pk=client_id).update(revision=F("revision") + 1)
    changed: list[Message | Episode | Fact] = []

    for statement in Statement.objects.filter(client_id=client_id):
        if not Statement.objects.filter(pk=statement.pk).exists():
            continue
        if (
            isinstance(statement.definition.kind, Prose)
            and erase(statement.shown) != statement.shown
        ):
            _drop(statement.slot, statement.said_at + timedelta(microseconds=1))
        else:
            text = statement.text if erase(statement.text) == statement.text else ""
            if _update(statement, text=text, quote=erase(statement.quote)):
                changed += facts.replay(statement.slot)

    for episode in Episode.objects.filter(client_id=client_id):
        text = " ".join(each for each in sentences(episode.text) if erase(each) == each)
        if not text:
            episode.delete()
        elif _update(episode, text=text, quote=erase(episode.quote)):
            changed.append(episode)

    for conversation in Conversation.objects.filter(client_id=client_id):
        _update(
            conversation,
            summary=erase(conversation.summary),
            running_summary=erase(conversation.running_summary),
            state={key: value for key, value in conversation.state.items() if _clear(value, erase)},
        )
    messages = Message.objects.filter(client_id=client_id)
    changed += [message for message in messages.iterator() if scrub_message(message, erase)]
    for explanation in Explanation.objects.filter(client_id=client_id).iterator():
        scrub_explanation(explanation, erase)
    offloading.discard(Offload.objects.filter(client_id=client_id))

    recall.index(changed)
    signals.forgotten.send(Profile, client_id=client_id)


def _drop(slot: dict[str, Any], until: datetime, sieve: Sieve | None = None) -> None:
    Statement.objects.filter(**slot, said_at__lt=until).delete()
    tombstones.bury(sieve or Sieve(slot["client_id"]), until, slot)
    facts.replay(slot)


def _quoted(rows: Iterable[Statement | Episode]) -> set[str]:
    return {clause for row in rows for clause in clauses(row.quote) if len(clause.split()) > 1}


def _clear(value: Any, erase: Eraser) -> bool:
    return erase(str(value)) == str(value)


def _update(row: Model, **values: Any) -> bool:
    changed = [name for name, value in values.items() if getattr(row, name) != value]
    for name in changed:
        setattr(row, name, values[name])
    row.save(update_fields=changed)
    return bool(changed)

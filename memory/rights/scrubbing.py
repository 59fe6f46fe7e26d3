"""Takes a forgotten thing out of every place where a client's words come to rest."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Model, Q

from memory import facts, offloading, recall, signals
from memory.language.text import clauses, sentences
from memory.models import (
    Conversation,
    Episode,
    Explanation,
    Fact,
    Message,
    Offload,
    Profile,
    Statement,
)
from memory.privacy import tombstones
from memory.privacy.blanking import BLANK, blank, everywhere
from memory.privacy.tombstones import Sieve
from memory.vocabulary import Prose


@dataclass
class Eraser:
    """Blanks the words that give a forgotten thing away."""

    sieve: Sieve
    quotes: set[str] = field(default_factory=set)  # The clauses in which the client said it.
    spared: set[str] = field(default_factory=set)  # Clauses of other memories that only look alike.

    def __call__(self, text: str) -> str:
        for quote in self.quotes:
            text = text.replace(quote, BLANK)
        return blank(text, self._gives_away)

    def _gives_away(self, text: str) -> bool:
        return self.sieve.finds(" ".join(each for each in clauses(text) if each not in self.spared))


def sweep(erase: Eraser) -> None:
    client_id = erase.sieve.client_id
    Profile.objects.revise(client_id)
    changed: list[Message | Episode | Fact] = []

    for statement in Statement.objects.filter(client_id=client_id):
        if not Statement.objects.filter(pk=statement.pk).exists():
            continue
        is_prose = isinstance(statement.definition.kind, Prose)
        if is_prose and erase(statement.shown) != statement.shown:
            drop(statement.slot, statement.said_at + timedelta(microseconds=1))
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


def drop(slot: dict[str, Any], until: datetime, sieve: Sieve | None = None) -> None:
    """Delete a slot's past, and bar it from being stated again as of then."""
    past = Q(said_at__lt=until) | Q(said_at=until, retracts=True)
    Statement.objects.filter(past, **slot).delete()
    tombstones.bury(sieve or Sieve(slot["client_id"]), until, slot)
    facts.replay(slot)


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
        cards=prose(_without_dead_links(message.cards, message.client_id)),
    )


def scrub_explanation(explanation: Explanation, erase: Callable[[str], str]) -> None:
    sections = [
        section | {"items": [item | {"text": erase(item["text"])} for item in section["items"]]}
        if section["personal"]
        else section
        for section in _without_dead_links(explanation.sections, explanation.client_id)
    ]
    _update(explanation, sections=sections, tool_calls=everywhere(explanation.tool_calls, erase))


def _without_dead_links(cards: list[dict[str, Any]], client_id: int) -> list[dict[str, Any]]:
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


def _clear(value: Any, erase: Eraser) -> bool:
    return erase(str(value)) == str(value)


def _update(row: Model, **values: Any) -> bool:
    changed = [name for name, value in values.items() if getattr(row, name) != value]
    for name in changed:
        setattr(row, name, values[name])
    row.save(update_fields=changed)
    return bool(changed)

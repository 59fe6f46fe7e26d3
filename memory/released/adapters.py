"""Released functions that the project itself no longer calls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Q

from memory import facts, files, recall
from memory.extraction import schedule
from memory.extraction.intake import Intake
from memory.extraction.schema import Proposal
from memory.language.lexemes import morphology
from memory.language.text import clauses
from memory.models import (
    Conversation,
    Episode,
    Explanation,
    Fact,
    Message,
    Profile,
    Statement,
    Tombstone,
)
from memory.privacy import tombstones
from memory.privacy.blanking import BLANK, blank, everywhere
from memory.privacy.clues import Clues
from memory.privacy.gate import Refused
from memory.privacy.scrubbing import Scrub, update
from memory.privacy.tombstones import Sieve
from memory.rights import forgetting
from memory.vocabulary import Prose


def is_russian_word(word: str) -> bool:
    return morphology().word_is_known(word)


def decode(raw: bytes) -> str:
    return files.decode(raw)


def fact_line(fact: Fact) -> str:
    return fact.line


def accept(proposal: Proposal, messages: list[Message], profile: Profile) -> Fact | Episode | None:
    intake = Intake(messages, profile)
    try:
        stored = intake.accept(proposal, *intake.repeats([proposal]))
    except Refused:
        return None
    return stored.fact if isinstance(stored, Statement) else stored


def forget_fact(fact: Fact) -> None:
    forgetting.forget(fact.client_id, [fact])


def forget_episode(episode: Episode) -> None:
    forgetting.forget(episode.client_id, [episode])


def forget_words(client_id: int, phrases: Iterable[str]) -> None:
    forgetting.forget(client_id, phrases=list(phrases))


def bury(sieve: Sieve, at: datetime, slot: dict[str, Any] | None = None) -> None:
    Tombstone.objects.create(client_id=sieve.client_id, at=at, fingerprints=sieve.fingerprints)
    if slot:
        tombstones.bar_slot(slot, at)


def drop(slot: dict[str, Any], until: datetime, sieve: Sieve | None = None) -> None:
    Statement.objects.filter(
        Q(said_at__lt=until) | Q(said_at=until, retracts=True), **slot
    ).delete()
    bury(sieve or Sieve(slot["client_id"]), until, slot)
    facts.replay(slot)


@dataclass
class Eraser:
    sieve: Sieve
    quotes: set[str] = field(default_factory=set)
    spared: set[str] = field(default_factory=set)

    def __call__(self, text: str) -> str:
        for quote in self.quotes:
            text = text.replace(quote, BLANK)
        return blank(
            text, lambda part: self.sieve.finds(" ".join(set(clauses(part)) - self.spared))
        )


def sweep(erase: Eraser) -> None:
    """Forgets the free-text memories that the eraser would change, and blanks every message."""
    own = {"client_id": erase.sieve.client_id}
    notes = [each for each in Fact.objects.filter(**own) if isinstance(each.definition.kind, Prose)]
    rows: list[Fact | Episode] = [
        *(each for each in notes if erase(each.shown) != each.shown),
        *(each for each in Episode.objects.filter(**own) if erase(each.text) != each.text),
    ]
    forgetting.forget(erase.sieve.client_id, rows)
    recall.index([each for each in Message.objects.filter(**own) if scrub_message(each, erase)])
    for each in Conversation.objects.filter(**own):
        update(each, summary=erase(each.summary), running_summary=erase(each.running_summary))
    for explanation in Explanation.objects.filter(**own):
        scrub_explanation(explanation, erase)


def scrub_message(message: Message, erase: Callable[[str], str]) -> bool:
    texts = {
        name: everywhere(getattr(message, name), erase) for name in ("text", "digest", "withheld")
    }
    return update(
        message, cards=Scrub(Clues(message.client_id)).cards(message.cards, erase), **texts
    )


def scrub_explanation(explanation: Explanation, erase: Callable[[str], str]) -> None:
    sections = [
        section | {"items": everywhere(section["items"], erase)} if section["personal"] else section
        for section in explanation.sections
    ]
    update(explanation, sections=sections, tool_calls=everywhere(explanation.tool_calls, erase))


def claim(conversation_id: int) -> bool:
    return bool(schedule.EXTRACTION.take(conversation_id))

"""Takes forgotten words out of the transcript, and out of what was made from it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any

from django.db.models import Model, Q, TextField
from django.db.models.functions import Cast

from memory import offloading, recall
from memory.language.text import sentences
from memory.language.text import words as words_of
from memory.models import (
    Conversation,
    Episode,
    Explanation,
    Message,
    Offload,
    SearchPhrases,
    Statement,
    words,
)
from memory.privacy.blanking import BLANK, blank_at, everywhere, span_of
from memory.privacy.clues import Clues

Card = dict[str, Any]
Edit = Callable[[str], str]

REPLIES = 5  # The agent's messages in a row that count as the reply to one of the client's.


@dataclass
class Scrub:
    """One forgetting's work outside the memories. Indexes find the rows, however many there are."""

    clues: Clues
    cuts: dict[int, set[int]] = field(default_factory=dict)  # Message id: the positions to blank.
    facts: dict[int, str] = field(default_factory=dict)  # The id and key of each that goes.
    episodes: set[int] = field(default_factory=set)
    # Whether the words behind a memory that stays are left as they are. If so, these do not stay.
    spares_sources: bool = True
    unspared_statements: set[int] = field(default_factory=set)
    dropped_cards: list[Card] = field(default_factory=list, init=False)
    # Where echoes are looked for: the ids of those replies, and of their conversations.
    _echoing: set[int] = field(default_factory=set, init=False)
    _made_from: set[int] = field(default_factory=set, init=False)

    @cached_property
    def edits(self) -> dict[Message, dict[str, Any]]:
        """Each message that would change, with its new fields."""
        named = self._named()
        sources = list(self._messages.filter(pk__in=self.cuts))
        if not self.spares_sources:  # The words themselves are the target, wherever they were said.
            sources += [each for each in named if self.clues.named_in(each.text)]
        replies = (reply for each in sources for reply in _replies_to(each))
        echoing = {*self._citing(), *self._using(), *replies}
        self._made_from = {each.conversation_id for each in [*sources, *echoing]}
        self._echoing = {each.pk for each in echoing}
        spared = self._spared(named)
        edits = {
            message: self._edited(message, message in echoing, spared[message.pk])
            for message in {*sources, *named, *echoing}
        }
        return {message: fields for message, fields in edits.items() if changes(message, fields)}

    def apply(self) -> None:
        """The caller holds the client's lock."""
        rewritten = {each.pk: (each.text, fields["text"]) for each, fields in self.edits.items()}
        copies = {  # A summary may quote a sentence that is cut, such as the request to forget.
            sentence: requote(sentence, message.text, self.cuts[message.pk])
            for message in self.edits
            if message.pk in self.cuts
            for sentence in sentences(message.text)
        }
        for message, fields in self.edits.items():
            update(message, **fields)
        for conversation in self._conversations():
            self._scrub_conversation(conversation, copies)
        for explanation in self._explanations(rewritten.values()):
            self.scrub_explanation(explanation, rewritten)
        self._drop_search_phrases([pk for pk, (old, new) in rewritten.items() if old != new])
        offloading.discard(Offload.objects.filter(client_id=self.clues.client_id))
        recall.index(each for each in self.edits if len(set(rewritten[each.pk])) > 1)

    def cards(self, cards: list[Card], edit: Edit) -> list[Card]:
        """Without those that cite or name what is gone. In the rest only prose is edited."""

        def prose(data: Any, name: str = "") -> Any:
            if isinstance(data, dict):
                is_anothers = data.get("fact_id") or data.get("episode_id")
                return data if is_anothers else {k: prose(v, k) for k, v in data.items()}
            if isinstance(data, list):
                return [prose(item, name) for item in data]
            return edit(data) if isinstance(data, str) and name in {"text", "note"} else data

        kept = []
        for card in self._without_links(cards):
            if card.get("type") != "memory" and any(map(self.clues.named_in, _strings(card))):
                self.dropped_cards.append(card)
            else:
                kept.append(prose(card))
        return kept

    def scrub_explanation(
        self, explanation: Explanation, rewritten: dict[int, tuple[str, str]], echoes: bool = False
    ) -> None:
        """`rewritten` has the old and new text of each message that has changed."""
        names, loosely = self.clues.blank_names, self.clues.blank_echoes
        echoes = echoes or explanation.pk in self._echoing
        is_derived = echoes or explanation.reply.conversation_id in self._made_from
        gone_ids = "|".join(f"fact #{pk}" for pk in self.facts) or "(?!)"
        gone_ids += "".join(f"|episode #{pk}" for pk in self.episodes)

        def copied(text: str) -> str:
            for old, new in rewritten.values():
                text = text.replace(old, new) if old else text
            return BLANK if re.search(rf"(?:{gone_ids})\b", text) else text

        def item_text(section: str, item: dict[str, Any]) -> str:
            if item["fact_id"]:
                return item["text"]
            if old_and_new := rewritten.get(item["message_id"]):
                old, new = old_and_new
                return names(item["text"].replace(old, new)) if old in item["text"] else BLANK
            is_loose = echoes or (is_derived and section in {"summary", "state"})
            return (loosely if is_loose else names)(copied(item["text"]))

        sections = [
            section
            | {"items": [i | {"text": item_text(section["name"], i)} for i in section["items"]]}
            if section["personal"]
            else section
            for section in self._without_links(explanation.sections)
        ]
        edit = loosely if echoes else names
        calls = everywhere(explanation.tool_calls, lambda text: edit(copied(text)))
        update(explanation, sections=sections, tool_calls=calls)

    @property
    def _messages(self) -> Any:
        return Message.objects.filter(client_id=self.clues.client_id).order_by()

    def _named(self) -> list[Message]:
        if not self.clues.search_words:
            return []
        indexed = self._messages.alias(words=words.MESSAGE_WORDS)
        return list(indexed.filter(words=words.any_of(self.clues.search_words)))

    def _citing(self) -> list[Message]:
        cites = [Q(facts__contains=[pk]) for pk in self.facts]
        cites += [Q(episodes_cited__contains=[pk]) for pk in self.episodes]
        indexed = self._messages.alias(facts=words.CITED_FACTS, episodes_cited=words.CITED_EPISODES)
        return list(indexed.filter(Q(*cites, _connector=Q.OR))) if cites else []

    def _using(self) -> list[Message]:
        """The replies for which a tool applied one of the facts, even if no card came of it."""
        if not self.facts:
            return []
        own = Explanation.objects.filter(client_id=self.clues.client_id)
        using = own.alias(words=words.EXPLANATION_WORDS, facts=words.USED_FACTS).filter(
            Q(*(Q(facts__contains=[pk]) for pk in self.facts), _connector=Q.OR),
            words=words.any_of(("fact", str(pk)) for pk in self.facts),
        )
        return [each.reply for each in using.select_related("reply").defer("sections")]

    def _spared(self, messages: list[Message]) -> dict[int, set[int]]:
        """In each message, the positions of the words behind the memories that stay."""
        spared: dict[int, set[int]] = defaultdict(set)
        texts = {each.pk: each.text for each in messages if self.spares_sources}
        statements = Statement.objects.filter(message__in=texts)
        episodes = Episode.objects.filter(sources__in=texts).exclude(pk__in=self.episodes)
        for pk, quote in [
            *statements.exclude(pk__in=self.unspared_statements).values_list("message", "quote"),
            *episodes.values_list("sources", "quote"),
        ]:
            spared[pk] |= span_of(quote, texts[pk])
        return spared

    def _edited(self, message: Message, echoes: bool, spared: set[int]) -> dict[str, Any]:
        edit = self.clues.blank_echoes if echoes else self.clues.blank_names
        cut = self.cuts.get(message.pk, set()) | (self.clues.named_at(message.text) - spared)
        text = edit(message.text) if echoes else blank_at(message.text, cut)
        return {
            "text": text,
            "digest": self.clues.blank_names(message.digest),
            "cards": self.cards(message.cards, edit),
            **{
                name: [edit(requote(each, message.text, cut)) for each in getattr(message, name)]
                for name in ("withheld", "undone")
            },
        }

    def _drop_search_phrases(self, rewritten: list[int]) -> None:
        """Those of a changed message may restate what it lost, in any words."""
        own = SearchPhrases.objects.filter(message__client=self.clues.client_id)
        suspects = own.filter(text__iregex=self._beginnings) if self._beginnings else []
        naming = [each.pk for each in suspects if self.clues.named_in(each.text)]
        own.filter(Q(message__in=rewritten) | Q(pk__in=naming)).delete()

    @cached_property
    def _beginnings(self) -> str:
        """A pattern that finds every text which could name what is forgotten."""
        groups = self.clues.search_words
        return "|".join(start for group in groups for start in words.beginnings(group[-1]))

    def _conversations(self) -> Iterable[Conversation]:
        wanted = Q(pk__in={each.conversation_id for each in self.edits} | self._made_from)
        for column in ("summary", "running_summary", "state_text") if self._beginnings else ():
            wanted |= Q(**{f"{column}__regex": self._beginnings})
        own = Conversation.objects.filter(client_id=self.clues.client_id)
        return own.alias(state_text=Cast("state", TextField())).filter(wanted)

    def _scrub_conversation(self, conversation: Conversation, copies: dict[str, str]) -> None:
        is_derived = conversation.pk in self._made_from
        edit = self.clues.blank_echoes if is_derived else self.clues.blank_names
        keys = set(self.facts.values()) if is_derived else set()
        state = {}
        for name, value in conversation.state.items():
            if isinstance(value, dict):
                value = {k: v for k, v in value.items() if k not in keys and edit(k) == k}
            if all(edit(text) == text for text in _strings(value)):
                state[name] = value
        summaries = {name: getattr(conversation, name) for name in ("summary", "running_summary")}
        for old, new in copies.items() if is_derived else ():
            summaries = {name: text.replace(old, new) for name, text in summaries.items()}
        update(conversation, state=state, **{name: edit(text) for name, text in summaries.items()})

    def _explanations(self, rewritten: Iterable[tuple[str, str]]) -> Iterable[Explanation]:
        """Those of the echoing replies, and those that have words which were taken out."""
        removed = (set(words_of(old)) - set(words_of(new)) for old, new in rewritten)
        groups = {
            *map(tuple, self.clues.search_words),
            *(tuple(sorted(sorted(each), key=len)[-3:]) for each in removed if each),
            *(
                (name, str(pk))
                for pk, key in self.facts.items()
                for name in ("fact", *words_of(key)[:1])
            ),
            *(("episode", str(pk)) for pk in self.episodes),
        }
        own = Explanation.objects.filter(client_id=self.clues.client_id).select_related("reply")
        wanted = Q(pk__in=self._echoing) | (Q(words=words.any_of(groups)) if groups else Q())
        return own.alias(words=words.EXPLANATION_WORDS).filter(wanted)

    def _without_links(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: self._without_links(value) for key, value in data.items()}
        if not isinstance(data, list):
            return data
        return [self._without_links(item) for item in data if not self._is_gone(item)]

    def _is_gone(self, item: Any) -> bool:
        return isinstance(item, dict) and (
            item.get("fact_id") in self.facts or item.get("episode_id") in self.episodes
        )


def requote(quote: str, text: str, cut: set[int]) -> str:
    """A quote from a message, as it reads once those positions of the message are blanked."""
    span = span_of(quote, text)
    if not span & cut:
        return quote
    start, end = min(span), max(span) + 1
    hidden = cut | (set(range(start, end)) - span)  # What the quote had already left out.
    return blank_at(text[start:end], {at - start for at in hidden})


def settle_cards(conversation_id: int, match: Card, action: str) -> None:
    """Replace the cards that have these fields with one that only says what became of them."""
    settled = {"type": "memory", "action": action, "text": ""}
    for reply in Message.objects.filter(conversation=conversation_id, cards__contains=[match]):
        update(reply, cards=[settled if match.items() <= c.items() else c for c in reply.cards])


def changes(row: Model, values: dict[str, Any]) -> list[str]:
    return [name for name, value in values.items() if getattr(row, name) != value]


def update(row: Model, **values: Any) -> bool:
    changed = changes(row, values)
    for name in changed:
        setattr(row, name, values[name])
    row.save(update_fields=changed)
    return bool(changed)


def _replies_to(message: Message) -> list[Message]:
    later = Message.objects.filter(conversation=message.conversation_id, pk__gt=message.pk)
    return list(takewhile(lambda each: each.role == Message.Role.ASSISTANT, later[:REPLIES]))


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _strings(each)
    elif isinstance(data, str | int | float):
        yield str(data)

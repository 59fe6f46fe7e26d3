"""Checks proposals against the client's own words, and stores what passes, as it was given.

Extraction and the `remember` tool both come this way.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta

from django.core.exceptions import ValidationError
from django.utils import timezone

from memory import episodes, facts, llm, vocabulary
from memory.extraction import checks
from memory.extraction.schema import Proposal
from memory.language import subjects
from memory.language.text import overlap, sentences
from memory.models import Episode, Fact, Message, Profile, Statement
from memory.privacy.blanking import span_of
from memory.privacy.gate import Barred, Refused, clean_wording
from memory.sources import Source

Stored = Statement | Episode


class Intake:
    """One reading of some messages. A refusal is a `ValidationError`, worded for the model."""

    def __init__(
        self, messages: list[Message], profile: Profile, began: datetime | None = None
    ) -> None:
        """What was stored from these messages before `began` is an earlier reading's."""
        self.messages = [each for each in messages if not each.private]
        self.profile, self.began = profile, began or timezone.now()

    def repeats(self, proposals: Sequence[Proposal]) -> list[Stored | None]:
        """For each proposal, what an earlier reading stored from the same words, if anything.

        The source decides that, however differently the two are worded. Each earlier memory
        accounts for one proposal, so a second wish in the same sentence is still new. Wording only
        ranks which goes with which.
        """
        pairs = [
            (overlap(proposal.value or proposal.content, _wording(earlier)), index, earlier)
            for index, proposal in enumerate(proposals)
            for earlier in self._from_the_same_words(proposal)
        ]
        found: list[Stored | None] = [None] * len(proposals)
        for _alike, index, earlier in sorted(pairs, key=lambda pair: -pair[0]):
            if found[index] is None and earlier not in found:
                found[index] = earlier
        return found

    def accept(self, proposal: Proposal, repeats: Stored | None = None) -> Stored:
        found = checks.locate(proposal.quote, self.messages)
        if found is None or checks.says_nothing(found[1], found[0]):
            raise ValidationError("Not saved: the quote must be the client's own words, verbatim.")
        message, quote = found
        span = span_of(quote, message.text)
        # An episode retells its whole sentence, whichever part of it is quoted.
        told = (
            span_of(_around(quote, message), message.text) if proposal.type == "episode" else span
        )
        if any((span | told) & span_of(undone, message.text) for undone in message.undone):
            raise Barred("Not saved: the client has undone what was saved from these words.")
        is_prose = isinstance(vocabulary.lookup(proposal.key).kind, vocabulary.Prose)
        is_withheld = any(span & span_of(each, message.text) for each in message.withheld)
        # A model can part a wish from its medical reason. Plain code cannot.
        if is_prose and is_withheld and not (self.profile.health_consent or llm.available()):
            raise Refused("Not saved: health details need the client's consent.")
        source = Source.said(message, quote)
        if proposal.type == "episode":
            return repeats or self._episode(proposal, message, source)
        if proposal.action == "retract":
            return self._retraction(proposal, message, source)
        return self._statement(proposal, message, source, repeats)

    def rehearse(self, proposal: Proposal) -> None:
        """Read the texts that `accept` will judge by their meaning. It stores nothing."""
        if not (found := checks.locate(proposal.quote, self.messages)):
            return
        message, quote = found
        for text in (quote, proposal.content, proposal.value):
            clean_wording(self.profile, text)
        with suppress(ValidationError):
            claim = proposal.content
            if proposal.type == "fact":
                kind = vocabulary.require(proposal.key or vocabulary.NOTE.name).kind
                old = proposal.action == "retract" and self.live_fact(proposal.replaces)
                claim += f" {old.shown if old else kind.show(kind.clean(proposal.value or claim))}"
            self._require_support(claim, message, Source.said(message, quote))

    def live_fact(self, pk: int) -> Fact | None:
        return Fact.objects.filter(client=self.profile.pk, pk=pk).live().first()

    def _from_the_same_words(self, proposal: Proposal) -> list[Stored]:
        found = checks.locate(proposal.quote, self.messages)
        if found is None or proposal.action == "retract":
            return []
        message, quote = found
        earlier: list[Stored]
        if proposal.type == "episode":
            earlier = list(message.episodes.filter(stored_at__lt=self.began))
        else:
            said = message.statements.filter(
                key=proposal.key or vocabulary.NOTE.name, retracts=False, stored_at__lt=self.began
            )
            earlier = [each for each in said.exclude(item="") if _could_be(each, proposal)]
        span = span_of(quote, message.text)
        return [each for each in earlier if span & span_of(each.quote, message.text)]

    def _episode(self, proposal: Proposal, message: Message, source: Source) -> Episode:
        today, sentence = self.profile.local(source.at).date(), _around(source.quote, message)
        self._require_support(proposal.content, message, source)
        day = checks.day_of(source.quote, today, proposal.date) or checks.day_of(
            sentence, today, proposal.date
        )
        episode = episodes.add(
            message.client_id,
            checks.pin_days(proposal.content, today, day) if day else proposal.content,
            source=source,
            importance=proposal.importance,
            happened_on=day,
        )
        if episode is None:
            raise Refused("Not saved: this may not be kept.")
        return episode

    def _retraction(self, proposal: Proposal, message: Message, source: Source) -> Statement:
        if fact := self.live_fact(proposal.replaces):
            self._require_support(f"{proposal.content} {fact.shown}", message, source)
            return facts.retract(fact, source=source)
        key = vocabulary.require(proposal.key or vocabulary.NOTE.name)
        value = key.kind.clean(proposal.value) if proposal.value or key.many else None
        if value is not None and not key.kind.mentioned(value, message.text):
            self._require_support(f"{proposal.content} {key.kind.show(value)}", message, source)
        subject = self._subject(proposal, key, value, message, source)
        slot = {"subject": subjects.canonical(subject), "key": key.name}
        known = Fact.objects.filter(
            client=self.profile.pk, item=facts.item_of(key.name, value), **slot
        )
        if isinstance(key.kind, vocabulary.Prose) and not known.exists():
            raise ValidationError("Nothing was retracted: no note has that wording.")
        return facts.state(
            self.profile.pk, key.name, value, source=source, subject=subject, retracts=True
        )

    def _statement(
        self, proposal: Proposal, message: Message, source: Source, repeats: Stored | None
    ) -> Statement:
        key = vocabulary.require(proposal.key or vocabulary.NOTE.name)
        is_prose = isinstance(key.kind, vocabulary.Prose)
        said_at = self.profile.local(source.at)
        value = key.kind.clean(proposal.value or (proposal.content if is_prose else ""))
        if not key.kind.mentioned(value, message.text):
            refers = key.by_reference and checks.named_earlier(key.kind, value, message)
            if key.kind.literal and not is_prose and not refers:
                raise ValidationError("Not saved: the client's message does not state that value.")
            self._require_support(f"{proposal.content} {key.kind.show(value)}", message, source)
        subject, text = self._subject(proposal, key, value, message, source), proposal.content

        day = None if key.rolling else checks.last_day(message.text, said_at.date(), proposal.date)
        expires_at = None
        if day:
            expires_at = datetime.combine(day + timedelta(days=1), time.min, said_at.tzinfo)
            text = checks.pin_days(text, said_at.date(), day)
            value = checks.pin_days(value, said_at.date(), day) if is_prose else value
        if isinstance(repeats, Statement):  # It is stated again only for the sake of `replaces`.
            value, subject = repeats.value, repeats.subject
        return facts.state(
            self.profile.pk,
            key.name,
            value,
            source=source,
            subject=subject,
            text=text,
            importance=proposal.importance,
            expires_at=expires_at,
            replaces=self.live_fact(proposal.replaces),
        )

    def _subject(
        self,
        proposal: Proposal,
        key: vocabulary.Key,
        value: object,
        message: Message,
        source: Source,
    ) -> str:
        """Also refuses what holds for one occasion only."""
        is_prose = isinstance(key.kind, vocabulary.Prose)
        phrases = [] if value is None else key.kind.phrases(value)
        stating = checks.stating_clauses(source.quote, message, phrases)
        if proposal.action == "once" or (not is_prose and checks.is_one_off(stating, message.text)):
            raise ValidationError("Not saved: it holds for this occasion only.")
        is_own = subjects.FIRST_PERSON.search(source.quote) and not subjects.named_in(source.quote)
        return (
            proposal.subject if is_prose or is_own else checks.subject_of(stating, proposal.subject)
        )

    def _require_support(self, claim: str, message: Message, source: Source) -> None:
        """By the client's sentence, or by the question or the offers that it answers."""
        sentence = _around(source.quote, message)
        if checks.supports(sentence, claim):
            return
        answered = "" if sentence.endswith("?") else checks.prompting(message)
        if not (answered and checks.supports(answered, claim)):
            raise ValidationError("Not saved: the quote does not say that.")


def _could_be(earlier: Statement, proposal: Proposal) -> bool:
    """A person may be called "son" once and "Tom" the next time. Two names are never one item."""
    is_own = subjects.canonical(proposal.subject) == subjects.SELF
    is_prose = isinstance(earlier.definition.kind, vocabulary.Prose)
    return is_own == (earlier.subject == subjects.SELF) and (
        is_prose or overlap(earlier.shown, proposal.value) == 1
    )


def _wording(earlier: Stored) -> str:
    return earlier.text if isinstance(earlier, Episode) else earlier.shown


def _around(quote: str, message: Message) -> str:
    return " ".join(each for each in sentences(message.text) if quote in each) or quote

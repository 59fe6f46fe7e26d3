"""Turns one proposal into a memory, if it passes. The `remember` tool comes this way too."""

from datetime import datetime, time, timedelta

from django.core.exceptions import ValidationError

from memory import episodes, facts, vocabulary
from memory.extraction import checks
from memory.extraction.schema import Proposal
from memory.models import Episode, Fact, Message, Profile
from memory.sources import Source
from memory.text import roots, sentences


def accept(proposal: Proposal, messages: list[Message], profile: Profile) -> Fact | Episode | None:
    """Raises `ValidationError` with the reason for a refusal, worded for the model."""
    found = checks.locate(proposal.quote, [each for each in messages if not each.private])
    if found is None:
        raise ValidationError("Not saved: the quote must be the client's own words, verbatim.")
    message, quote = found
    said_at = profile.local(message.said_at)
    around = " ".join(each for each in sentences(message.text) if quote in each) or quote
    day = checks.day_of(quote, said_at.date(), proposal.date)
    content = checks.pin_days(proposal.content, said_at.date())
    source = Source.said(message, quote)

    if proposal.type == "episode":
        if not checks.supports(around, proposal.content):
            raise ValidationError("Not saved: the quote does not say that.")
        day = day or checks.day_of(around, said_at.date(), proposal.date)
        return episodes.add(
            profile.pk, content, source=source, importance=proposal.importance, happened_on=day
        )

    key = vocabulary.require(proposal.key or vocabulary.NOTE.name)
    prose = isinstance(key.kind, vocabulary.Prose)
    retracts = proposal.action == "retract"
    raw = checks.pin_days(proposal.value, said_at.date()) or content if prose else proposal.value
    value = key.kind.clean(raw) if raw or not retracts else None
    phrases = [] if value is None else key.kind.phrases(value)

    if value is not None and not key.kind.mentioned(value, message.text):
        claim = f"{proposal.content} {key.kind.show(value)}"
        exact = key.kind.literal and not prose and not retracts
        if exact or not checks.supports(around, claim):
            raise ValidationError("Not saved: the client's message does not state that value.")
    stating = checks.stating_clauses(quote, message, phrases)
    if proposal.action == "once" or (not prose and checks.is_one_off(stating, message.text)):
        raise ValidationError("Not saved: it holds for this occasion only.")

    # Only a plan runs out: "I moved to Sochi yesterday" and "vegan from today" do not.
    dated = day and (prose or proposal.date) and not key.rolling and not key.sensitive
    expires_at = None
    if day and dated and day >= said_at.date():
        expires_at = datetime.combine(day + timedelta(days=1), time.min, said_at.tzinfo)
    if prose and key.many:
        value = _earlier_wording(message, key.name, str(value))
    return facts.record(
        profile.pk,
        key.name,
        value,
        source=source,
        subject=proposal.subject if prose else checks.subject_of(stating, proposal.subject),
        text=content,
        importance=proposal.importance,
        expires_at=expires_at,
        retracts=retracts,
    )


def _earlier_wording(message: Message, key: str, value: str) -> str:
    """A message that is read twice is worded differently each time, and is still one note."""
    new = set(roots(value))
    for statement in message.statements.filter(key=key):
        old = set(roots(statement.shown))
        if len(new & old) > min(len(new), len(old)) * 0.6:
            return statement.shown
    return value

"""Turns proposals into memories, if they pass. The `remember` tool comes this way too."""

import logging
from datetime import datetime, time, timedelta
from itertools import filterfalse

from django.core.exceptions import ValidationError

from memory import episodes, facts, vocabulary
from memory.extraction import checks
from memory.extraction.schema import Extraction, Proposal
from memory.language.text import clauses, overlap, sentences
from memory.models import Episode, Fact, Message, Profile
from memory.privacy import health, tombstones
from memory.privacy.gate import clean_wording
from memory.sources import Source

logger = logging.getLogger(__name__)

NOTES_AND_EPISODES = 3


def accept_all(extraction: Extraction, messages: list[Message], profile: Profile) -> str:
    """Store every fact and the best few of the rest. Returns the summary as it may be kept."""
    proposed = extraction.extracted_memories
    unconsented = tombstones.Sieve(profile.pk)
    for each in proposed:
        if vocabulary.lookup(each.key).sensitive and not profile.health_consent:
            unconsented.learn([each.quote, each.value])
    health.withhold(messages, unconsented.finds)

    for each in filterfalse(_is_loose, proposed):
        if not unconsented.finds(each.value):
            if unconsented.finds(each.quote):  # "I have diabetes and I am vegan"
                each.quote = next(filterfalse(unconsented.finds, clauses(each.quote)), "")
            each.content = unconsented.blank(each.content)
            _try(each, messages, profile)
    kept = 0
    for each in sorted(filter(_is_loose, proposed), key=lambda each: -each.importance):
        if kept < NOTES_AND_EPISODES and not unconsented.finds(each.content):
            kept += _try(each, messages, profile)

    summary = extraction.summary if profile.health_consent else health.without(extraction.summary)
    forgotten = tombstones.since(profile.pk, messages[0].conversation.started_at)
    return clean_wording(profile, forgotten.blank(unconsented.blank(summary)))


def accept(proposal: Proposal, messages: list[Message], profile: Profile) -> Fact | Episode | None:
    """Raises `ValidationError` with the reason for a refusal, worded for the model."""
    found = checks.locate(proposal.quote, [each for each in messages if not each.private])
    if found is None:
        raise ValidationError("Not saved: the quote must be the client's own words, verbatim.")
    message, quote = found
    store = _episode if proposal.type == "episode" else _fact
    return store(proposal, message, quote, profile.local(message.said_at))


def _episode(proposal: Proposal, message: Message, quote: str, said_at: datetime) -> Episode | None:
    today, sentence = said_at.date(), _around(quote, message)
    if not checks.supports(sentence, proposal.content):
        raise ValidationError("Not saved: the quote does not say that.")
    return episodes.add(
        message.client_id,
        checks.pin_days(proposal.content, today),
        source=Source.said(message, quote),
        importance=proposal.importance,
        happened_on=checks.day_of(quote, today, proposal.date)
        or checks.day_of(sentence, today, proposal.date),
    )


def _fact(proposal: Proposal, message: Message, quote: str, said_at: datetime) -> Fact | None:
    key = vocabulary.require(proposal.key or vocabulary.NOTE.name)
    is_prose, retracts = isinstance(key.kind, vocabulary.Prose), proposal.action == "retract"
    raw = proposal.value
    if is_prose:
        raw = _earlier_wording(
            checks.pin_days(raw or proposal.content, said_at.date()), key, message
        )
    value = key.kind.clean(raw) if raw or not retracts else None

    if value is not None and not key.kind.mentioned(value, message.text):
        must_be_named = key.kind.literal and not is_prose and not retracts
        claim = f"{proposal.content} {key.kind.show(value)}"
        if must_be_named or not checks.supports(_around(quote, message), claim):
            raise ValidationError("Not saved: the client's message does not state that value.")
    stating = checks.stating_clauses(
        quote, message, [] if value is None else key.kind.phrases(value)
    )
    if proposal.action == "once" or (not is_prose and checks.is_one_off(stating, message.text)):
        raise ValidationError("Not saved: it holds for this occasion only.")

    return facts.record(
        message.client_id,
        key.name,
        value,
        source=Source.said(message, quote),
        subject=proposal.subject if is_prose else checks.subject_of(stating, proposal.subject),
        text=checks.pin_days(proposal.content, said_at.date()),
        importance=proposal.importance,
        expires_at=_expiry(proposal, key, quote, said_at),
        retracts=retracts,
    )


def _expiry(
    proposal: Proposal, key: vocabulary.Key, quote: str, said_at: datetime
) -> datetime | None:
    """Only a plan runs out. "I moved to Sochi yesterday" and "vegan from today" do not."""
    is_plan = key.name == vocabulary.NOTE.name or (proposal.date and not key.rolling)
    day = checks.day_of(quote, said_at.date(), proposal.date)
    if not (is_plan and day and day >= said_at.date()):
        return None
    return datetime.combine(day + timedelta(days=1), time.min, said_at.tzinfo)


def _earlier_wording(text: str, key: vocabulary.Key, message: Message) -> str:
    """A message that is read twice may be worded differently each time, and is still one note."""
    earlier = (each.shown for each in message.statements.filter(key=key.name) if key.many)
    return next((each for each in earlier if overlap(each, text) == 1), text)


def _around(quote: str, message: Message) -> str:
    return " ".join(each for each in sentences(message.text) if quote in each) or quote


def _is_loose(proposal: Proposal) -> bool:
    return proposal.type == "episode" or proposal.key in {"", vocabulary.NOTE.name}


def _try(proposal: Proposal, messages: list[Message], profile: Profile) -> bool:
    try:
        return accept(proposal, messages, profile) is not None
    except ValidationError as refusal:
        logger.info("A proposed %s was refused. %s", proposal.type, refusal.messages[0])
        return False

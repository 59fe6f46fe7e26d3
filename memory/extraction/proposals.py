"""Stores what an extractor proposed for a batch of messages."""

import logging
from itertools import filterfalse

from django.core.exceptions import ValidationError

from memory import vocabulary
from memory.extraction import phrases
from memory.extraction.intake import Intake, Stored
from memory.extraction.schema import Extraction, Proposal
from memory.language.text import clauses
from memory.models import Message, Profile
from memory.privacy import health, tombstones
from memory.privacy.clues import SHARE_OF_WORDS, Clues
from memory.privacy.gate import Barred, clean_wording

logger = logging.getLogger(__name__)

EPISODES = 3  # Of one batch. A standing wish is never capped.


def rehearse(extraction: Extraction, messages: list[Message], profile: Profile) -> None:
    """Read the texts that `accept_all` will judge by their meaning. It stores nothing."""
    intake = Intake(messages, profile)
    clean_wording(profile, extraction.summary)
    for proposal in extraction.extracted_memories:
        intake.rehearse(proposal)
        phrases.wording(proposal, profile)


def accept_all(extraction: Extraction, messages: list[Message], profile: Profile) -> str:
    """Store every fact and the best few episodes. Returns the summary as it may be kept."""
    unconsented = _withhold_health(extraction.extracted_memories, messages, profile)
    proposed = [each for each in extraction.extracted_memories if _clear_of(unconsented, each)]
    # Typed facts go first: one that turns out to be forgotten blanks its words for the rest.
    proposed.sort(
        key=lambda each: (_is_free_text(each), each.type == "episode" and 11 - each.importance)
    )

    intake, barred, kept_episodes = Intake(messages, profile), Clues(profile.pk), 0
    for proposal, repeats in zip(proposed, intake.repeats(proposed), strict=True):
        if proposal.type == "episode" and kept_episodes == EPISODES:
            continue
        stored = _try(intake, proposal, repeats, barred)
        kept_episodes += proposal.type == "episode" and stored

    summary = extraction.summary if profile.health_consent else health.without(extraction.summary)
    forgotten = tombstones.Forgotten(profile.pk, messages[0].conversation.started_at)
    summary = barred.blank_echoes(forgotten.blank_names(unconsented.blank(summary)))
    return clean_wording(profile, summary)


def _withhold_health(
    proposed: list[Proposal], messages: list[Message], profile: Profile
) -> tombstones.Sieve:
    """Without consent, what the extractor calls a health detail is kept out of everything."""
    unconsented = tombstones.Sieve(profile.pk)
    for each in proposed:
        if vocabulary.lookup(each.key).sensitive and not profile.health_consent:
            unconsented.learn([each.quote, each.value])
    health.withhold(messages, unconsented.finds)
    return unconsented


def _clear_of(unconsented: tombstones.Sieve, proposal: Proposal) -> bool:
    """A typed fact can be parted from a health detail: "I have diabetes and I am vegan"."""
    proposal.search = list(filterfalse(unconsented.finds, proposal.search))
    if _is_free_text(proposal):
        return not (unconsented.finds(proposal.content) or unconsented.finds(proposal.value))
    if unconsented.finds(proposal.quote):
        proposal.quote = next(filterfalse(unconsented.finds, clauses(proposal.quote)), "")
    proposal.content = unconsented.blank(proposal.content)
    return not unconsented.finds(proposal.value)


def _is_free_text(proposal: Proposal) -> bool:
    return proposal.type == "episode" or proposal.key in {"", vocabulary.NOTE.name}


def _try(intake: Intake, proposal: Proposal, repeats: Stored | None, barred: Clues) -> bool:
    try:
        phrases.keep(proposal, intake.accept(proposal, repeats), intake.profile)
    except ValidationError as refusal:
        logger.info("A proposed %s was refused. %s", proposal.type, refusal.messages[0])
        if isinstance(refusal, Barred):
            barred.add_echo(proposal.quote, SHARE_OF_WORDS)
            barred.add_echo(proposal.value)
        return False
    return True

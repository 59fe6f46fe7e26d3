"""Folds the messages that leave the window into a running summary.

The window grows to ten messages and is then cut back to six in one step. A window that slid every
turn would change the prompt's prefix every turn, and nothing after the facts would ever be cached.
"""

import logging
from itertools import takewhile

from django.db.models import F

from memory import llm
from memory.conf import options
from memory.extraction import schedule
from memory.language.text import is_small_talk, storable
from memory.llm import prompts, tokens
from memory.models import Conversation, Message
from memory.privacy import health
from memory.privacy.gate import locked
from memory.privacy.tombstones import Forgotten

logger = logging.getLogger(__name__)

WINDOW_MAX = 10
WINDOW_MIN = 6
STEP = 30  # Messages at most in one call, when summaries have fallen behind.


def fold(conversation_id: int) -> None:
    """One step. If it fails or comes back empty, the old summary and the window both stay."""
    # In one query, so that the summary is no older than the revision.
    row = Conversation.objects.annotate(revision=F("client__memory_profile__revision"))
    if not (conversation := row.filter(pk=conversation_id).first()):
        return
    waiting = _unsummarised(conversation)
    if len(waiting) <= WINDOW_MAX:
        return
    leaving = waiting[:-WINDOW_MIN]
    try:
        summary = (
            _by_model(conversation, leaving) if llm.available() else _digest(conversation, leaving)
        )
    except llm.ModelError as error:
        logger.warning("Conversation %s was not summarised: %s", conversation_id, error.kind)
        return

    with locked(conversation.client_id, summary) as profile:
        summary = Forgotten(profile.pk, conversation.started_at).blank_names(storable(summary))
        if not profile.health_consent:
            summary = health.without(summary)
        unchanged = Conversation.objects.filter(
            pk=conversation_id, summarised_to=conversation.summarised_to
        )
        if summary and profile.revision == conversation.revision:
            unchanged.update(running_summary=summary, summarised_to=leaving[-1].pk)
            if conversation.extracted_to < leaving[-1].pk:  # Nothing leaves the window unread.
                schedule.request(conversation)


def _unsummarised(conversation: Conversation) -> list[Message]:
    later = conversation.messages.filter(pk__gt=conversation.summarised_to)
    return list(takewhile(lambda message: not message.pending, later[: STEP + WINDOW_MIN]))


def _by_model(conversation: Conversation, leaving: list[Message]) -> str:
    lines = [
        f"{message.role}: {tokens.truncate(message.unwithheld_text, 1500)}" for message in leaving
    ]
    parts = [
        prompts.fence("summary", conversation.running_summary or "None yet."),
        prompts.fence("transcript", "\n".join(lines)),
    ]
    summary = llm.complete(
        system=prompts.read("summary"),
        user="\n".join(parts),
        purpose="summary",
        client_id=conversation.client_id,
    )
    return tokens.truncate(summary, options().BUDGET.summary)


def _digest(conversation: Conversation, leaving: list[Message]) -> str:
    """Without a model: the client's latest words, for as far back as the budget reaches."""
    said = [each.unwithheld_text for each in leaving if each.role == Message.Role.USER]
    lines = conversation.running_summary.splitlines()
    lines += [
        tokens.truncate(" ".join(text.split()), 60) for text in said if not is_small_talk(text)
    ]
    while lines and tokens.estimate(lines) > 0.8 * options().BUDGET.summary:
        del lines[0]
    return "\n".join(lines) or "…"

"""The work that follows a reply: storing it safely, explaining it, and queuing what comes next."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

from memory import transcripts
from memory.context.prompt import Prompt
from memory.extraction import schedule
from memory.jobs import enqueue
from memory.language.text import storable
from memory.models import Conversation, Episode, Explanation, Fact, Message, Profile
from memory.privacy.blanking import BLANK, everywhere
from memory.privacy.redaction import redact
from memory.privacy.scrubbing import Scrub
from memory.privacy.tombstones import Forgotten


@transaction.atomic(savepoint=False)
def store(message: Message, reply: Message, text: str, *, is_screened: bool = False) -> None:
    """Save a reply without secrets, and without what was forgotten while it was being written."""
    profile = Profile.objects.lock(message.client_id)
    transcripts.check_exists(message.conversation_id)
    reply.said_at = timezone.now()
    transcripts.set_text(reply, text.strip(), profile)
    is_blank = not (reply.text or reply.cards or reply.digest)
    if not is_blank and (forgotten := Forgotten(profile.pk, message.said_at)).anything:
        transcripts.set_text(reply, forgotten.blank_echoes(reply.text), profile)
        reply.digest = forgotten.blank_names(reply.digest)
        reply.cards = _scrub_for(reply.cards, forgotten).cards(reply.cards, forgotten.blank_echoes)
    reply.save()
    if not reply.pending:
        _follow(message, reply, is_screened)


def explain(
    message: Message,
    reply: Message,
    prompt: Prompt,
    tool_calls: Sequence[dict[str, Any]],
    timings: dict[str, int],
) -> None:
    """Keep what the reply was made from. The caller holds the client's lock."""
    explanation = Explanation(
        reply=reply,
        client_id=reply.client_id,
        sections=[section.record() for section in prompt.sections],
        tool_calls=everywhere(list(tool_calls), lambda text: redact(storable(text)).text),
        timings=timings,
    )
    Explanation.objects.bulk_create(
        [explanation],
        update_conflicts=True,
        unique_fields=["reply"],
        update_fields=["at", "sections", "tool_calls", "timings"],
    )
    forgotten = Forgotten(reply.client_id, message.said_at)
    if forgotten.anything:
        now = Message.objects.in_bulk(_cited(explanation.sections, "message_id"))
        rewritten = {
            pk: (item.text, now[pk].text)
            for section in prompt.sections
            for item in section.items
            if (pk := item.message_id or 0) in now and BLANK in now[pk].text
        }
        scrub = _scrub_for(explanation.sections, forgotten)
        scrub.scrub_explanation(explanation, rewritten, echoes=True)


def _scrub_for(data: Any, forgotten: Forgotten) -> Scrub:
    """Of the facts and episodes that the data cites, those that no longer exist."""
    facts, episodes = _cited(data, "fact_id"), _cited(data, "episode_id")
    facts -= set(Fact.objects.filter(pk__in=facts).values_list("pk", flat=True))
    episodes -= set(Episode.objects.filter(pk__in=episodes).values_list("pk", flat=True))
    return Scrub(forgotten.clues, facts=dict.fromkeys(facts, ""), episodes=episodes)


def _cited(data: Any, name: str) -> set[int]:
    if isinstance(data, dict):
        return ({data[name]} if data.get(name) else set()) | _cited(list(data.values()), name)
    return {pk for each in data for pk in _cited(each, name)} if isinstance(data, list) else set()


def _follow(message: Message, reply: Message, is_screened: bool) -> None:
    """Index the pair and summarise. A conversation that ended meanwhile is now extracted."""
    conversation = Conversation.objects.filter(pk=reply.conversation_id)
    is_open = conversation.filter(status=Conversation.Status.OPEN).update(active_at=reply.said_at)
    digest, pair = "memory.tasks.conversations.digest_turn", [message.pk, reply.pk]
    # If this task is lost, extraction indexes the pair.
    enqueue(digest, reply.conversation_id, pair, is_screened, owner=reply.client_id)
    if not is_open and conversation.update(active_at=reply.said_at):
        schedule.request(conversation.get())

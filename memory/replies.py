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
from memory.models import Conversation, Explanation, Message, Profile
from memory.privacy import tombstones
from memory.privacy.blanking import everywhere
from memory.privacy.redaction import redact
from memory.rights import scrubbing


@transaction.atomic
def store(message: Message, reply: Message, text: str) -> None:
    """Save a reply without secrets, and without what was forgotten while it was being written."""
    profile = Profile.objects.lock(message.client_id)
    reply.said_at = timezone.now()
    transcripts.set_text(reply, text.strip(), profile)
    reply.save()
    forgotten = tombstones.since(profile.pk, message.said_at)
    if forgotten.fingerprints:
        scrubbing.scrub_message(reply, forgotten.blank)
    if not reply.pending:
        _follow(message, reply)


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
    explanation.save()
    forgotten = tombstones.since(reply.client_id, message.said_at)
    if forgotten.fingerprints:
        scrubbing.scrub_explanation(explanation, forgotten.blank)


def _follow(message: Message, reply: Message) -> None:
    """Index the pair and summarise. A conversation that ended meanwhile is now extracted."""
    conversation = Conversation.objects.filter(pk=reply.conversation_id)
    conversation.update(active_at=reply.said_at)
    enqueue("memory.tasks.conversations.digest_turn", reply.conversation_id, [message.pk, reply.pk])
    if ended := conversation.exclude(status=Conversation.Status.OPEN).first():
        schedule.request(ended)

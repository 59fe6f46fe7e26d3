"""A model's marks for what code cannot check."""

import logging
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.utils import timezone
from pydantic import BaseModel

from memory import llm
from memory.models import Conversation, Explanation
from travel.evaluation.models import Score

logger = logging.getLogger(__name__)

LATEST_MESSAGES = 30
SAMPLED_FROM = timedelta(days=7)

Mark = Literal[1, 2, 3, 4, 5]


class Verdict(BaseModel):
    helpfulness: Mark
    tool_use: Mark


def assess(conversation: Conversation) -> Verdict | None:
    try:
        return llm.structured(
            Verdict,
            model=settings.WAYMARK_MODEL,
            system=Path(__file__).with_suffix(".md").read_text("utf-8"),
            user=llm.fence("transcript", "\n".join(_lines(conversation))),
            purpose="judge",
        )
    except llm.ModelError as error:
        logger.warning("Conversation %s was not judged: %s", conversation.pk, error.kind)
        return None


def score_sample(size: int) -> list[Score]:
    """Judge some of the week's real conversations, except any held with personalisation off."""
    recent = Conversation.objects.filter(
        status=Conversation.Status.REMEMBERED,
        imported=False,
        active_at__gte=timezone.now() - SAMPLED_FROM,
        score=None,
    )
    return [
        Score.objects.create(conversation=conversation, **verdict.model_dump())
        for conversation in recent.exclude(messages__private=True).order_by("?")[:size]
        if (verdict := assess(conversation))
    ]


def _lines(conversation: Conversation) -> Iterator[str]:
    explained = Explanation.objects.filter(reply__conversation=conversation).in_bulk()
    for message in list(conversation.messages.reverse()[:LATEST_MESSAGES])[::-1]:
        if explanation := explained.get(message.pk):
            yield f"known: {llm.compact_json([m['text'] for m in explanation.memories_used])}"
            yield from (f"tool: {llm.compact_json(call)}" for call in explanation.tool_calls)
        yield f"{message.role}: {' '.join(message.text.split())}"

"""Keeps the chat in step with what `memory` forgets and learns."""

from datetime import timedelta
from typing import Any

from django.core.cache import cache
from django.db import transaction
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone

from memory import signals
from memory.models import Fact
from travel.agent import trip
from travel.chat import streams, turns
from travel.chat.models import Turn
from travel.handoff import services as handoff
from travel.locks import lock_client
from travel.notices import sending
from travel.notices.models import Topic
from travel.reference import complaints


@receiver(signals.before_deleting)
def hold_turns_and_orders(client_id: int, **kwargs: Any) -> None:
    lock_client(client_id)


@receiver([signals.forgotten, signals.erased])
def drop_streams(client_id: int, **kwargs: Any) -> None:
    recent = timezone.now() - timedelta(seconds=streams.KEPT_SECONDS + streams.LONGEST_WAIT)
    streamed = list(Turn.objects.filter(conversation__client=client_id, alive_at__gt=recent))
    transaction.on_commit(lambda: streams.discard(streamed))


@receiver(turns.closed)
def report_failure(turn: Turn, **kwargs: Any) -> None:
    """Once an hour at most: when the model is down, every reply fails."""
    if (turn.status == Turn.Status.FAILED or turn.fallback) and cache.add("reply-failed", 1, 3600):
        sending.tell_staff(Topic.FAILURE, turn.conversation.client, reverse("admin:index"))


@receiver(turns.closed)
def pass_on_to_staff(turn: Turn, **kwargs: Any) -> None:
    if turn.reply.mode == handoff.MODE:
        handoff.pass_on(turn.message)


@receiver(signals.fact_recorded)
def follow_fact(fact: Fact, **kwargs: Any) -> None:
    """Everything that follows from a stored fact."""
    trip.yield_to_correction(fact)
    complaints.propose_warning(fact)

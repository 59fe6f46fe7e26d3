"""Keeps the chat in step with what `memory` forgets and learns."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from memory import signals
from memory.models import Fact
from travel.agent import trip
from travel.chat import streams
from travel.chat.models import Turn
from travel.locks import lock_client
from travel.reference import complaints


@receiver(signals.before_deleting)
def hold_turns_and_orders(client_id: int, **kwargs: Any) -> None:
    lock_client(client_id)


@receiver([signals.forgotten, signals.erased])
def drop_streams(client_id: int, **kwargs: Any) -> None:
    recent = timezone.now() - timedelta(seconds=streams.KEPT_SECONDS + streams.LONGEST_WAIT)
    turns = list(Turn.objects.filter(conversation__client=client_id, alive_at__gt=recent))
    transaction.on_commit(lambda: streams.discard(turns))


@receiver(signals.fact_recorded)
def follow_fact(fact: Fact, **kwargs: Any) -> None:
    """Everything that follows from a stored fact."""
    trip.yield_to_correction(fact)
    complaints.propose_warning(fact)

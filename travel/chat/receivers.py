"""Keeps the chat in step with what `memory` forgets and learns."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from memory import signals
from memory.models import Episode, Fact
from travel.agent import complaints, trip
from travel.chat import streams
from travel.chat.models import Turn


@receiver([signals.forgotten, signals.erased])
def drop_streams(client_id: int, **kwargs: Any) -> None:
    recent = timezone.now() - timedelta(seconds=streams.KEPT_SECONDS + streams.LONGEST_WAIT)
    turns = list(Turn.objects.filter(conversation__client=client_id, alive_at__gt=recent))
    transaction.on_commit(lambda: streams.discard(turns))


@receiver(signals.fact_recorded)
def follow_fact(fact: Fact, **kwargs: Any) -> None:
    trip.yield_to_correction(fact)
    said = fact.statements.last()
    if said and said.message and fact.key in {"avoid_hotel", "last_problem"}:
        complaints.follow(said.message, said.quote)


@receiver(signals.episode_recorded)
def follow_episode(episode: Episode, **kwargs: Any) -> None:
    for message in episode.sources.all():
        complaints.follow(message, episode.quote)

"""A reply on its way from the worker to whoever is watching, through a Redis stream.

The stream is a convenience. If Redis loses it, watchers still learn from PostgreSQL that the turn
has finished, and read the reply there.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import redis
import redis.asyncio
from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import OperationalError, connection

from travel.chat.models import Turn

KEPT_SECONDS = 120
POLL_SECONDS = 2
FRAME_SECONDS = 0.05  # Tokens that come closer together are passed on as one batch.
LONGEST_WAIT = 300
PER_CLIENT = 20  # Open at once in one web process, where each takes a thread.

Event = tuple[str, str]  # text, replace, progress or done; and its data.

_watching: Counter[int] = Counter()


@dataclass
class Progress:
    """The events so far, added up."""

    text: str = ""
    lines: list[str] = field(default_factory=list)

    def add(self, events: Iterable[Event]) -> "Progress":
        for kind, data in events:
            if kind == "progress":
                self.lines.append(data)
            elif kind in {"text", "replace"}:
                self.text = data if kind == "replace" else self.text + data
        return self


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, decode_responses=True, protocol=2)


def publish(turn: Turn, kind: str, data: str = "") -> None:
    with suppress(redis.RedisError), client().pipeline(transaction=False) as pipe:
        pipe.xadd(_key(turn), {kind: data})
        pipe.expire(_key(turn), KEPT_SECONDS)
        pipe.execute()


def so_far(turn: Turn) -> Progress:
    with suppress(redis.RedisError):
        return Progress().add(_events(client().xrange(_key(turn))))
    return Progress()


def discard(turns: Iterable[Turn]) -> None:
    with suppress(redis.RedisError):
        for turn in turns:
            client().delete(_key(turn))


def has_room(client_id: int) -> bool:
    return _watching[client_id] < PER_CLIENT


async def follow(turn: Turn) -> AsyncIterator[list[Event]]:
    """The turn's events from its start, in batches, until it has finished. A batch may be empty.

    Views ask `has_room` first. One that a burst lets past the cap gets no batch at all.
    """
    if not has_room(client_id := turn.conversation.client_id):
        return
    _watching[client_id] += 1
    try:
        async with aclosing(_batches(turn)) as batches:
            async for events in batches:
                yield events
    finally:
        _watching.subtract([client_id])
        if not _watching[client_id]:
            del _watching[client_id]


async def _batches(turn: Turn) -> AsyncGenerator[list[Event], None]:
    position, key = "0", _key(turn)
    # The client's own timeout uses `wait_for`, which in Python 3.11 can swallow the cancellation
    # by which Django says that the watcher has gone.
    async with redis.asyncio.Redis.from_url(
        settings.REDIS_URL, decode_responses=True, protocol=2, socket_timeout=None
    ) as reader:
        give_up = asyncio.get_running_loop().time() + LONGEST_WAIT
        finished = await _has_finished(turn)
        while asyncio.get_running_loop().time() < give_up:
            try:
                async with asyncio.timeout(3 * POLL_SECONDS):
                    found: Any = await reader.xread(
                        {key: position}, block=None if finished else POLL_SECONDS * 1000
                    )
            except (redis.RedisError, TimeoutError):
                found = await asyncio.sleep(POLL_SECONDS, [])
            entries = found[0][1] if found else []
            events = _events(entries)
            yield events
            if finished or ("done", "") in events:
                return
            if entries:
                position = entries[-1][0]
                await asyncio.sleep(FRAME_SECONDS)
            else:
                finished = await _has_finished(turn)


async def wait(turn: Turn) -> None:
    async for _ in follow(turn):
        pass


@sync_to_async
def _has_finished(turn: Turn) -> bool:
    try:
        return not Turn.objects.unfinished().filter(pk=turn.pk).exists()
    except OperationalError:
        return False
    finally:
        connection.close()  # Or the request would hold it for the whole stream.


def _events(entries: Any) -> list[Event]:
    return [event for _, fields in entries for event in fields.items()]


def _key(turn: Turn) -> str:
    return f"waymark:turn:{turn.pk}"

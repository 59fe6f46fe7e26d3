"""The worker's side of a turn: claim it, keep it alive, and store what the agent wrote."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from django.db import DatabaseError, InterfaceError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from opentelemetry import propagate

from memory import Memory
from memory.llm import telemetry
from memory.models import Conversation
from travel.agent import reply
from travel.agent.draft import Abandoned, Draft
from travel.chat import streams, turns
from travel.chat.models import Turn
from travel.locks import lock_client

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 2


def answer_next(conversation_id: int) -> None:
    """Answer the oldest waiting message, unless another worker is busy with this conversation."""
    if not (turn := _claim(conversation_id)):
        return
    about = {"gen_ai.agent.name": "waymark", "gen_ai.conversation.id": str(conversation_id)}
    with (
        translation.override(turn.message.language),
        telemetry.operation("invoke_agent", "waymark", about, propagate.extract(turn.trace)),
        _heartbeat(turn) as lost,
    ):
        try:
            _answer(turn, lost)
        except Abandoned:
            streams.discard([turn] if not Turn.objects.filter(pk=turn.pk).exists() else [])
        except (DatabaseError, InterfaceError):
            logger.warning("Turn %s lost the database, and is left to the sweep.", turn.pk)
        except Exception:
            logger.exception("Turn %s failed.", turn.pk)
            with suppress(Abandoned), _holding(turn):
                turns.close(turn, Turn.Status.FAILED)


@transaction.atomic
def _claim(conversation_id: int) -> Turn | None:
    owner = Conversation.objects.filter(pk=conversation_id).values_list("client", flat=True).first()
    if owner is None:
        return None
    lock_client(owner)
    unfinished = Turn.objects.unfinished().filter(conversation=conversation_id)
    waiting = list(unfinished.select_related("message", "reply", "conversation__client"))
    if not waiting or any(turn.status == Turn.Status.RUNNING for turn in waiting):
        return None
    turn = waiting[0]
    turn.status, turn.attempt, turn.alive_at = Turn.Status.RUNNING, turn.attempt + 1, timezone.now()
    turn.save(update_fields=["status", "attempt", "alive_at"])
    turn.message.conversation = turn.conversation
    return turn


def _answer(turn: Turn, lost: threading.Event) -> None:
    started, waited = time.monotonic(), timezone.now() - turn.queued_at
    timings = {"queue": round(waited.total_seconds() * 1000)}

    def lap(name: str) -> None:
        timings.setdefault(name, round((time.monotonic() - started) * 1000))

    def publish(kind: str, data: str) -> None:
        streams.publish(turn, kind, data)
        if kind == "text":
            lap("first_token")

    memory = Memory(turn.conversation.client)
    caller, revision = memory.caller(turn.message), memory.profile.revision
    draft = Draft(turn.reply_id, publish, partial(_checkpoint, turn), lambda: not lost.is_set())
    if turn.attempt > 1:
        publish("replace", "")
    request, prompt = reply.prepare(caller)
    lap("prompt")
    reply.write(request, prompt, caller, draft)
    lap("total")

    with _holding(turn):
        turn.fallback, turn.empty_searches = draft.fallback[:40], draft.empty_searches
        turn.suggestions = draft.suggestions
        if memory.profile.revision != revision:
            streams.discard([turn])  # It may hold words that were forgotten during the turn.
        made_from = {"prompt": prompt, "tool_calls": draft.tool_calls, "timings": timings}
        turns.close(turn, Turn.Status.DONE, draft.text, **_fields(draft), **made_from)


def _checkpoint(turn: Turn, draft: Draft) -> None:
    with _holding(turn):
        memory = Memory(turn.conversation.client)
        memory.reply(turn.message, draft.text, into=turn.reply, pending=True, **_fields(draft))


def _fields(draft: Draft) -> dict[str, Any]:
    return {"cards": draft.cards, "mode": draft.mode, "digest": "\n".join(draft.digest)}


@contextmanager
def _holding(turn: Turn) -> Iterator[None]:
    """A transaction in which the turn is certain to be still ours."""
    with transaction.atomic():
        if not (lock_client(turn.reply.client_id) and _ours(turn).exists()):
            raise Abandoned
        yield


@contextmanager
def _heartbeat(turn: Turn) -> Iterator[threading.Event]:
    """Tells the sweep that this worker lives, and learns if the turn was stopped or taken away."""
    finished, lost = threading.Event(), threading.Event()

    def beat() -> None:
        while not finished.wait(HEARTBEAT_SECONDS):
            with suppress(DatabaseError, InterfaceError):
                if not _ours(turn).update(alive_at=timezone.now()):
                    lost.set()
            connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield lost
    finally:
        finished.set()


def _ours(turn: Turn) -> QuerySet[Turn]:
    return Turn.objects.filter(pk=turn.pk, status=Turn.Status.RUNNING, attempt=turn.attempt)

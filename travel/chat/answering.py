"""The worker's side of a turn: claim it, keep it alive, and store what the agent wrote."""

import logging
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from opentelemetry import propagate

from memory import Memory, due
from memory.llm import telemetry
from memory.models import Conversation
from travel.agent import reply
from travel.agent.draft import Abandoned, Draft
from travel.chat import streams, turns
from travel.chat.models import Turn
from travel.locks import lock_client

logger = logging.getLogger(__name__)

PAUSE = 0.5  # Seconds before a turn that lost the database is queued again.


def answer_next(conversation_id: int) -> None:
    """Answer the oldest waiting message, unless another worker is busy with this conversation."""
    if not (claimed := _claim(conversation_id)):
        return
    turn, lease = claimed
    about = {"gen_ai.agent.name": "waymark", "gen_ai.conversation.id": str(conversation_id)}
    with (
        lease,
        translation.override(turn.message.language),
        telemetry.operation("invoke_agent", "waymark", about, propagate.extract(turn.trace)),
    ):
        try:
            _answer(turn, lease)
        except Abandoned:
            streams.discard([turn] if not Turn.objects.filter(pk=turn.pk).exists() else [])
        except due.DATABASE_AWAY as error:
            logger.warning("Turn %s lost the database, and will be answered afresh.", turn.pk)
            due.persistently(partial(_give_back, turn, _cause(error)))
        except Exception as error:
            logger.exception("Turn %s failed.", turn.pk)
            with suppress(Abandoned), _holding(turn):
                turn.error = _cause(error)
                turns.close(turn, Turn.Status.FAILED)


@transaction.atomic
def _claim(conversation_id: int) -> tuple[Turn, due.Lease] | None:
    owner = Conversation.objects.filter(pk=conversation_id).values_list("client", flat=True).first()
    if owner is None:
        return None
    lock_client(owner)
    unfinished = Turn.objects.unfinished().filter(conversation=conversation_id)
    waiting = list(unfinished.select_related("message", "reply", "conversation__client"))
    if not waiting or any(turn.status == Turn.Status.RUNNING for turn in waiting):
        return None
    turn = waiting[0]
    turn.status, turn.attempt = Turn.Status.RUNNING, turn.attempt + 1
    turn.message.conversation = turn.conversation
    lease = turns.TURNS.take(turn.pk, early=True, status=turn.status, attempt=turn.attempt)
    return (turn, lease) if lease else None


def _give_back(turn: Turn, cause: str) -> None:
    time.sleep(PAUSE)
    with suppress(Abandoned), _holding(turn):
        turns.interrupt(turn, cause)


def _cause(error: Exception) -> str:
    """An exception's message may quote the client, so only its type and its place are kept."""
    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    kind = type(error.__cause__ or error).__name__
    return f"{kind} in {frame.f_globals.get('__name__')}, line {line}."[:200]


def _answer(turn: Turn, lease: due.Lease) -> None:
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
    draft = Draft(turn.reply_id, publish, partial(_checkpoint, turn), lambda: not lease.is_lost)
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


def _ours(turn: Turn) -> QuerySet[Turn]:
    return Turn.objects.filter(pk=turn.pk, status=Turn.Status.RUNNING, attempt=turn.attempt)

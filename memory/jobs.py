"""Background work: how it is queued, and what runs periodically.

The queue is only a short cut. What is due is in PostgreSQL (see `memory.due`), where a sweep will
find it, so a broker that is down or wiped fails no request and loses nothing.
"""

import logging
from collections.abc import Sequence
from typing import Any

from celery import Task, current_app
from celery.schedules import crontab
from celery.signals import task_prerun
from celery.worker import state as worker
from django.core.cache import cache
from django.db import connection, transaction
from django.utils.module_loading import import_string
from kombu.exceptions import OperationalError

from memory.conf import options

logger = logging.getLogger(__name__)

# A queued task is marked in the cache for this many seconds, and for as long as a live worker has
# it waiting. So the mark goes when the task does: with a wiped Redis, or with a dead worker.
MARKED_FOR = 15


def every(seconds: int, task: str) -> dict[str, Any]:
    """An entry for `CELERY_BEAT_SCHEDULE`. Runs that no worker was there for are not made up."""
    return {"task": task, "schedule": seconds, "options": {"expires": seconds}}


# Without Celery, the `upkeep` command runs each of these once.
SCHEDULE: dict[str, dict[str, Any]] = {
    "memory-sweep": every(5, "memory.tasks.conversations.sweep"),
    "knowledge-sweep": every(30, "memory.tasks.knowledge.sweep"),
    "procedures-sweep": every(60, "memory.tasks.procedures.sweep"),
    "memory-reflect": {
        "task": "memory.tasks.conversations.reflect",
        "schedule": crontab(hour=3, minute=0),
    },
    "memory-expire": {"task": "memory.tasks.conversations.expire", "schedule": crontab(minute=30)},
}


def enqueue(task: str, *ids: Any, owner: int | None = None) -> None:
    """Queue a task, by its dotted path, once the transaction commits. With no worker, run it.

    `owner` is the client that it is for. A worker can use that header to share out its threads.
    """

    def send() -> None:
        if not has_worker():
            import_string(task)(*ids)
            return
        cache.set(_mark(task, ids), True, MARKED_FOR)
        try:
            import_string(task).apply_async(ids, headers={"owner": owner}, retry=False)
        except OperationalError:
            logger.warning("The broker is down; %s waits for the next sweep.", task)

    transaction.on_commit(send)


def is_queued(task: str, *ids: Any) -> bool:
    return bool(cache.get(_mark(task, ids)))


def keep_marks() -> None:
    """For the tasks that this worker has received and not yet started."""
    for request in set(worker.reserved_requests) - set(worker.active_requests):
        cache.touch(_mark(request.name, request.args), MARKED_FOR)


def has_worker() -> bool:
    stated = options().WORKER
    return bool(current_app.conf.broker_url) if stated is None else stated


def release_connection() -> None:
    """Call it before waiting for anything. The next query takes another from the pool."""
    if not connection.in_atomic_block:
        connection.close()


@task_prerun.connect
def _unmark(task: "Task[Any, Any]", args: Sequence[Any], **kwargs: Any) -> None:
    cache.delete(_mark(task.name, args))


def _mark(task: str, ids: Sequence[Any]) -> str:
    return f"queued:{task}:{ids[0] if ids else ''}"

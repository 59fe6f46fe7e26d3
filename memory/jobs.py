"""Background work: how it is queued, and what runs periodically."""

import logging
from typing import Any

from celery import current_app
from celery.schedules import crontab
from django.db import transaction
from django.utils.module_loading import import_string
from kombu.exceptions import OperationalError

from memory.conf import options

logger = logging.getLogger(__name__)

# Entries for `CELERY_BEAT_SCHEDULE`. Without Celery, the `upkeep` command runs each of them once.
SCHEDULE: dict[str, dict[str, Any]] = {
    "memory-sweep": {"task": "memory.tasks.conversations.sweep", "schedule": 5},
    "knowledge-sweep": {"task": "memory.tasks.knowledge.sweep", "schedule": 30},
    "memory-reflect": {
        "task": "memory.tasks.conversations.reflect",
        "schedule": crontab(hour=3, minute=0),
    },
    "memory-expire": {"task": "memory.tasks.conversations.expire", "schedule": crontab(minute=30)},
}


def enqueue(task: str, *ids: Any) -> None:
    """Queue a task, by its dotted path, once the transaction commits. With no worker, run it.

    The queue is only a short cut. What is due is in PostgreSQL, where a sweep will find it, so a
    broker that is down does not fail the request.
    """

    def send() -> None:
        if not _has_worker():
            import_string(task)(*ids)
            return
        try:
            import_string(task).apply_async(ids, retry=False)
        except OperationalError:
            logger.warning("The broker is down; %s waits for the next sweep.", task)

    transaction.on_commit(send)


def _has_worker() -> bool:
    stated = options().WORKER
    return bool(current_app.conf.broker_url) if stated is None else stated

import logging
from typing import Any

from django.db import transaction
from django.utils.module_loading import import_string
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def enqueue(task: str, *ids: Any) -> None:
    """Queue a task, by its dotted path, once the transaction commits.

    The queue is only a short cut. What is due is in PostgreSQL, where a sweep will find it, so a
    broker that is down does not fail the request.
    """

    def send() -> None:
        try:
            import_string(task).apply_async(ids, retry=False)
        except OperationalError:
            logger.warning("The broker is down; %s waits for the next sweep.", task)

    transaction.on_commit(send)

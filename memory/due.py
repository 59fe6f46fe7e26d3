"""The one way to do work later: a row has a due time, and a worker leases the row.

To lease is to push the due time out, and a heartbeat keeps pushing it while the work goes on. So
if the worker dies, the row falls due again by itself, and the next sweep queues it.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any, Self, TypeVar

from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from memory import jobs

logger = logging.getLogger(__name__)

T = TypeVar("T")

DATABASE_AWAY = (OperationalError, InterfaceError)
HEARTBEAT_SECONDS = 2
LONGEST_OUTAGE = 600  # Seconds for which a worker waits to write down what it has done.


@dataclass(frozen=True)
class Work:
    """One kind of work."""

    rows: QuerySet[Any]  # Those that may be owed it.
    task: str  # The dotted path of the task that does it.
    column: str = "due_at"
    argument: str = "pk"  # The field that the task is called with.
    owner: str = "client"  # The field that says whose it is, if anyone's.
    term: timedelta = timedelta(minutes=1)  # Of a lease: how long a dead worker delays it.

    def overdue(self) -> QuerySet[Any]:
        return self.rows.filter(**{f"{self.column}__lte": timezone.now()}).order_by(self.column)

    def queue(self, argument: Any, owner: int | None = None) -> None:
        jobs.enqueue(self.task, argument, owner=owner)

    def sweep(self, overdue: QuerySet[Any] | None = None) -> None:
        """Queue what is due, unless it is queued already."""
        rows = self.overdue() if overdue is None else overdue
        found = rows.values_list(self.argument, *filter(None, [self.owner]))
        for argument, *owner in dict.fromkeys(found):
            if not jobs.is_queued(self.task, argument):
                self.queue(argument, *owner)

    def take(self, pk: Any, *, early: bool = False, **changes: Any) -> "Lease | None":
        """Of any number of workers that try, one gets the row. `early` takes it even if not due."""
        until = timezone.now() + self.term
        row = (self.rows if early else self.overdue()).filter(pk=pk)
        return Lease(self, pk, until) if row.update(**{self.column: until}, **changes) else None


class Lease:
    """Kept alive inside a `with`. Whoever else sets the row's due time has ended it."""

    def __init__(self, work: Work, pk: Any, until: datetime) -> None:
        self.work, self.pk, self.until = work, pk, until
        self.is_lost = False
        self._moving = threading.Lock()

    def __enter__(self) -> Self:
        start_heartbeat()
        _held.add(self)
        return self

    def __exit__(self, *error: object) -> None:
        _held.discard(self)

    def again(self, after: timedelta = timedelta(0), **changes: Any) -> bool:
        """Give the row back, to fall due after that long. Returns whether it was still ours."""
        return self._give_back(timezone.now() + after, changes)

    def finish(self, **changes: Any) -> bool:
        """Nothing more is owed, unless someone has asked for more meanwhile."""
        return self._give_back(None, changes)

    def renew(self) -> None:
        until = timezone.now() + self.work.term
        if until - self.until < timedelta(seconds=HEARTBEAT_SECONDS):
            return
        with self._moving:
            with transaction.atomic():
                # One heartbeat serves every lease, so it never waits for a row.
                free = self._row.select_for_update(skip_locked=True, no_key=True, of=["self"])
                is_renewed = free.exists() and self._row.update(**{self.work.column: until})
            if is_renewed:
                self.until = until
            elif not self._row.exists():
                self.is_lost = True

    def _give_back(self, due: datetime | None, changes: dict[str, Any]) -> bool:
        _held.discard(self)
        with self._moving:
            return bool(self._row.update(**{self.work.column: due}, **changes))

    @property
    def _row(self) -> QuerySet[Any]:
        return self.work.rows.filter(pk=self.pk, **{self.work.column: self.until})


def persistently(write: Callable[[], T]) -> T:
    """Repeats a write until the database is back, for what only this worker knows."""
    give_up = time.monotonic() + LONGEST_OUTAGE
    while time.monotonic() < give_up:
        with suppress(*DATABASE_AWAY):
            return write()
        jobs.release_connection()
        time.sleep(0.5)
    return write()


_held: set[Lease] = set()


@cache
def start_heartbeat() -> None:
    threading.Thread(target=_beat, name="heartbeat", daemon=True).start()


def _beat() -> None:
    while True:
        time.sleep(HEARTBEAT_SECONDS)
        try:
            for lease in _held.copy():
                lease.renew()
            jobs.keep_marks()
        except Exception as error:
            logger.warning("A heartbeat was missed: %s", type(error).__name__)
        finally:
            connection.close()

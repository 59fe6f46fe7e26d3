"""A Celery pool that shares one process, and so one encoder, fairly between kinds of work.

The worker fetches every task as it arrives, and each waits here in its own lane. So a backlog of
one kind holds up no other, and within a lane clients take turns.
"""

import gc
import sys
import threading
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from celery.concurrency.base import apply_target
from celery.concurrency.thread import ApplyResult, TaskPool

# Each lane's threads, and how many of them one client may have. Replies have `--concurrency`.
SIZES = {"orders": (16, 2), "outbox": (8, 1), "digests": (16, 1), "bulk": (8, 1), "sweeps": (8, 1)}
REPLIES_FOR_ONE_CLIENT = 4
LANES = {
    "travel.chat.tasks.answer": "replies",
    "travel.bookings.tasks.advance": "orders",
    "travel.bookings.tasks.collect_hotel_code": "bulk",
    "travel.outbox.tasks.deliver": "outbox",
    "memory.tasks.conversations.digest_turn": "digests",
    "memory.tasks.conversations.extract": "bulk",
    "memory.tasks.conversations.screen": "bulk",
    "memory.tasks.knowledge.process": "bulk",
    "memory.tasks.procedures.illustrate": "bulk",
    "travel.imports.tasks.load": "bulk",
}

Job = Callable[[], object]


class Lane:
    """An owner's jobs beyond its share wait aside, and join the back of the line one by one."""

    def __init__(self, name: str, threads: int, share: int) -> None:
        self.threads, self.share = ThreadPoolExecutor(threads, name), share
        self._admitted: Counter[Hashable] = Counter()
        self._aside: dict[Hashable, deque[Job]] = defaultdict(deque)
        self._lock = threading.Lock()

    def submit(self, owner: Hashable, job: Job) -> None:
        with self._lock:
            self._aside[owner].append(job)
            self._admit(owner)

    def _admit(self, owner: Hashable) -> None:
        if self._aside[owner] and self._admitted[owner] < self.share:
            self._admitted[owner] += 1
            with suppress(RuntimeError):  # The worker is stopping. A sweep will find the job.
                self.threads.submit(self._run, owner, self._aside[owner].popleft())
        if not self._admitted[owner]:
            del self._admitted[owner], self._aside[owner]

    def _run(self, owner: Hashable, job: Job) -> None:
        try:
            job()
        finally:
            with self._lock:
                self._admitted[owner] -= 1
                self._admit(owner)


class Lanes(TaskPool):
    def on_start(self) -> None:
        """No task is fetched, and no ping answered, until this returns."""
        from memory import due  # Celery imports this module before Django is set up.
        from travel.agent import reply

        sizes = SIZES | {"replies": (self.limit, REPLIES_FOR_ONE_CLIENT)}
        self.lanes = {name: Lane(name, *size) for name, size in sizes.items()}
        reply.warm()
        due.start_heartbeat()
        # After each query a turn waits for the interpreter: by default 5 ms behind a busy job.
        sys.setswitchinterval(0.001)
        gc.freeze()  # What is loaded by now stays, so collections need not pause to visit it.

    def on_stop(self) -> None:
        for wait in (False, True):
            for lane in self.lanes.values():
                lane.threads.shutdown(wait=wait, cancel_futures=True)
        super().on_stop()

    def on_apply(
        self,
        target: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any] | None = None,
        callback: Callable[..., Any] | None = None,
        accept_callback: Callable[..., Any] | None = None,
        **options: Any,
    ) -> ApplyResult:
        task, _id, request, *_body = args
        finished: Future[None] = Future()

        def job() -> None:
            apply_target(target, args, kwargs, callback, accept_callback)
            finished.set_result(None)

        self.lanes[LANES.get(task, "sweeps")].submit(request.get("owner") or task, job)
        return ApplyResult(finished)

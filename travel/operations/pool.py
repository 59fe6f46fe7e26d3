"""A Celery pool that serves both queues from one process, which then holds one encoder."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery.concurrency.base import apply_target
from celery.concurrency.thread import ApplyResult, TaskPool

BACKGROUND_THREADS = 3


class TwoLanes(TaskPool):
    """Background jobs have a few threads of their own, so that they never take a turn's."""

    def on_start(self) -> None:
        self.background = ThreadPoolExecutor(BACKGROUND_THREADS)
        from memory.privacy import health  # Celery imports this module before Django is set up.

        health.mentioned("Load the encoder and the classifier now, and not in the first turn.")
        # After each query a turn waits for the interpreter: by default 5 ms behind a busy job.
        sys.setswitchinterval(0.001)
        gc.freeze()  # What is loaded by now stays, so collections need not pause to visit it.

    def on_stop(self) -> None:
        self.background.shutdown(wait=False, cancel_futures=True)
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
        _task, _id, request, *_body = args
        is_turn = request["delivery_info"]["routing_key"] == "turns"
        lane = self.executor if is_turn else self.background
        return ApplyResult(
            lane.submit(apply_target, target, args, kwargs, callback, accept_callback)
        )

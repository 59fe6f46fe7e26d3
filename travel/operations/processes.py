"""Waymark's three kinds of process. `up` starts one of each, and `serve` becomes one."""

import argparse
import os
import sys
from typing import NoReturn

from django.core.exceptions import ImproperlyConfigured

from travel import env
from travel.operations.home import ROOT

ROLES = ("web", "worker", "scheduler")
SHORTEST_SECRET = 50  # What Django's own check asks for.


def command(role: str, *, host: str = "127.0.0.1", port: int = 8000) -> list[str]:
    web = f"uvicorn travel.asgi:application --host {host} --port {port} --lifespan off"
    worker = "--pool custom --concurrency 128 --queues turns,background"
    alone = "--without-gossip --without-mingle --without-heartbeat"
    lines = {
        "web": f"{web} --no-access-log --no-proxy-headers --timeout-graceful-shutdown 2",
        "worker": f"celery --app travel.celery worker {worker} {alone}",
        "scheduler": "travel.operations.scheduler",
    }
    return [sys.executable, "-P", "-m", *lines[role].split()]


def environment() -> dict[str, str]:
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])),
        "PYTHONUNBUFFERED": "1",
        "CELERY_SKIP_CHECKS": "1",  # Django's would load every view.
        "CELERY_CUSTOM_WORKER_POOL": "travel.operations.pool:Lanes",
        # Left alone, NumPy and the allocator each take far more threads and memory than they use.
        "OPENBLAS_NUM_THREADS": "1",
        "MALLOC_ARENA_MAX": "2",
    }


def serve(arguments: list[str]) -> NoReturn:
    parser = argparse.ArgumentParser(prog="serve", description="Run one process of a deployment.")
    parser.add_argument("role", choices=ROLES)
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=8000)
    given = parser.parse_args(arguments)
    if missing := [name for name in ("DATABASE_URL", "REDIS_URL") if not env.text(name)]:
        raise ImproperlyConfigured(f"Set {' and '.join(missing)}, or use `up`, which needs none.")
    if len(env.text("SECRET_KEY")) < SHORTEST_SECRET:
        raise ImproperlyConfigured(
            f"Set SECRET_KEY to {SHORTEST_SECRET} or more random characters."
        )
    os.execve(sys.executable, command(given.role, host=given.host, port=given.port), environment())

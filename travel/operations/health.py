"""Whether the database, Redis and a worker answer, and whether work is getting done."""

from contextlib import suppress

from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from kombu.exceptions import KombuError
from redis import RedisError

from memory.jobs import release_connection
from travel.celery import app, scheduler_runs
from travel.chat import streams, turns


def healthz(request: HttpRequest) -> JsonResponse:
    checks, longest_wait = {"database": database_answers()}, None
    if checks["database"]:
        with suppress(DatabaseError):
            longest_wait = int(turns.longest_wait().total_seconds())
    release_connection()
    checks |= {"redis": redis_answers(), "worker": worker_answers()}
    status = 200 if all(checks.values()) else 503
    progress = {"scheduler": scheduler_runs(), "oldest_waiting_turn_seconds": longest_wait}
    return JsonResponse({"mode": turns.current_mode(), **checks, **progress}, status=status)


def database_answers() -> bool:
    with suppress(DatabaseError), connection.cursor() as cursor:
        cursor.execute("SELECT 1")
        return True
    return False


def redis_answers() -> bool:
    with suppress(RedisError):
        return bool(streams.client().ping())
    return False


def worker_answers() -> bool:
    with suppress(RedisError, KombuError):
        # A worker that has just come up missed the first ping, and a busy one needs the second.
        return redis_answers() and any(app.control.ping(timeout=t, limit=1) for t in (0.3, 2))
    return False

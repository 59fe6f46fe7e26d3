"""Whether the database, Redis and a worker answer."""

from contextlib import suppress

from django.db import DatabaseError, connection
from django.http import HttpRequest, JsonResponse
from kombu.exceptions import KombuError
from redis import RedisError

from travel.celery import app
from travel.chat import streams, turns


def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": database_answers(), "redis": redis_answers(), "worker": worker_answers()}
    status = 200 if all(checks.values()) else 503
    return JsonResponse({"mode": turns.current_mode(), **checks}, status=status)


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
        return redis_answers() and bool(app.control.ping(timeout=2, limit=1))
    return False

"""How much the server takes in: API requests a minute, and bytes in a request."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from ninja.throttling import BaseThrottle
from redis import RedisError

from travel.chat import imports, streams

REQUESTS_A_MINUTE = 1200
UPLOAD_BYTES = 100 * 2**20  # Staff upload several documents at once.
LARGER = {  # Bytes, by the start of the path. Any other path has Django's own limit.
    "/admin/": UPLOAD_BYTES,
    "/api/v1/memory/import": imports.EXPORT_BYTES,
    "/memory/import/": imports.EXPORT_BYTES,
}

Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
Application = Callable[[Any, Receive, Send], Awaitable[None]]


class ClientThrottle(BaseThrottle):
    """One count for all web processes. Ninja's own throttles are not safe across threads."""

    def allow_request(self, request: HttpRequest) -> bool:
        if not settings.WAYMARK_RATE_LIMIT:
            return True
        key = f"waymark:requests:{request.user.pk}:{int(time.time() // 60)}"
        try:
            with streams.client().pipeline() as pipe:
                pipe.incr(key)
                pipe.expire(key, 60)
                count, _ = pipe.execute()
        except RedisError:
            return True
        return count <= REQUESTS_A_MINUTE

    def wait(self) -> float:
        return 60 - time.time() % 60


def bounded(application: Application) -> Application:
    """Refuse a large body as it arrives. Django would first copy all of it to disk."""

    async def guard(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        larger = (size for start, size in LARGER.items() if scope["path"].startswith(start))
        limit = next(larger, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
            return await _refuse(send, limit)
        received = 0

        async def counted() -> dict[str, Any]:
            nonlocal received
            event = await receive()
            received += len(event.get("body", b""))
            if received <= limit:
                return event
            await _refuse(send, limit)
            return {"type": "http.disconnect"}

        return await application(scope, counted, send)

    return guard


async def _refuse(send: Send, limit: int) -> None:
    body = json.dumps({"detail": f"A request can have at most {limit / 2**20:g} MB."})
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body.encode()})

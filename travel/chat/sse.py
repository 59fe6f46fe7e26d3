"""Server-sent events."""

import re
from collections.abc import AsyncIterator

from django.http import StreamingHttpResponse

PING = ":\n\n"


def event(name: str, data: str) -> str:
    lines = "".join(f"data: {line}\n" for line in re.split(r"\r\n|\r|\n", data))
    return f"event: {name}\n{lines}\n"


def response(events: AsyncIterator[str]) -> StreamingHttpResponse:
    unbuffered = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(events, content_type="text/event-stream", headers=unbuffered)

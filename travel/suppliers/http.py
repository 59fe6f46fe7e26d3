"""What the real suppliers' adapters share: HTTP, sorted into the outcomes that matter."""

import json
import time
from collections.abc import Callable, Collection
from decimal import Decimal
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

import httpx

from memory.jobs import release_connection
from travel.suppliers.base import Busy, Picture, Uncertain
from travel.suppliers.replies import UNREADABLE

P = ParamSpec("P")
T = TypeVar("T")

CONNECT_SECONDS = 5
READ_SECONDS = 40
ORDER_SECONDS = 130  # An airline may take two minutes to answer.
READ_ATTEMPTS = 3
PICTURE_TYPES = {"image/jpeg", "image/png", "image/webp", "image/avif"}  # No SVG: it can run code.
LARGEST_PICTURE = 5 * 2**20
LONGEST_PAUSE = 5  # A client is waiting. Anything longer is left to the sweep, or to them.


def send(method: str, url: str, *, seconds: float, **request: Any) -> tuple[httpx.Response, Any]:
    """The response and its JSON, with numbers exact. A body that is not an object reads as {}."""
    timeout = httpx.Timeout(seconds, connect=CONNECT_SECONDS)
    release_connection()
    try:
        response = _client().request(method, url, timeout=timeout, **request)
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout) as error:
        raise Busy(f"Could not connect: {error}", wait=1) from error
    except httpx.HTTPError as error:
        raise Uncertain(f"No reply: {type(error).__name__}") from error
    try:
        # PostgreSQL cannot store a NUL, and a supplier's text might hold one.
        body = json.loads(response.text.replace("\\u0000", "\\u0020"), parse_float=Decimal)
    except ValueError:
        body = None
    return response, body if isinstance(body, dict) else {}


def picture(url: str, *, origins: Collection[str]) -> Picture | None:
    """The address is a stranger's word, so it is fetched only from these origins, unredirected."""
    if not url.startswith(tuple(f"{origin}/" for origin in origins)):
        return None
    content = bytearray()
    release_connection()
    try:
        with _client().stream("GET", url, timeout=CONNECT_SECONDS) as response:
            media_type = response.headers.get("Content-Type", "").partition(";")[0]
            if response.status_code != 200 or media_type not in PICTURE_TYPES:
                return None
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > LARGEST_PICTURE:
                    return None
    except (httpx.HTTPError, httpx.InvalidURL):
        return None
    return Picture(content=bytes(content), media_type=media_type)


def patiently(read: Callable[[], T]) -> T:
    """Repeats a call that changes nothing, while the supplier is briefly busy."""
    for _attempt in range(READ_ATTEMPTS - 1):
        try:
            return read()
        except Busy as error:
            if error.wait > LONGEST_PAUSE:
                raise
            time.sleep(error.wait)
    return read()


def reads_replies(method: Callable[P, T]) -> Callable[P, T]:
    """A reply that is not in the documented shape tells us nothing of what was done."""

    @wraps(method)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return method(*args, **kwargs)
        except UNREADABLE as error:
            raise Uncertain(f"The reply could not be read: {type(error).__name__}") from error

    return guarded


@cache
def _client() -> httpx.Client:
    return httpx.Client(limits=httpx.Limits(max_connections=None))  # The lanes bound them.

"""The Bot API. The token is in every address, so no address is ever logged or put in an error."""

from contextlib import suppress
from functools import cache
from typing import Any

import httpx
from django.conf import settings
from django.utils.crypto import salted_hmac

from memory.jobs import release_connection

TIMEOUT = 15  # Seconds.
UPDATES = ["message", "callback_query", "my_chat_member"]


class BotError(OSError):
    """`status` is 0 if no answer came."""

    def __init__(self, cause: str, status: int = 0, retry_after: int = 0) -> None:
        super().__init__(cause.replace(settings.TELEGRAM_TOKEN or "\0", "TOKEN"))
        self.status, self.retry_after = status, retry_after


def is_on() -> bool:
    return bool(settings.TELEGRAM_TOKEN)


def call(method: str, *, patience: float = TIMEOUT, **parameters: Any) -> Any:
    release_connection()
    address = f"{settings.TELEGRAM_URL}/bot{settings.TELEGRAM_TOKEN}/{method}"
    try:
        response = _client().post(address, json=parameters, timeout=patience)
        answer = response.json()
        if answer["ok"]:
            return answer["result"]
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError) as error:
        raise BotError(f"Telegram did not answer ({type(error).__name__}).") from None
    wait = answer.get("parameters", {}).get("retry_after", 0)
    status = answer.get("error_code", response.status_code)
    raise BotError(f"Telegram: {answer.get('description', status)}", status, wait)


def nudge(method: str, **parameters: Any) -> None:
    """For what is not worth a second try, such as "typing…"."""
    with suppress(BotError):
        call(method, patience=3, **parameters)


def username() -> str:
    return _username(settings.TELEGRAM_URL, settings.TELEGRAM_TOKEN)


def webhook_secret() -> str:
    return salted_hmac(__name__, settings.TELEGRAM_TOKEN, algorithm="sha256").hexdigest()


@cache
def _username(url: str, token: str) -> str:
    return call("getMe")["username"]


@cache
def _client() -> httpx.Client:
    return httpx.Client()

"""The only module that calls the model. Every call is capped, timed and recorded."""

import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import anthropic
import pydantic
from anthropic.types import Message as Response
from django.conf import settings
from django.db import IntegrityError, connection

from memory.conf import options
from memory.llm import telemetry, tokens, usage
from memory.models import ModelCall

Schema = TypeVar("Schema", bound=pydantic.BaseModel)

_PASSING = {"overloaded_error", "rate_limit_error", "api_error", "timeout_error"}


class ModelError(Exception):
    """`kind` names the cause and holds no text of the request, so it is safe to log and show."""

    def __init__(self, kind: str, *, retryable: bool = False, retry_after: float = 0) -> None:
        super().__init__(kind)
        self.kind, self.retryable, self.retry_after = kind, retryable, retry_after


class Unavailable(ModelError):
    """The service gave no answer: it is down, busy, over a cap, or the key is wrong."""


class BadReply(ModelError):
    """The service answered, but not with what was asked for."""


def available() -> bool:
    return bool(getattr(settings, "ANTHROPIC_API_KEY", ""))


def stream(
    request: dict[str, Any],
    *,
    on_event: Callable[[str], None],
    client_id: int,
    reply_id: int | None = None,
) -> Response:
    """One streamed call. `on_event` gets each event's text, often none, and may raise to stop."""

    def send(call: ModelCall) -> Response:
        with _client().messages.stream(**request) as events:
            started = False
            for event in events:
                if event.type == "message_start":  # Input is paid for, even if the rest is lost.
                    started = True
                    _count(call, event.message)
                on_event(event.text if event.type == "text" else "")
            if not started:
                raise Unavailable("cut_off", retryable=True)
            response = events.get_final_message()
        if response.stop_reason is None:
            raise Unavailable("cut_off", retryable=True)
        return response

    return _call(send, request, ModelCall(purpose="agent", client_id=client_id, reply_id=reply_id))


def complete(
    *,
    system: str,
    user: str,
    purpose: str,
    client_id: int | None = None,
    model: str = "",
    max_tokens: int = 8000,  # Thinking spends these too.
    **extra: Any,
) -> str:
    """One answer from the cheap model, whole or not at all."""
    request = {
        "model": model or options().MODEL,
        "max_tokens": max_tokens,
        "system": system,
        "messages": [{"role": "user", "content": user}],
        **extra,
    }
    response = _call(
        lambda call: _client().messages.create(**request, timeout=3 * options().MODEL_TIMEOUT),
        request,
        ModelCall(purpose=purpose, client_id=client_id),
    )
    if response.stop_reason != "end_turn":
        raise BadReply(response.stop_reason or "cut_off")
    return text_of(response)


def structured(schema: type[Schema], **request: Any) -> Schema:
    """Like `complete`, for an answer in the shape of a pydantic model."""
    shape = {"type": "json_schema", "schema": anthropic.transform_schema(schema)}
    answer = complete(**request, output_config={"format": shape})
    try:
        return schema.model_validate_json(answer)
    except pydantic.ValidationError:
        raise BadReply("invalid_json") from None


def text_of(response: Response) -> str:
    return "".join(block.text for block in response.content if block.type == "text").strip()


def _call(
    send: Callable[[ModelCall], Response], request: dict[str, Any], call: ModelCall
) -> Response:
    if not available():
        raise Unavailable("no_key")
    if usage.over_cap(call.client_id):
        raise Unavailable("spending_cap")
    call.model, call.estimated_tokens = request["model"], tokens.estimate(request)
    if not connection.in_atomic_block:
        connection.close()  # Back to the pool, for as long as the model takes.
    started = time.monotonic()
    try:
        response = send(call)
        if not isinstance(response, Response):  # A proxy's error page, served with a 200.
            raise Unavailable("not_the_api", retryable=True)
        _count(call, response)
        return response
    except (anthropic.APIError, Unavailable) as error:
        failure = error if isinstance(error, Unavailable) else _translate(error)
        call.error = failure.kind[:40]
        raise failure from None
    finally:
        call.seconds, call.cost = time.monotonic() - started, usage.cost(call)
        _save(call)


def _count(call: ModelCall, response: Response) -> None:
    used = response.usage
    call.cache_read_tokens = used.cache_read_input_tokens or 0
    call.cache_write_tokens = used.cache_creation_input_tokens or 0
    call.input_tokens = used.input_tokens + call.cache_read_tokens + call.cache_write_tokens
    call.output_tokens = used.output_tokens
    call.tool_calls = sum(block.type == "tool_use" for block in response.content)


def _save(call: ModelCall) -> None:
    telemetry.record_call(call)
    try:
        call.save()
    except IntegrityError:  # The client erased the conversation or the account meanwhile.
        call.pk = call.reply_id = call.client_id = None
        call.save(force_insert=True)


def _translate(error: anthropic.APIError) -> Unavailable:
    if not isinstance(error, anthropic.APIStatusError):
        kind = "timeout" if isinstance(error, anthropic.APITimeoutError) else "connection"
        return Unavailable(kind, retryable=True)
    if error.error_code == "enforced_spend_limit_reached":
        return Unavailable(error.error_code)
    # An error in mid-stream arrives with status 200, so the type decides as well as the status.
    passing = error.type in _PASSING or error.status_code in {408, 429} or error.status_code >= 500
    wait = error.response.headers.get("retry-after", "")
    return Unavailable(
        error.type or f"http_{error.status_code}",
        retryable=passing,
        retry_after=int(wait) if wait.isdecimal() else 0,
    )


def _client() -> anthropic.Anthropic:
    base_url = getattr(settings, "ANTHROPIC_BASE_URL", None)
    return _connect(settings.ANTHROPIC_API_KEY, base_url, options().MODEL_TIMEOUT)


@cache
def _connect(api_key: str, base_url: str | None, timeout: int) -> anthropic.Anthropic:
    # The SDK would obey any `retry-after`, however long, so callers do their own retrying.
    return anthropic.Anthropic(api_key=api_key, base_url=base_url, timeout=timeout, max_retries=0)

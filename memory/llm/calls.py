"""The only module that calls the model. Every call is capped, timed and recorded."""

import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

import pydantic
from django.conf import settings
from django.db import IntegrityError

from memory.conf import options
from memory.jobs import release_connection
from memory.llm import telemetry, tokens, usage
from memory.models import ModelCall

if TYPE_CHECKING:  # The SDK takes a second to import, which only a process that calls it spends.
    import anthropic
    from anthropic.types import Message as Response

Schema = TypeVar("Schema", bound=pydantic.BaseModel)

LONGEST_CALL = 600  # Seconds.
# The account cannot pay. Some of these come as a 429, but waiting does not cure them.
BILLING = {
    "billing_error",
    "contract_spend_limit_reached",
    "enforced_spend_limit_reached",
    "linked_billing_required",
    "linked_organization_billing_unavailable",
    "linked_organization_spend_limit_reached",
    "organization_on_hold",
}
_UNFINISHED = {"timeout", "deadline", "cut_off"}
_PASSING = {"overloaded_error", "rate_limit_error", "api_error", "timeout_error"}


class ModelError(Exception):
    """`kind` names the cause and holds no text of the request, so it is safe to log and show."""

    def __init__(self, kind: str, *, retryable: bool = False, retry_after: float = 0) -> None:
        super().__init__(kind)
        self.kind, self.retryable, self.retry_after = kind, retryable, retry_after

    @property
    def is_paid_for(self) -> bool:
        """The model worked on the request, so callers must not repeat it without end."""
        return isinstance(self, BadReply) or self.kind in _UNFINISHED


class Unavailable(ModelError):
    """The service gave no answer: it is down, busy, over a cap, or the key is wrong."""


class BadReply(ModelError):
    """The service answered, but not with what was asked for."""


def available() -> bool:
    return bool(getattr(settings, "ANTHROPIC_API_KEY", ""))


def warm() -> None:
    """Load the SDK now, and not during the first call."""
    if available():
        _client()


def stream(
    request: dict[str, Any],
    *,
    on_event: Callable[[str], None],
    client_id: int,
    reply_id: int | None = None,
) -> "Response":
    """One streamed call. `on_event` gets each event's text, often none, and may raise to stop."""
    return _call(
        request, on_event, ModelCall(purpose="agent", client_id=client_id, reply_id=reply_id)
    )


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
    # Streamed, though nobody watches: a long answer that is not would outlast any timeout.
    response = _call(request, lambda text: None, ModelCall(purpose=purpose, client_id=client_id))
    if response.stop_reason != "end_turn":
        raise BadReply(response.stop_reason or "cut_off")
    return text_of(response)


def structured(schema: type[Schema], **request: Any) -> Schema:
    """Like `complete`, for an answer in the shape of a pydantic model."""
    import anthropic

    shape = {"type": "json_schema", "schema": anthropic.transform_schema(schema)}
    answer = complete(**request, output_config={"format": shape})
    try:
        return schema.model_validate_json(answer)
    except pydantic.ValidationError:
        raise BadReply("invalid_json") from None


def text_of(response: "Response") -> str:
    return "".join(block.text for block in response.content if block.type == "text").strip()


def _call(request: dict[str, Any], on_event: Callable[[str], None], call: ModelCall) -> "Response":
    import anthropic

    if not available():
        raise Unavailable("no_key")
    if usage.over_cap(call.client_id):
        raise Unavailable("spending_cap")
    call.model, call.estimated_tokens = request["model"], tokens.estimate(request)
    release_connection()
    started = time.monotonic()
    try:
        return _send(request, on_event, call)
    except (anthropic.APIError, Unavailable) as error:
        failure = error if isinstance(error, Unavailable) else _translate(error)
        call.error = failure.kind[:40]
        if failure.kind == "timeout":  # It may have been read, though no count came back.
            call.input_tokens = call.input_tokens or call.estimated_tokens
        raise failure from None
    finally:
        call.seconds, call.cost = time.monotonic() - started, usage.cost(call)
        _save(call)


def _send(request: dict[str, Any], on_event: Callable[[str], None], call: ModelCall) -> "Response":
    deadline, has_started, written = time.monotonic() + LONGEST_CALL, False, []
    with _client().messages.stream(**request) as events:
        if "html" in events.response.headers.get("content-type", ""):  # A proxy's page, with a 200.
            raise Unavailable("not_the_api", retryable=True)
        try:
            for event in events:
                if event.type == "message_start":  # Input is paid for, even if the rest is lost.
                    has_started = True
                    _count(call, event.message)
                written.append(event.text if event.type == "text" else "")
                on_event(written[-1])
                if time.monotonic() > deadline:
                    raise Unavailable("deadline", retryable=True)
        finally:  # The true count comes last. Without it, what did arrive is counted.
            call.output_tokens = tokens.estimate("".join(written)) if has_started else 0
        response = events.get_final_message() if has_started else None
    if response is None or response.stop_reason is None:
        raise Unavailable("cut_off", retryable=True)
    _count(call, response)
    return response


def _count(call: ModelCall, response: "Response") -> None:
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


def _translate(error: "anthropic.APIError") -> Unavailable:
    import anthropic

    if not isinstance(error, anthropic.APIStatusError):
        kind = "timeout" if isinstance(error, anthropic.APITimeoutError) else "connection"
        return Unavailable(kind, retryable=True)
    if error.error_code in BILLING:
        return Unavailable(error.error_code)
    if error.status_code == 402:
        return Unavailable("billing_error")
    # An error in mid-stream arrives with status 200, so the type decides as well as the status.
    passing = error.type in _PASSING or error.status_code in {408, 429} or error.status_code >= 500
    wait = error.response.headers.get("retry-after", "")
    return Unavailable(
        error.type or f"http_{error.status_code}",
        retryable=passing,
        retry_after=int(wait) if wait.isdecimal() else 0,
    )


def _client() -> "anthropic.Anthropic":
    base_url = getattr(settings, "ANTHROPIC_BASE_URL", None)
    return _connect(settings.ANTHROPIC_API_KEY, base_url, options().MODEL_TIMEOUT)


@cache
def _connect(api_key: str, base_url: str | None, timeout: int) -> "anthropic.Anthropic":
    import anthropic

    silence = anthropic.Timeout(timeout, connect=min(timeout, 10))
    # The SDK would obey any `retry-after`, however long, so callers do their own retrying.
    return anthropic.Anthropic(api_key=api_key, base_url=base_url, timeout=silence, max_retries=0)

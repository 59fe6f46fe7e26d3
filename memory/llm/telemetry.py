"""OpenTelemetry spans and metrics, in the GenAI conventions. None of them holds message text.

They cost nothing until the project registers a provider. The SDK adds its own span for each call.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Any

from opentelemetry import metrics, trace
from opentelemetry.context import Context

from memory.models import ModelCall

tracer = trace.get_tracer("waymark")
_meter = metrics.get_meter("waymark")
# The conventions' own buckets. The SDK's default ones are meant for milliseconds.
_SECONDS = [0.01 * 2**power for power in range(14)]
_TOKENS = [4**power for power in range(14)]


def _histogram(name: str, unit: str, buckets: Sequence[float]) -> metrics.Histogram:
    return _meter.create_histogram(name, unit=unit, explicit_bucket_boundaries_advisory=buckets)


_tokens = _histogram("gen_ai.client.token.usage", "{token}", _TOKENS)
_durations = {
    "chat": _histogram("gen_ai.client.operation.duration", "s", _SECONDS),
    "invoke_agent": _histogram("gen_ai.invoke_agent.duration", "s", _SECONDS),
    "execute_tool": _histogram("gen_ai.execute_tool.duration", "s", _SECONDS),
}


@contextmanager
def span(
    name: str, attributes: dict[str, Any] | None = None, **options: Any
) -> Iterator[trace.Span]:
    """An exception's message may quote the client, so only its type is recorded."""
    with tracer.start_as_current_span(
        name,
        attributes=attributes,
        record_exception=False,
        set_status_on_exception=False,
        **options,
    ) as current:
        try:
            yield current
        except Exception as error:
            current.set_attribute("error.type", type(error).__name__)
            current.set_status(trace.StatusCode.ERROR)
            raise


@contextmanager
def operation(
    name: str, subject: str, attributes: dict[str, Any], parent: Context | None = None
) -> Iterator[None]:
    started = monotonic()
    try:
        with span(
            f"{name} {subject}", {"gen_ai.operation.name": name, **attributes}, context=parent
        ):
            yield
    finally:
        if name in _durations:
            _durations[name].record(monotonic() - started, {"gen_ai.operation.name": name})


def record_call(call: ModelCall) -> None:
    labels = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "anthropic",
        "gen_ai.request.model": call.model,
    }
    _durations["chat"].record(
        call.seconds, labels | ({"error.type": call.error} if call.error else {})
    )
    _tokens.record(call.input_tokens, labels | {"gen_ai.token.type": "input"})
    _tokens.record(call.output_tokens, labels | {"gen_ai.token.type": "output"})

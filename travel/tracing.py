"""Sends traces and metrics over OTLP, when `OTEL_EXPORTER_OTLP_ENDPOINT` names a receiver."""

import os
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from opentelemetry import metrics, propagate, trace

from memory.llm import telemetry


def configure() -> None:
    if not os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT"):
        return
    # Imported only when wanted, because protobuf is slow to load.
    from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    os.environ.setdefault("OTEL_SERVICE_NAME", "waymark")
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)
    metrics.set_meter_provider(MeterProvider([PeriodicExportingMetricReader(OTLPMetricExporter())]))


def middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """A span for each request that changes something. It names the route, and never the query."""

    def traced(request: HttpRequest) -> HttpResponse:
        if request.method in {"GET", "HEAD"}:
            return get_response(request)
        parent = propagate.extract(request.headers)
        about = {"http.request.method": request.method}
        with telemetry.span("request", about, context=parent, kind=trace.SpanKind.SERVER) as span:
            response = get_response(request)
            route = f"/{request.resolver_match.route}" if request.resolver_match else ""
            span.update_name(f"{request.method} {route}")
            span.set_attributes(
                {"http.route": route, "http.response.status_code": response.status_code}
            )
            return response

    return traced

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from opentelemetry import metrics, trace
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from memory import transcripts
from tests.standin import call, say
from tests.talk import eventually
from travel import tracing
from travel.chat.models import ApiToken


@pytest.fixture
def received(monkeypatch):
    """What an OTLP receiver on loopback has been sent, by path."""
    bodies = {"/v1/traces": b"", "/v1/metrics": b""}

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies[self.path] += self.rfile.read(int(self.headers["content-length"]))
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        tracing.configure()
        yield bodies
        trace.get_tracer_provider().shutdown()
        metrics.get_meter_provider().shutdown()
        server.shutdown()


def test_a_turn_is_one_connected_trace_with_no_text_in_it(anna, received, worker, site, model):
    model.agent += [call("recall", query="Zanzibar"), say("Zanzibar is warm.")]
    httpx.post(
        f"{site.url}/api/v1/conversations/{transcripts.start(anna).pk}/messages",
        json={"text": "Tell me of Zanzibar"},
        headers={"Authorization": f"Bearer {ApiToken.objects.issue(anna)}"},
        timeout=30,
    )
    eventually(
        lambda: (
            trace.get_tracer_provider().force_flush() and b"invoke_agent" in received["/v1/traces"]
        )
    )
    metrics.get_meter_provider().force_flush()

    batches = ExportTraceServiceRequest.FromString(received["/v1/traces"]).resource_spans
    spans = {s.span_id: s for batch in batches for scope in batch.scope_spans for s in scope.spans}
    parents = {s.name: s.parent_span_id and spans[s.parent_span_id].name for s in spans.values()}
    request = "POST /api/v1/conversations/<id>/messages"
    assert len({span.trace_id for span in spans.values()}) == 1
    assert parents == {
        request: b"",
        "invoke_agent waymark": request,
        "anthropic.messages.create": "invoke_agent waymark",
        "execute_tool recall": "invoke_agent waymark",
    }
    assert b"gen_ai.client.token.usage" in received["/v1/metrics"]
    assert b"Zanzibar" not in b"".join(received.values())

    exported = ExportMetricsServiceRequest.FromString(received["/v1/metrics"])
    points = {
        metric.name: metric.histogram.data_points[0]
        for scope in exported.resource_metrics[-1].scope_metrics
        for metric in scope.metrics
    }
    assert sum(0 < each < 5 for each in points["gen_ai.invoke_agent.duration"].explicit_bounds) > 5
    assert points["gen_ai.client.token.usage"].explicit_bounds[-1] > 1_000_000

import contextlib
import json
import re
import secrets
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.standin import rules
from tests.standin.metering import Meter, count
from tests.standin.replies import Fault, data, say

KEY = "stand-in-key"


@dataclass
class Request:
    body: dict
    usage: dict = field(default_factory=dict)

    @property
    def kind(self):
        if "tools" in self.body:
            return "agent"
        return "structured" if "format" in self.body.get("output_config", {}) else "plain"

    @property
    def text(self):
        """All that the request says, apart from the definitions of its tools."""
        blocks = [block for place, block in rules.prefix(self.body) if place != "tools"]
        return "\n".join(b.get("text") or json.dumps(b, ensure_ascii=False) for b in blocks)

    @property
    def results(self):
        content = rules.blocks(self.body["messages"][-1]["content"])
        return [block for block in content if block["type"] == "tool_result"]

    def section(self, name):
        return "\n".join(re.findall(rf"(?ms)^<{name}>\n(.*?)\n</{name}>", self.text))


class StandIn(ThreadingHTTPServer):
    """Queue replies on `agent`, `structured` or `plain`; `defaults` answer when those run out.

    A reply is a `Reply`, a `Fault`, or a function that makes one from the `Request`.
    """

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.url, self.key = f"http://127.0.0.1:{self.server_port}", KEY
        self.agent, self.structured, self.plain = deque(), deque(), deque()
        self.defaults = {
            "agent": say("Noted."),
            "structured": data({"summary": "", "extracted_memories": []}),
            "plain": say("A summary."),
        }
        self.requests, self.rejected = [], []
        self.meter, self.lock = Meter(), threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def sent(self, kind="agent"):
        return [request for request in self.requests if request.kind == kind]

    def reply_to(self, request):
        with self.lock:
            request.usage = self.meter.usage(request.body)
            self.requests.append(request)
            queue = getattr(self, request.kind)
            reply = queue.popleft() if queue else self.defaults[request.kind]
        return reply(request) if callable(reply) else reply


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def handle(self):
        with contextlib.suppress(ConnectionError):  # The client may hang up: that is Stop.
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.headers.get("authorization") != f"Bearer {KEY}":
            return self.fail(Fault(401, "authentication_error"))
        if self.path.partition("?")[0] != "/v1/messages" or body.get("model") not in rules.MODELS:
            return self.fail(Fault(404, "not_found_error"))
        try:
            rules.check(body)
        except rules.Invalid as error:
            self.server.rejected.append(str(error))
            return self.fail(Fault(400, "invalid_request_error"), str(error))

        request = Request(body)
        reply = self.server.reply_to(request)
        if isinstance(reply, Fault):
            return self.fail(reply)
        time.sleep(reply.wait)
        message = self.compose(request, reply)
        return self.stream(message, reply) if body.get("stream") else self.send(200, message)

    def compose(self, request, reply):
        signature = rules.signature(request.body, request.body["messages"])
        content = [{"type": "thinking", "thinking": "", "signature": signature}]
        content += [{"type": "text", "text": reply.text}] if reply.text else []
        for name, arguments in reply.calls:
            call_id = f"toolu_{secrets.token_hex(8)}"
            content.append({"type": "tool_use", "id": call_id, "name": name, "input": arguments})
        return {
            "id": f"msg_{secrets.token_hex(8)}",
            "type": "message",
            "role": "assistant",
            "model": request.body["model"],
            "content": content,
            "stop_reason": reply.stop_reason or ("tool_use" if reply.calls else "end_turn"),
            "stop_sequence": None,
            "usage": request.usage | {"output_tokens": count(content[1:])},
        }

    def stream(self, message, reply):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        usage = message["usage"] | {"output_tokens": 1}
        self.event(
            "message_start", message=message | {"content": [], "stop_reason": None, "usage": usage}
        )
        self.event("ping")
        for _ in range(reply.pings):
            time.sleep(0.2)
            self.event("ping")
        for index, block in enumerate(message["content"]):
            opening, deltas = split(block)
            self.event("content_block_start", index=index, content_block=block | opening)
            for delta in deltas:
                self.event("content_block_delta", index=index, delta=delta)
            self.event("content_block_stop", index=index)

        while reply.hold and not reply.hold.wait(0.05):
            self.event("message_delta", delta={"stop_reason": None}, usage={"output_tokens": 1})
        if reply.cut == "hang":
            self.rfile.read()
        if reply.cut in {"drop", "hang"}:
            self.close_connection = True
            return
        if reply.cut == "error":
            self.event("error", error={"type": "overloaded_error", "message": "Overloaded"})
        if not reply.cut:
            usage = {"output_tokens": message["usage"]["output_tokens"]}
            self.event("message_delta", delta={"stop_reason": message["stop_reason"]}, usage=usage)
            self.event("message_stop")
        self.wfile.write(b"0\r\n\r\n")

    def event(self, name, **fields):
        chunk = f"event: {name}\ndata: {json.dumps({'type': name, **fields})}\n\n".encode()
        self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))

    def fail(self, fault, message="Scripted fault"):
        error = {"type": "error", "error": {"type": fault.type, "message": message}}
        error["error"] |= {"details": {"error_code": fault.code}} if fault.code else {}
        self.send(fault.status, error, fault.headers)

    def send(self, status, value, headers=()):
        body = json.dumps(value).encode()
        self.send_response(status)
        for name, text in {"content-type": "application/json", **dict(headers)}.items():
            self.send_header(name, text)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def split(block):
    """A block as it is streamed: what its opening event leaves empty, and the deltas."""
    if block["type"] == "thinking":
        return {"signature": ""}, [{"type": "signature_delta", "signature": block["signature"]}]
    if block["type"] == "text":
        pieces = re.findall(r"(?:\s*\S+){1,4}\s*|\s+", block["text"])
        return {"text": ""}, [{"type": "text_delta", "text": piece} for piece in pieces]
    text = json.dumps(block["input"])
    halves = text[: len(text) // 2], text[len(text) // 2 :]
    return {"input": {}}, [{"type": "input_json_delta", "partial_json": half} for half in halves]

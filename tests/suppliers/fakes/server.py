"""A supplier on loopback, which can be told to fail in the ways that networks and suppliers do."""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: dict
    body: Any


@dataclass
class Reply:
    status: int
    body: Any = None
    headers: dict = field(default_factory=dict)


HANG_UP = Reply(0)


class FakeSupplier:
    routes: dict  # "METHOD /path/{id}" to the name of the method that answers.

    def __init__(self):
        self.exchanges = []
        self._faults = []
        self._lock = threading.Lock()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def fail(self, action, reply, *, after_acting=False):
        """The next call of `action` gets this reply, having been carried out or not."""
        self._faults.append((action, reply, after_acting))

    def calls(self, action):
        return [request for name, request, _reply in self.exchanges if name == action]

    def answer(self, request):
        for route, action in self.routes.items():
            pattern = route.replace("{id}", "([^/]+)")
            if match := re.fullmatch(pattern, f"{request.method} {request.path}"):
                with self._lock:
                    reply = self.turn_away(request) or self._act(action, request, match.groups())
                    self.exchanges.append((action, request, reply))
                return reply
        return Reply(404, "Not found")

    def turn_away(self, request):
        """A refusal, if the request lacks what every request needs."""
        raise NotImplementedError

    def _act(self, action, request, ids):
        fault = next((fault for fault in self._faults if fault[0] == action), None)
        if fault is None:
            return getattr(self, action)(request, *ids)
        self._faults.remove(fault)
        if fault[2]:
            getattr(self, action)(request, *ids)
        return fault[1]


def _handler(supplier):
    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            url = urlsplit(self.path)
            raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            query, body = dict(parse_qsl(url.query)), json.loads(raw) if raw else None
            reply = supplier.answer(Request(self.command, url.path, query, self.headers, body))
            if reply is HANG_UP:
                return
            text = reply.body if isinstance(reply.body, str) else json.dumps(reply.body)
            payload = b"" if reply.body is None else text.encode()
            self.send_response(reply.status)
            for name, value in (reply.headers | {"Content-Length": len(payload)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)

        do_GET = do_POST = do_PUT = handle_any

        def log_message(self, *arguments):
            pass

    return Handler

"""Clients who chat through the API, each on a thread, and keep a record of what they saw."""

import json
import os
import random
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import yaml
from django.contrib.auth.models import User

from benchmarks.traffic.model import ASKS_FOR_HOTEL
from travel.chat.models import ApiToken
from travel.local.daemons import wait_for
from travel.operations.home import ROOT

SENTENCES = yaml.safe_load(
    (Path(__file__).parents[1] / "context/sentences.yaml").read_text("utf-8")
)
CONVERSATION = 6  # Turns. The sixth fills the window, so each conversation is summarised once.
_http = httpx.Client(
    trust_env=False, timeout=120, limits=httpx.Limits(max_connections=None, keepalive_expiry=1)
)


@dataclass
class Exchange:
    text: str
    accepted: bool = False
    first_token: float | None = None  # Seconds.
    reply: dict = field(default_factory=dict)


class Client:
    def __init__(self, number: int, sites: Sequence[str]) -> None:
        self.user = User.objects.create_user(f"client-{number}")
        self.headers = {"Authorization": f"Bearer {ApiToken.objects.issue(self.user)}"}
        self.sites, self.random = sites, random.Random(number)
        self.sentences = SENTENCES["ru" if number % 2 else "en"]["client"]
        self.step = number  # So that not everyone ends a conversation at the same moment.
        self.conversation: int | None = None
        self.exchanges: list[Exchange] = []

    def post(self, path: str, **body: object) -> dict:
        """Repeated until some web process serves it."""
        for _attempt in range(120):
            with suppress(httpx.TransportError):
                response = _http.post(self._url(path), json=body, headers=self.headers)
                if not response.is_server_error:
                    return response.raise_for_status().json()
            time.sleep(0.5)
        raise TimeoutError(f"Nobody served {path}.")

    def take_turn(self) -> None:
        self.conversation = self.conversation or self.post("/conversations")["id"]
        self.exchanges.append(exchange := Exchange(self.next_text()))
        with suppress(httpx.HTTPError):
            self._send(exchange)
        self.step += 1
        if self.step % CONVERSATION == 0:
            self.end()

    def end(self) -> None:
        if self.conversation:
            self.post(f"/conversations/{self.conversation}/end")
        self.conversation = None

    def next_text(self) -> str:
        """No two are alike, so each can be looked for afterwards."""
        name = "".join(self.random.choices("bcdfghklmnprstvz", k=8)).title()
        special = {1: f"I really liked the hotel {name}.", 3: ASKS_FOR_HOTEL}
        text = special.get(self.step % CONVERSATION) or self.random.choice(self.sentences)
        return f"{text} ({self.step})"

    def _send(self, exchange: Exchange) -> None:
        url = self._url(f"/conversations/{self.conversation}/messages")
        headers = self.headers | {"Accept": "text/event-stream"}
        started = time.perf_counter()
        with _http.stream("POST", url, json={"text": exchange.text}, headers=headers) as response:
            lines = response.raise_for_status().iter_lines()
            exchange.accepted = True
            for line in lines:
                if line == "event: text" and exchange.first_token is None:
                    exchange.first_token = time.perf_counter() - started
                elif line == "event: done":
                    exchange.reply = json.loads(next(lines).removeprefix("data: "))

    def _url(self, path: str) -> str:
        return f"{random.choice(self.sites)}/api/v1{path}"


def chat(
    clients: Sequence[Client], *, every: float, until: Callable[[int], bool]
) -> list[Exchange]:
    """Each client writes every so many seconds, from a random start, `until(turns taken)`."""

    def write(client: Client) -> list[Exchange]:
        start, turns = time.monotonic() + client.random.uniform(0, every), 0
        while not until(turns):
            time.sleep(max(0, start + turns * every - time.monotonic()))
            client.take_turn()
            turns += 1
        return client.exchanges[-turns:]

    with ThreadPoolExecutor(len(clients)) as threads:
        return [exchange for own in threads.map(write, clients) for exchange in own]


@contextmanager
def running(**settings: str) -> Iterator[tuple[str, int]]:
    """The `up` stack: its address, and its launcher's pid."""
    port = free_port()
    command = [sys.executable, ROOT / "manage.py", "up", "--port", str(port)]
    real = dict.fromkeys(["DUFFEL_TOKEN", "LITEAPI_KEY", "EMAIL_HOST"], "")  # Overrules `.env`.
    site = f"http://127.0.0.1:{port}"
    environment = os.environ | real | settings | {"WAYMARK_URL": site}
    with subprocess.Popen(command, env=environment, stdout=sys.stderr) as launcher:
        try:
            await_health(site)
            yield site, launcher.pid
        finally:
            launcher.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def await_health(site: str) -> None:
    def healthy() -> bool:
        time.sleep(0.5)
        with suppress(httpx.TransportError):
            return _http.get(f"{site}/healthz").is_success
        return False

    if not wait_for(healthy, 300):
        raise TimeoutError(f"{site} did not become healthy.")

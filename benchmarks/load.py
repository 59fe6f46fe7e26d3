"""Time to the first token, and memory, of the `up` stack against a stand-in for the model."""

import argparse
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from benchmarks.installation import installation
from benchmarks.retrieval.report import table
from benchmarks.traffic import footprint, model
from travel.operations.home import ROOT, Home

CLIENTS, EVERY = 50, 10
BRISK = 2.1  # Seconds between messages: as fast as the rate limit allows.
IMPORTED, IMPORT_EVERY = 100, 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=4, help="for each client, in the timed run")
    parser.add_argument("--soak", type=int, default=10, help="go on to so many times as many")
    given = parser.parse_args()
    with model.standin() as standin, installation(WAYMARK_DEMO="1") as home:
        os.environ |= {"ANTHROPIC_API_KEY": standin.key, "ANTHROPIC_BASE_URL": standin.url}
        with _running() as (site, launcher):
            _measure(site, home, launcher, given.turns, given.soak)


def _measure(site: str, home: Home, launcher: int, turns: int, soak: int) -> None:
    from benchmarks.traffic.clients import Client, chat

    alone, importer, *crowd = (Client(number, [site]) for number in range(CLIENTS + 2))
    chat([alone], every=0, until=lambda taken: taken == 4)  # Warms every process up.
    runs = {"Alone": _summary(chat([alone], every=BRISK, until=lambda taken: taken == 18))}
    with _importing(importer):
        busy = chat(crowd, every=EVERY, until=lambda taken: taken == turns)
    runs[f"{CLIENTS} clients"] = _summary(busy)
    columns = ["Turns", "Median, ms", "p95, ms", "Errors", "Basic mode", "Load average"]
    table(["First token", *columns], *([name, *row] for name, row in runs.items()))

    sizes = footprint.megabytes(home, launcher)
    rows = [[len(busy), 0, *sizes.values()]]
    for times in range(2, soak + 1):
        more = chat(crowd, every=BRISK, until=lambda taken: taken == turns)
        errors = sum(not each.reply for each in more)
        rows.append([times * len(busy), errors, *footprint.megabytes(home, launcher).values()])
    table(["MB after turns", "Errors", *sizes], *rows)


def _summary(exchanges: list) -> list[object]:
    waits = [1000 * each.first_token for each in exchanges if each.first_token]
    return [
        len(exchanges),
        *(round(each) for each in np.percentile(waits, [50, 95])),
        sum(model.ANSWER not in each.reply.get("text", "") for each in exchanges),
        sum(each.reply.get("mode") == "basic" for each in exchanges),
        f"{os.getloadavg()[0]:.1f}",
    ]


@contextmanager
def _running() -> Iterator[tuple[str, int]]:
    from benchmarks.traffic.clients import await_health, free_port

    port = free_port()
    command = [sys.executable, ROOT / "manage.py", "up", "--port", str(port)]
    real = dict.fromkeys(["DUFFEL_TOKEN", "LITEAPI_KEY", "EMAIL_HOST"], "")  # Overrules `.env`.
    address = {"WAYMARK_URL": f"http://127.0.0.1:{port}"}
    with subprocess.Popen(command, env=os.environ | real | address, stdout=sys.stderr) as launcher:
        try:
            await_health(address["WAYMARK_URL"])
            yield address["WAYMARK_URL"], launcher.pid
        finally:
            launcher.terminate()


@contextmanager
def _importing(client) -> Iterator[None]:
    finished = threading.Event()

    def keep_importing() -> None:
        while not finished.is_set():
            texts = client.random.choices(client.sentences, k=IMPORTED)
            messages = [{"role": "user", "text": text} for text in texts]
            client.post("/conversations/import", started_at="2024-05-01T10:00Z", messages=messages)
            finished.wait(IMPORT_EVERY)

    (thread := threading.Thread(target=keep_importing)).start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


if __name__ == "__main__":
    main()

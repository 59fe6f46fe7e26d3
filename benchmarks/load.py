"""Time to the first token, CPU time and memory of the `up` stack, against a stand-in model."""

import argparse
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import numpy as np

from benchmarks.installation import installation
from benchmarks.retrieval.report import table
from benchmarks.traffic import footprint, model
from travel.operations.home import Home

EVERY = 10
BRISK = 2.1  # Seconds between messages: as fast as the rate limit allows.
IMPORTED, IMPORT_EVERY = 100, 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, nargs="+", default=[50], help="each is tried")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--turns", type=int, default=6, help="for each client, in a run")
    parser.add_argument("--soak", type=int, default=0, help="further runs, for memory alone")
    given = parser.parse_args()
    with model.standin() as standin, installation(WAYMARK_DEMO="1") as home:
        from benchmarks.traffic.clients import running

        os.environ |= {"ANTHROPIC_API_KEY": standin.key, "ANTHROPIC_BASE_URL": standin.url}
        with running() as (site, launcher):
            _measure(site, home, launcher, given)


def _measure(site: str, home: Home, launcher: int, given: argparse.Namespace) -> None:
    from benchmarks.traffic.clients import Client, chat

    def until(taken: int) -> bool:
        return taken == given.turns

    alone, importer, *crowd = (Client(number, [site]) for number in range(max(given.clients) + 2))
    chat([alone], every=0, until=until)  # Warms every process up.
    rows = [[1, *_summary(chat([alone], every=BRISK, until=lambda taken: taken == 18)), ""]]
    for count in given.clients:
        for _run in range(given.runs):
            before = footprint.cpu_seconds(home)
            with _importing(importer):
                busy = chat(crowd[:count], every=EVERY, until=until)
            spent = {k: v - before[k] for k, v in footprint.cpu_seconds(home).items()}
            each = ", ".join(f"{name} {1000 * spent[name] / len(busy):.0f}" for name in spent)
            rows.append([count, *_summary(busy), each])
    columns = ["Turns", "Median, ms", "p95, ms", "Errors", "Basic mode", "CPU a turn, ms"]
    table(["Clients", *columns], *rows)
    p95s = {count: [row[3] for row in rows if row[0] == count] for count in given.clients}
    table(["Clients", "Median p95", "Worst"], *([n, median(p), max(p)] for n, p in p95s.items()))

    sizes = footprint.megabytes(home, launcher)
    rows = [[turns := sum(len(each.exchanges) for each in crowd), 0, *sizes.values()]]
    for _run in range(given.soak):
        more = chat(crowd, every=BRISK, until=until)
        errors, turns = sum(not each.reply for each in more), turns + len(more)
        rows.append([turns, errors, *footprint.megabytes(home, launcher).values()])
    table(["MB after turns", "Errors", *sizes], *rows)


def _summary(exchanges: list) -> list[object]:
    waits = [1000 * each.first_token for each in exchanges if each.first_token]
    return [
        len(exchanges),
        *(round(each) for each in np.percentile(waits, [50, 95])),
        sum(model.ANSWER not in each.reply.get("text", "") for each in exchanges),
        sum(each.reply.get("mode") == "basic" for each in exchanges),
    ]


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

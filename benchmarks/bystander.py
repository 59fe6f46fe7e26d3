"""One client chats while another imports 12,000 messages and 30 more wait on a slow supplier."""

import os
import random
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from benchmarks.installation import installation
from benchmarks.retrieval.report import table
from benchmarks.traffic import model
from tests.suppliers.fakes.liteapi import FakeLiteApi

IMPORTS, IMPORTED = 6, 2000
WAITING, SUPPLIER_SECONDS = 30, 20
TURNS, BRISK = 30, 2.7


class SlowHotels(FakeLiteApi):
    def answer(self, request):
        if request.path.endswith("/rates"):
            time.sleep(SUPPLIER_SECONDS)
        return super().answer(request)


def main() -> None:
    with model.standin() as standin, SlowHotels() as hotels, installation():
        from benchmarks.traffic.clients import running

        os.environ |= {"ANTHROPIC_API_KEY": standin.key, "ANTHROPIC_BASE_URL": standin.url}
        supplier = dict.fromkeys(["LITEAPI_URL", "LITEAPI_BOOK_URL"], hotels.url)
        with running(LITEAPI_KEY="sand_fake", **supplier) as (site, _launcher):
            _measure(site)


def _measure(site: str) -> None:
    from benchmarks.traffic.clients import Client, chat
    from memory.models import Entry
    from travel.chat.models import Turn

    class Searcher(Client):
        def next_text(self) -> str:
            return model.ASKS_FOR_HOTEL

    class Bystander(Client):
        def next_text(self) -> str:
            return super().next_text().replace(model.ASKS_FOR_HOTEL, "And what about the museums?")

        def end(self) -> None:
            ended, started = self.conversation, time.perf_counter()
            super().end()
            remembered.append(watchers.submit(_until_remembered, ended, started))

    def watch() -> list[object]:
        remembered.clear()
        turns = chat([bystander], every=BRISK, until=lambda taken: taken == TURNS)
        first_tokens = np.percentile([each.first_token for each in turns], [50, 95])
        seconds = [*first_tokens, max(each.result() for each in remembered)]
        return [round(1000 * each) for each in seconds]

    remembered, watchers, is_over = [], ThreadPoolExecutor(), False
    bystander, importer = Bystander(0, [site]), Client(1, [site])
    searchers = [Searcher(number, [site]) for number in range(2, WAITING + 2)]
    chat([bystander], every=0, until=lambda taken: taken == 6)  # Warms every process up.
    idle = watch()

    importing = watchers.submit(_import, importer)
    searching = watchers.submit(chat, searchers, every=SUPPLIER_SECONDS, until=lambda _: is_over)
    busy = watch()
    indexed, is_over = Entry.objects.filter(client=importer.user).count(), True
    importing.result()
    searches = searching.result()

    header = ["Ms", "First token, median", "p95", "Remembered, slowest"]
    table(header, ["Idle", *idle], ["Beside the others", *busy])
    print(f"\nThe import had reached {indexed} of {IMPORTS * IMPORTED} messages by the end.")
    print(
        f"Slow searches: {len(searches)}, of which unanswered: {sum(not s.reply for s in searches)}"
    )
    print(f"Turns redone: {Turn.objects.filter(attempt__gt=1).count()} of {Turn.objects.count()}")


def _import(client) -> None:
    """No two messages are alike, so that none is embedded for free."""
    words, dice = " ".join(client.sentences).split(), random.Random(1)
    for _chat in range(IMPORTS):
        texts = (" ".join(dice.choices(words, k=14)) for _ in range(IMPORTED))
        messages = [{"role": "user", "text": text} for text in texts]
        client.post("/conversations/import", started_at="2024-05-01T10:00Z", messages=messages)


def _until_remembered(conversation: int, since: float) -> float:
    from django.db import connection

    from memory.models import Conversation

    while not Conversation.objects.filter(pk=conversation, status="remembered").exists():
        time.sleep(0.1)
    connection.close()
    return time.perf_counter() - since


if __name__ == "__main__":
    main()

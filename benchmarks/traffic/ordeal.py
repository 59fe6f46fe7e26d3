"""Breaks each part of a deployment in turn while clients chat and book, then audits the result."""

import os
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import redis
from django.db import connection
from django.db.models import Count

from benchmarks.retrieval.report import table
from benchmarks.traffic.clients import Client, await_health, chat, free_port
from benchmarks.traffic.model import LIKED
from memory.models import Conversation, Fact, Message
from tests.bookings.shop import ANNA, CONTACT
from tests.suppliers.fakes.liteapi import FakeLiteApi
from travel.bookings.models import Booking
from travel.chat.models import Turn
from travel.local import say
from travel.local.daemons import Daemon, stop, wait_for
from travel.local.servers import Postgres, Redis
from travel.operations.home import Home
from travel.operations.processes import command, environment

CLIENTS, EVERY = 50, 10
BETWEEN_FAULTS = 10
PATIENCE = 300  # Longer than any lease after which a sweep takes work over.


class Shopper(Client):
    """Books the first hotel that it is shown, and presses Confirm twice."""

    def __init__(self, number: int, sites: list[str]) -> None:
        super().__init__(number, sites)
        self.bookings: list[str] = []

    def take_turn(self) -> None:
        super().take_turn()
        for card in self.exchanges[-1].reply.get("cards", [])[:1]:
            draft = self.post("/bookings", offer_id=card["offer_id"], travellers=[ANNA], **CONTACT)
            for _press in range(2):
                self.post(f"/bookings/{draft['id']}/confirm")
            self.bookings.append(draft["id"])


def run(home: Home, hotels: FakeLiteApi) -> bool:
    ports = [free_port(), free_port()]
    sites = [f"http://127.0.0.1:{port}" for port in ports]
    lines = {f"worker-{n}": command("worker") for n in (1, 2)}
    lines |= {f"web-{n}": command("web", port=port) for n, port in enumerate(ports, 1)}
    lines |= {"scheduler": command("scheduler")}
    clients, over = [Shopper(number, sites) for number in range(CLIENTS)], threading.Event()
    try:
        for name, line in lines.items():
            Daemon(home, name).start(line, env=environment())
        for site in sites:
            await_health(site)
        with ThreadPoolExecutor(1) as thread:
            talk = thread.submit(chat, clients, every=EVERY, until=lambda _: over.is_set())
            try:
                _break_each(home, lines, sites)
            finally:
                over.set()
            talk.result()
        for client in clients:
            client.end()
        connection.close()  # It did not outlive PostgreSQL's restart.
        say("Waiting for the sweeps")
        wait_for(_settled, PATIENCE)
        return _audit(clients, hotels)
    finally:
        stop(*(Daemon(home, name) for name in lines))


def _break_each(home: Home, lines: dict[str, list[str]], sites: list[str]) -> None:
    def next_fault(what: str) -> None:
        for site in sites:
            await_health(site)
        time.sleep(BETWEEN_FAULTS)
        say(what)

    for name, line in lines.items():
        next_fault(f"Killing {name}")
        _kill(process := Daemon(home, name))
        process.start(line, env=environment())
    next_fault("Wiping Redis")
    redis.Redis.from_url(Redis(home).url).flushall()
    next_fault("Killing Redis")
    _kill(Redis(home).daemon)
    Redis(home).ensure_running()
    next_fault("Restarting PostgreSQL")
    stop(Postgres(home).daemon)
    Postgres(home).ensure_running()
    next_fault("No more faults")


def _kill(process: Daemon) -> None:
    process.send(os.killpg, signal.SIGKILL)
    wait_for(lambda: not process.running(), 10)


def _settled() -> bool:
    time.sleep(1)
    unread = Conversation.objects.filter(messages__isnull=False).exclude(status="remembered")
    return not unread.exists() and not Booking.objects.filter(status="pending").exists()


def _audit(clients: list[Shopper], hotels: FakeLiteApi) -> bool:
    sent = [(client.user.pk, each) for client in clients for each in client.exchanges]
    accepted = [(client, each.text) for client, each in sent if each.accepted]
    liked = [(client, said[1]) for client, text in accepted if (said := LIKED.match(text))]
    booked = Booking.objects.filter(pk__in=[pk for each in clients for pk in each.bookings])
    said = Message.objects.filter(role="user")
    answered = Turn.objects.filter(status="done", reply__mode="claude").exclude(reply__text="")
    references = Counter(order["clientReference"] for order in hotels.orders.values())
    long_talks = Conversation.objects.annotate(size=Count("messages")).filter(size__gt=10)
    confirmed = booked.filter(status="confirmed")

    expected_and_found = {
        "Accepted messages stored": (accepted, said.values_list("client", "text")),
        "Answered by the model": (accepted, answered.values_list("reply__client", "message__text")),
        "Indexed for recall": (accepted, said.values_list("entries__client", "text")),
        "Facts remembered": (
            liked,
            Fact.objects.filter(key="liked_hotel").values_list("client", "value"),
        ),
        "Full windows summarised": (long_talks, long_talks.exclude(running_summary="")),
        "Bookings confirmed": (booked, confirmed),
        "Bookings charged": (booked, Booking.objects.filter(ledger__isnull=False)),
        "Orders at the supplier": (
            [str(pk) for pk in booked.values_list("operations", flat=True)],
            references.elements(),
        ),
    }
    rows = [[name, *_tally(*pair)] for name, pair in expected_and_found.items()]
    table(["", "Expected", "Lost", "Twice"], *rows)
    with connection.cursor() as cursor:
        cursor.execute("SELECT state FROM pg_stat_activity WHERE backend_type = 'client backend'")
        print(f"\nDatabase connections: {dict(Counter(state for (state,) in cursor))}")
    print(f"Messages refused during a fault: {len(sent) - len(accepted)} of {len(sent)}")
    print(f"Turns taken over from a worker: {Turn.objects.filter(crashes__gt=0).count()}")
    for turn in Turn.objects.exclude(pk__in=answered):
        print(f"{turn} is {turn.status} after {turn.crashes} crashes. {turn.fallback}")
    return all(expected and not lost and not twice for _name, expected, lost, twice in rows)


def _tally(expected, found) -> tuple[int, int, int]:
    counts = Counter(found)
    times = [counts[each] for each in expected]
    return len(times), times.count(0), sum(each > 1 for each in times)

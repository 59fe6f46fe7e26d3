"""Breaks a deployment at random while clients chat and book, then audits the result."""

import os
import random
import re
import signal
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice

import redis
from django.db import connection
from django.db.models import Count

from benchmarks.retrieval.report import table
from benchmarks.traffic.clients import Client, await_health, chat, free_port
from benchmarks.traffic.model import LIKED
from memory.models import Conversation, Episode, Fact, Message
from tests.bookings.shop import ANNA, CONTACT
from tests.smtp import MailServer
from tests.suppliers.fakes.liteapi import FakeLiteApi
from travel.bookings.models import Booking
from travel.chat.models import Turn
from travel.local import say
from travel.local.daemons import Daemon, stop, wait_for
from travel.local.servers import Postgres, Redis
from travel.operations.home import Home
from travel.operations.processes import command, environment
from travel.outbox.models import Item

CLIENTS, EVERY = 20, 10
BETWEEN_FAULTS, LONGEST_OUTAGE = (2, 12), 15  # Seconds.
BOOKING = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")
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


def run(home: Home, hotels: FakeLiteApi, mail: MailServer, *, seed: int, faults: int) -> bool:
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
                _break_things(home, lines, mail, random.Random(seed), faults)
            finally:
                over.set()
            talk.result()
        for client in clients:
            client.end()
        connection.close()  # It did not outlive PostgreSQL's restart.
        say("Waiting for the sweeps")
        wait_for(_settled, PATIENCE)
        return _audit(clients, hotels, mail)
    finally:
        stop(*(Daemon(home, name) for name in lines))


def _break_things(
    home: Home, lines: dict[str, list[str]], mail: MailServer, dice: random.Random, count: int
) -> None:
    """Each kind of fault comes equally often. The next does not wait for the last to heal."""

    def restart(name: str) -> None:
        _kill(process := Daemon(home, name))
        process.start(lines[name], env=environment())

    def outage(begin: Callable[[], object], end: Callable[[], object]) -> None:
        begin()
        time.sleep(dice.uniform(0, LONGEST_OUTAGE))
        end()

    queue, database = Redis(home), Postgres(home)
    faults = {f"Killing {name}": partial(restart, name) for name in lines} | {
        "Wiping Redis": redis.Redis.from_url(queue.url).flushall,
        "Redis is down": partial(outage, lambda: _kill(queue.daemon), queue.ensure_running),
        "PostgreSQL is down": partial(
            outage, lambda: stop(database.daemon), database.ensure_running
        ),
        "Mail is down": partial(outage, mail.stop, mail.start),
    }
    plan = list(islice(cycle(faults), count))
    dice.shuffle(plan)
    for name in plan:
        time.sleep(dice.uniform(*BETWEEN_FAULTS))
        say(f"{time.strftime('%X')} {name}")
        faults[name]()


def _kill(process: Daemon) -> None:
    process.send(os.killpg, signal.SIGKILL)
    wait_for(lambda: not process.running(), 10)


def _settled() -> bool:
    time.sleep(1)
    unread = Conversation.objects.filter(messages__isnull=False).exclude(status="remembered")
    return not unread.exists() and not (
        Booking.objects.filter(status="pending") or Item.objects.all()
    )


def _audit(clients: list[Shopper], hotels: FakeLiteApi, mail: MailServer) -> bool:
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
        "Bookings remembered": (
            list(confirmed.values_list("pk", flat=True)),
            _remembered(confirmed),
        ),
        "Confirmation emails": (
            [str(pk) for pk in confirmed.values_list("pk", flat=True)],
            [pk for pk, copies in _by_booking(mail).items() for _copy in copies],
        ),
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
    for copies in filter(lambda copies: copies[1:], _by_booking(mail).values()):
        print("Sent more than once:", *(f"{each['Date']} {each['Message-ID']};" for each in copies))
    causes = Counter(Turn.objects.exclude(error="").values_list("error", flat=True))
    print(f"Turns that were begun again, by their last cause: {dict(causes)}")
    for turn in Turn.objects.exclude(pk__in=answered):
        print(f"{turn} is {turn.status} after {turn.crashes} crashes. {turn.fallback} {turn.error}")
    return all(expected and not lost and not twice for _name, expected, lost, twice in rows)


def _by_booking(mail: MailServer) -> dict[str, list]:
    found = defaultdict(list)
    for each in mail.received:
        found[BOOKING.search(each.get_body().get_content())[0]].append(each)
    return found


def _remembered(bookings) -> Iterator[object]:
    """Each booking as often as it is an episode. A client's episodes are dealt out in turn."""
    for client in set(bookings.values_list("client", flat=True)):
        own = cycle(bookings.filter(client=client).values_list("pk", flat=True))
        yield from islice(own, Episode.objects.filter(client=client, kind="system").count())


def _tally(expected, found) -> tuple[int, int, int]:
    counts = Counter(found)
    times = [counts[each] for each in expected]
    return len(times), times.count(0), sum(each > 1 for each in times)

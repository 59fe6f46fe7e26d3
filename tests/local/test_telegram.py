"""The bot under `up`, with real processes. They use the tests' database, which is migrated."""

import os
import signal
import threading
from urllib.parse import urlsplit

from django.db import connection
from django.utils import timezone

from memory.models import Message
from tests.standin import say
from tests.talk import eventually
from tests.telegram.fake import TOKEN
from travel.chat.models import Turn
from travel.local.daemons import Daemon
from travel.outbox.models import Item
from travel.telegram import linking

CHAT = 7


def test_with_updates_repeated_and_the_worker_killed_each_message_is_answered_once(
    telegram, model, anna, waymark
):
    server = urlsplit(os.environ["DATABASE_URL"])
    waymark.env |= {
        "DATABASE_URL": server._replace(path=f"/{connection.settings_dict['NAME']}").geturl(),
        "TELEGRAM_TOKEN": TOKEN,
        "TELEGRAM_URL": telegram.url,
        "ANTHROPIC_API_KEY": model.key,
        "ANTHROPIC_BASE_URL": model.url,
    }
    telegram.webhook = {"url": "https://earlier.example.com"}
    model.agent += [say("Half", hold=(held := threading.Event())), say("One."), say("Two.")]
    waymark.up()

    unlinked = telegram.message(CHAT, "Too early")
    start = telegram.message(CHAT, f"/start {linking.offer(anna).partition('=')[2]}")
    first = telegram.message(CHAT, "My first")
    telegram.offer(unlinked, unlinked, start, first, first)
    eventually(lambda: model.sent() and telegram.texts(CHAT)[1:] and not Item.objects.all(), 120)

    Daemon(waymark.home, "worker").send(os.kill, signal.SIGKILL)
    held.set()
    Turn.objects.update(alive_at=timezone.now())  # Its lease lapses now, and not in 15 seconds.
    second = telegram.message(CHAT, "My second")
    telegram.offer(first, second, second)
    eventually(lambda: "Two." in telegram.texts(CHAT), 240)

    said = Message.objects.order_by("pk").values_list("text", flat=True)
    assert list(said) == ["My first", "One.", "My second", "Two."]
    assert telegram.texts(CHAT)[2:] == ["One.", "Two."]

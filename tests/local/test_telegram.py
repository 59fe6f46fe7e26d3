"""The bot under `up`, with real processes."""

import os
import signal
import threading

import httpx

from tests.standin import StandIn, say
from tests.talk import eventually
from tests.telegram.fake import TOKEN, FakeTelegram

CHAT = 7


def test_with_updates_repeated_and_the_worker_killed_each_message_is_answered_once(waymark):
    with FakeTelegram() as telegram, StandIn() as model:
        waymark.env |= {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_URL": telegram.url}
        waymark.env |= {"ANTHROPIC_API_KEY": model.key, "ANTHROPIC_BASE_URL": model.url}
        telegram.webhook = {"url": "https://earlier.example.com"}
        waymark.up()
        token = waymark.run("token", "anna")[1].split()[-1]
        api = httpx.Client(
            base_url=f"http://127.0.0.1:{waymark.port}/api/v1",
            headers={"Authorization": f"Bearer {token}"},
            trust_env=False,
            timeout=60,
        )
        code = api.post("/telegram/link").json()["url"].partition("=")[2]
        model.agent += [say("Half", hold=(never := threading.Event())), say("One."), say("Two.")]
        first = telegram.message(CHAT, "My first")
        telegram.offer(telegram.message(CHAT, "/start"), first, first)
        eventually(lambda: telegram.texts(CHAT) and not telegram.waiting, 120)
        telegram.offer(telegram.message(CHAT, f"/start {code}"))
        telegram.offer(first := telegram.message(CHAT, "My first"), first)
        eventually(lambda: model.sent() and any("linked" in t for t in telegram.texts(CHAT)), 120)

        os.kill(int(waymark.home.file("run", "worker.pid").read_text()), signal.SIGKILL)
        never.set()
        telegram.offer(first, second := telegram.message(CHAT, "My second"), second)
        eventually(lambda: "Two." in telegram.texts(CHAT), 240)

        [conversation] = api.get("/conversations").json()["items"]
        said = [each["text"] for each in conversation["messages"]]
        assert said == ["My first", "One.", "My second", "Two."]
        assert telegram.texts(CHAT)[3:] == ["One.", "Two."]

"""The caps on what one client can take, and what health says when work is not getting done."""

import asyncio
import threading
from contextlib import ExitStack
from datetime import timedelta

import httpx
import pytest
from celery.signals import beat_init
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from memory import Memory
from memory.llm import usage
from memory.models import Conversation, Message, ModelCall
from tests.standin import Fault, say
from tests.talk import eventually
from travel.celery import app
from travel.chat import streams, turns
from travel.chat.models import Turn
from travel.chat.templatetags.chat import markdown
from travel.operations import diagnosis


def test_a_page_is_clamped_and_takes_the_same_few_queries_at_any_size(me):
    def listed():
        with CaptureQueriesContext(connection) as queries:
            page = me.request("get", f"/conversations?limit={10**30}")
        return len(page["items"]), page["count"], len(queries)

    me.say("Hello")
    *_one, few = listed()
    chats = Conversation.objects.bulk_create(Conversation(client=me.user) for _ in range(120))
    Message.objects.bulk_create(Message(conversation=c, client=me.user, role="user") for c in chats)
    assert listed() == (100, 121, few)


@pytest.mark.parametrize(
    "path", ["/memory/facts?", "/bookings?", "/memory/search?q=a&", "/knowledge/search?q=a&"]
)
def test_an_oversized_limit_is_not_refused(me, path):
    me.request("get", f"{path}limit={10**30}&offset={10**30}", expect=200)


def test_a_clients_streams_are_capped_and_freed(anna, outsider, worker, site, model, client):
    hold = threading.Event()
    model.defaults["agent"] = say("Early words", hold=hold)

    def watch(user, turn):
        client.force_login(user)
        cookies = {"sessionid": client.cookies.pop("sessionid").value}
        return lambda: (
            stack.enter_context(
                httpx.stream("GET", f"{site.url}/replies/{turn.reply_id}/stream/", cookies=cookies)
            ).status_code
        )

    hers, his = (watch(u, turns.submit(Memory(u).start(), "Hello")) for u in (anna, outsider))
    try:
        with ExitStack() as stack:
            assert {hers() for _ in range(streams.PER_CLIENT)} == {200}
            eventually(lambda: not streams.has_room(anna.pk))
            assert (hers(), his()) == (429, 200)
        eventually(lambda: not streams._watching)
    finally:
        hold.set()


def test_a_stream_ends_at_whichever_step_its_watcher_leaves(monkeypatch):
    async def never(turn):
        return False

    async def is_freed(steps):
        watching = asyncio.create_task(streams.wait(turn))
        for _ in range(steps):
            await asyncio.sleep(0)
        watching.cancel()
        await asyncio.wait([watching], timeout=30)
        return watching.cancelled() and not streams._watching

    monkeypatch.setattr(streams, "_has_finished", never)
    turn = Turn(pk=0, conversation=Conversation(client_id=0))
    assert all(asyncio.run(is_freed(steps)) for steps in range(80))


def test_health_doctor_and_staff_know_of_a_stuck_turn_and_a_silent_scheduler(
    me, admin_client, monkeypatch
):
    def reports():
        found = {each.subject: each.verdict for each in diagnosis.examine()}
        health, page = admin_client.get("/healthz").json(), admin_client.get("/admin/").text
        return [
            (health["scheduler"], found["Scheduler"] == "ok", "scheduler is not" not in page),
            (
                health["oldest_waiting_turn_seconds"] == 0,
                found["Waiting turns"] == "ok",
                "for a reply to begin" not in page,
            ),
        ]

    monkeypatch.setattr(app.control, "ping", lambda **options: ["pong"])  # Silence is waited out.
    me.say("Hello")
    since = timezone.now() - timedelta(minutes=3)
    Turn.objects.update(status="queued", queued_at=since, alive_at=since)
    assert reports() == [(False, False, False)] * 2
    assert admin_client.get("/healthz").json()["oldest_waiting_turn_seconds"] >= 180

    turns.rescue()
    monkeypatch.setattr("travel.celery.PULSE_SECONDS", 3600)
    monkeypatch.setattr("travel.celery.after_task_publish.connect", lambda receiver: None)
    beat_init.send(app)
    assert reports() == [(True, True, True)] * 2


@pytest.mark.parametrize(
    "fault",
    [
        Fault(429, "rate_limit_error", code="contract_spend_limit_reached"),
        Fault(429, "rate_limit_error", code="enforced_spend_limit_reached"),
        Fault(402, "billing_error"),
    ],
)
def test_a_billing_error_is_not_retried_and_is_named_to_staff(me, model, admin_client, fault):
    model.agent.append(fault)
    assert (me.say("Hello")["mode"], len(model.sent())) == ("basic", 1)
    assert f"({fault.code or fault.type}). Check the account" in admin_client.get("/admin/").text


def test_no_model_is_undercounted_and_staff_know_of_a_guess(db, model, admin_client, settings):
    def dollars(name):
        return usage.cost(ModelCall(model=name, input_tokens=10**6, output_tokens=10**6))

    assert dollars("claude-next") > dollars("claude-fable-5-2") == 60
    assert "is not known" not in admin_client.get("/admin/").text
    settings.WAYMARK_MODEL = "claude-next"
    assert "claude-next is not known" in admin_client.get("/admin/").text


def test_an_empty_reply_is_asked_again_with_a_user_message(me, model):
    model.agent += [say(""), say("Hello!")]
    assert me.say("Hi")["text"] == "Hello!"
    first, second = (request.body["messages"] for request in model.sent())
    assert (len(second), second[-1]["role"]) == (len(first) + 1, "user")


@pytest.mark.parametrize(
    "link", ["[click](https://evil.example)", "<https://evil.example>", "![a](//evil.example)"]
)
def test_markup_in_a_memory_stays_text(me, link):
    for key in ("name", "note", "avoid_hotel"):
        me.set(key, f"Ann {link}")
    me.tell(f"We stayed in a lighthouse {link}")
    questions = ["what do you know about me?", "what's my name?", "did I mention a lighthouse?"]
    pages = [markdown(me.say(text)["text"]) for text in ["hello", *questions, "forget my name"]]
    assert "evil.example" in pages[1]
    assert not [page for page in pages if "href" in page and 'evil.example"' in page]

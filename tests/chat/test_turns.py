"""Turns on a real worker: their order, Stop, Retry and crashes."""

import json
import threading
from datetime import timedelta

import httpx
import pytest
from django.core.cache import cache
from django.db import OperationalError
from django.utils import timezone

from memory import transcripts
from memory.models import Message
from tests.bookings.shop import later
from tests.standin import call, say
from tests.talk import eventually
from travel.agent import reply
from travel.celery import app
from travel.chat import streams, turns
from travel.chat.models import ApiToken, Turn


def statuses():
    return list(Turn.objects.values_list("status", flat=True))


def test_messages_wait_their_turn_and_each_sees_the_reply_before_it(anna, worker, model):
    hold = threading.Event()
    model.agent += [say("First answer", hold=hold), say("Second answer")]
    conversation = transcripts.start(anna)
    turns.submit(conversation, "First question")
    turns.submit(conversation, "Second question")
    eventually(lambda: model.sent() and statuses() == ["running", "queued"])
    transcripts.end(conversation)
    hold.set()

    eventually(lambda: conversation.refresh_from_db() or conversation.status == "remembered")
    said = list(conversation.messages.values_list("text", flat=True))
    assert said == ["First question", "First answer", "Second question", "Second answer"]
    assert "Second question" not in model.sent()[0].text
    assert "First answer" in model.sent()[1].text


def test_stop_keeps_what_was_said_and_retry_answers_afresh(anna, worker, model):
    hold = threading.Event()
    model.agent += [say("A long story", hold=hold), say("A short one")]
    turn = turns.submit(transcripts.start(anna), "Tell me a story")
    eventually(lambda: streams.so_far(turn).text == "A long story")
    turns.stop(turn)
    assert (statuses(), Message.objects.last().text) == (["stopped"], "A long story")

    turns.retry(turn)
    eventually(lambda: statuses() == ["done"])
    hold.set()
    assert Message.objects.last().text == "A short one"


def test_the_sweep_finds_a_turn_that_the_queue_lost(transactional_db, anna):
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=False)
    turns.submit(transcripts.start(anna), "Hello")
    cache.clear()  # Redis is wiped, with the task in it.
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    turns.rescue()
    assert statuses() == ["done"]


@pytest.mark.parametrize(("crashes", "status"), [(0, "done"), (turns.CRASHES, "failed")])
def test_a_dead_workers_turn_is_run_again_but_not_for_ever(me, crashes, status):
    me.say("Hello")
    with later(minutes=1):
        Turn.objects.update(status="running", crashes=crashes, alive_at=timezone.now())
        turns.rescue()
    assert list(Turn.objects.values_list("status", "error")) == [(status, "Its worker stopped.")]


def test_a_lease_that_lapsed_over_a_restart_of_the_database_is_no_crash(me):
    me.say("Hello")
    Turn.objects.update(status="running", alive_at=timezone.now() - timedelta(days=1))
    turns.rescue()
    assert list(Turn.objects.values_list("status", "crashes")) == [("done", 0)]


@pytest.fixture
def lose_database(monkeypatch):
    def for_the_next(times):
        losses, write = [OperationalError("the client's words")] * times, reply.write

        def flaky(*args):
            if losses:
                raise losses.pop()
            write(*args)

        monkeypatch.setattr(reply, "write", flaky)

    return for_the_next


def test_a_turn_outlasts_any_number_of_lost_connections(me, lose_database):
    lose_database(turns.CRASHES + 2)
    assert "Tell me where" in me.say("Hello")["text"]
    assert Turn.objects.get().crashes == 0


def test_a_turn_that_is_too_old_fails_and_staff_see_why(
    me, lose_database, admin_client, monkeypatch
):
    lose_database(1)
    monkeypatch.setattr(turns, "PATIENCE", timedelta(0))
    assert "went wrong" in me.say("Hello")["text"]
    assert "failed in the last day: 1" in admin_client.get("/admin/").text
    page = admin_client.get("/admin/chat/turn/").text
    assert "OperationalError in " in page
    assert "words" not in page


def test_a_bug_ends_in_an_apology_and_a_retry_button(me, client, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(reply, "write", lambda *args: 1 / 0)
        failed = me.say("Hello")
    client.force_login(me.user)
    assert "went wrong" in failed["text"]
    assert "Retry" in client.get(f"/replies/{failed['id']}/").text
    assert "Tell me where" in client.post(f"/replies/{failed['id']}/retry/").text


def test_the_api_streams_a_reply_as_it_is_written(anna, worker, site, model):
    hold = threading.Event()
    model.agent += [call("recall", query="Rome"), say("Early words", hold=hold)]
    headers = {
        "Authorization": f"Bearer {ApiToken.objects.issue(anna)}",
        "Accept": "text/event-stream",
    }
    address = f"{site.url}/api/v1/conversations/{transcripts.start(anna).pk}/messages"
    lines = []
    with httpx.stream(
        "POST", address, json={"text": "Hi Rome"}, headers=headers, timeout=30
    ) as events:
        for line in events.iter_lines():
            lines.append(line)
            if "Early words" in line:
                hold.set()  # The reply cannot finish until its start has arrived here.

    names = [line.removeprefix("event: ") for line in lines if line.startswith("event: ")]
    assert names == ["progress", "text", "done"]
    assert json.loads(lines[-2].removeprefix("data: "))["text"] == "Early words"


def test_health_needs_a_worker(transactional_db, client, request):
    assert client.get("/healthz").status_code == 503
    request.getfixturevalue("worker")
    # A ping is a broadcast, which a worker that is still starting does not hear.
    eventually(lambda: client.get("/healthz").status_code == 200)
    assert client.get("/healthz").json()["mode"] == "basic"

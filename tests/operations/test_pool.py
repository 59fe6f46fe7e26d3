"""The worker's lanes: their rule, and then the real command line on the real broker."""

import os
import subprocess
import threading
from unittest import mock
from urllib.parse import urlsplit

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from memory import Memory
from memory.models import Conversation
from memory.tasks import conversations
from tests.standin import data, say
from tests.talk import eventually
from travel.celery import app
from travel.chat import streams, turns
from travel.chat.models import Turn
from travel.operations import health, pool, processes


@given(st.lists(st.sampled_from("abc"), max_size=12))
def test_owners_take_turns_and_each_keeps_its_order(owners):
    lane, go, ran = pool.Lane("test", threads=1, share=1), threading.Event(), []
    left = threading.Semaphore(0)
    lane.submit("first", go.wait)
    jobs = [(owners[:at].count(owner), owner) for at, owner in enumerate(owners)]
    for job in jobs:
        lane.submit(job[1], lambda job=job: (ran.append(job), left.release()))
    go.set()
    assert all(left.acquire(timeout=60) for _ in jobs)
    lane.threads.shutdown()
    assert ran == sorted(jobs, key=lambda job: (job[0], owners.index(job[1])))


@pytest.fixture
def real_worker(transactional_db, isolated, model, tmp_path):
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=False)
    address = urlsplit(os.environ["DATABASE_URL"])
    settings = {
        "DJANGO_SETTINGS_MODULE": "travel.settings",
        "DATABASE_URL": address._replace(path=f"/{connection.settings_dict['NAME']}").geturl(),
        "ANTHROPIC_API_KEY": model.key,
        "ANTHROPIC_BASE_URL": model.url,
        "WAYMARK_HOME": str(tmp_path),
    }
    with subprocess.Popen(
        processes.command("worker"), env=processes.environment() | settings
    ) as it:
        try:
            eventually(health.worker_answers, seconds=300)
            yield
        finally:
            it.kill()


def test_one_clients_backlog_holds_up_nobody_else(real_worker, model, anna, outsider, settings):
    settings.WAYMARK_RATE_LIMIT = 0
    hold, nothing = threading.Event(), data({"summary": "", "extracted_memories": []})

    def reply(usual):
        return lambda request: say(usual.text, hold=hold if "Hogging" in request.text else None)

    model.defaults |= {"agent": reply(say("Hello.")), "structured": reply(nothing)}
    try:
        # More of each than the worker has threads, or would fetch by Celery's default.
        for _ in range(140):
            Memory(anna).add([{"role": "user", "text": "Hogging the extractor"}])
            turns.submit(Memory(anna).start(), "Hogging the agent")

        chat = Memory(outsider).start()
        turn = turns.submit(chat, "I once visited Rome")
        eventually(lambda: Turn.objects.get(pk=turn.pk).status == "done")
        Memory(outsider).end(chat)
        eventually(lambda: Conversation.objects.get(pk=chat.pk).status == "remembered")

        assert Turn.objects.filter(status="running").count() == pool.REPLIES_FOR_ONE_CLIENT
        assert sum("Hogging" in each.text for each in model.sent("structured")) == 1

        # The marks of the waiting jobs are kept alive, so the sweeps add nothing to them.
        redis = streams.client()
        marks = redis.keys("*queued:*extract*")
        for mark in marks:
            redis.expire(mark, 10)
        eventually(lambda: all(redis.ttl(mark) > 10 for mark in marks))
        with mock.patch.object(app, "send_task") as send:
            conversations.sweep()
            turns.rescue()
            assert (len(marks), send.call_count) == (139, 0)
            Memory(anna).add([{"role": "user", "text": "One more"}])
            assert send.called
    finally:
        hold.set()

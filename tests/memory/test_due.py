"""Leases, sweeps, and what is never held while something slow is waited for."""

import threading
from datetime import timedelta

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection, transaction
from django.utils import timezone

from memory import Memory
from memory.conf import options
from memory.embedding.encoder import Encoder
from memory.extraction import job, schedule
from memory.extraction.schedule import EXTRACTION
from memory.models import Conversation, Entry, ModelCall, Profile
from memory.models.profiles import ProfileManager
from memory.tasks import conversations as tasks
from tests.standin import data, say
from tests.talk import at_once, eventually, extraction, fact

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def owed(anna):
    return Conversation.objects.create(client=anna, extraction_due_at=timezone.now()).pk


@pytest.fixture
def queued(monkeypatch, settings):
    """What is sent to a broker that no worker reads."""
    settings.MEMORY = settings.MEMORY | {"WORKER": True}
    sent = []
    for task in (tasks.extract, tasks.screen):
        monkeypatch.setattr(task, "apply_async", lambda ids, **options: sent.append(ids))
    return sent


def test_of_many_workers_one_gets_the_lease(owed):
    leases = at_once(8, lambda: EXTRACTION.take(owed))
    assert len(list(filter(None, leases))) == 1


def test_the_heartbeat_keeps_a_lease_and_without_it_the_row_falls_due(owed):
    with EXTRACTION.take(owed) as lease:
        first = lease.until
        eventually(lambda: lease.until > first)
    assert not EXTRACTION.take(owed)
    with time_machine.travel(lease.until + timedelta(seconds=30)):
        assert EXTRACTION.take(owed)


def test_a_request_during_the_work_is_not_finished_with_it(owed, queued):
    with EXTRACTION.take(owed) as lease:
        schedule.request(Conversation.objects.get())
        eventually(lambda: lease.is_lost)
        assert not lease.finish()
    assert EXTRACTION.overdue().exists()


def test_a_sweep_queues_only_what_is_not_queued(owed, queued):
    for _ in range(3):
        tasks.sweep()
    assert queued == [(owed,)]
    cache.clear()  # The queue went with it.
    tasks.sweep()
    assert len(queued) == 2


def test_a_long_import_is_read_a_batch_at_a_time(anna, queued):
    lines = [{"role": "user", "text": f"Line {number}"} for number in range(250)]
    chat = Memory(anna).add(lines)
    tasks.extract(chat.pk)
    assert (Entry.objects.count(), len(queued)) == (200, 2)
    tasks.extract(chat.pk)
    assert (Conversation.objects.get().status, len(queued)) == ("remembered", 2)


def test_withdrawn_consent_is_acted_on_though_the_queue_is_lost(anna, monkeypatch, settings):
    settings.MEMORY = settings.MEMORY | {"WORKER": True}
    memory = Memory(anna)
    memory.choose(health_consent=True)
    memory.add([{"role": "user", "text": "My doctor says my kidneys are failing"}])
    with monkeypatch.context() as lost:
        lost.setattr(tasks.screen, "apply_async", lambda *args, **options: None)
        memory.choose(health_consent=False)
    assert schedule.SCREENING.overdue().exists()
    cache.clear()
    tasks.sweep()
    assert not schedule.SCREENING.overdue().exists()
    assert not memory.search("kidneys")


def test_an_extraction_that_always_times_out_is_counted_and_given_up(anna, model, settings):
    settings.MEMORY = settings.MEMORY | {"MODEL_TIMEOUT": 1}
    model.defaults["structured"] = say('{"summary": "They talked about', cut="hang")
    Memory(anna).add([{"role": "user", "text": "I am vegan"}])
    for hours in range(1, job.TIMEOUTS + 3):
        with time_machine.travel(timezone.now() + timedelta(hours=hours)):
            tasks.sweep()

    chat, calls = Conversation.objects.get(), ModelCall.objects.all()
    assert (chat.extraction_due_at, len(calls)) == (None, job.TIMEOUTS)
    assert "timeout" in chat.extraction_error
    assert all(call.cost > 0 for call in calls)
    assert all(request.body["stream"] for request in model.sent("structured"))


def test_pings_keep_a_call_alive_and_the_default_outlasts_two_of_them(anna, model, settings):
    assert options().MODEL_TIMEOUT > 2 * 30
    settings.MEMORY = settings.MEMORY | {"MODEL_TIMEOUT": 4}
    model.structured.append(thinking := data({"summary": "Thought.", "extracted_memories": []}))
    thinking.pings = 25
    Memory(anna).add([{"role": "user", "text": "I am vegan"}])
    assert Conversation.objects.get().summary == "Thought."


@pytest.fixture
def embedded_under_lock(monkeypatch):
    """Every text that is embedded while this thread holds a client's lock."""
    found, lock, read, owner = [], ProfileManager.lock, Encoder.read, threading.get_ident()
    held = threading.Event()

    def locking(self, client_id):
        if threading.get_ident() == owner and not held.is_set():
            held.set()
            connection.run_on_commit.insert(0, (set(), held.clear, False))
        return lock(self, client_id)

    def reading(self, texts, **options):
        found.extend(texts if held.is_set() else [])
        return read(self, texts, **options)

    monkeypatch.setattr(ProfileManager, "lock", locking)
    monkeypatch.setattr(Encoder, "read", reading)
    with transaction.atomic():
        Profile.objects.lock(Profile.objects.get().pk)
        Memory(Profile.objects.get().client).search("the probe works")
    assert found == ["the probe works"]
    found.clear()
    return found


def test_nothing_is_embedded_under_the_clients_lock(anna, model, embedded_under_lock):
    memory = Memory(anna)
    said = ["I never eat anything from animals", "I love slow trains. We saw Rome in May"]
    model.structured.append(
        extraction(
            fact("diet", "vegan", said[0]),
            fact("note", "Prefers unhurried rail journeys", "I love slow trains"),
            {"type": "episode", "content": "Visited Rome", "quote": "We saw Rome", "importance": 5},
        )
    )
    memory.add([{"role": "user", "text": text} for text in said])
    assert memory.facts().exists()
    assert memory.episodes().exists()

    memory.choose(health_consent=True)
    note = memory.remember("note", "Likes a high floor")
    memory.remember("note", "Has asthma, and carries an inhaler")
    memory.undo(memory.retract(note))
    memory.choose(health_consent=False)
    memory.forget(memory.episodes().get())

    assert embedded_under_lock == []
    assert [hit for hit in memory.search("slow trains") if hit.kind == "message"]

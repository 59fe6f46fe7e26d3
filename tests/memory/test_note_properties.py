"""Random histories of notes, against a plain reference model."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from memory import Memory, Source, facts
from memory.models import Episode, Fact, Statement

pytestmark = pytest.mark.django_db
quickly = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])

# They share words on purpose.
NOTES = ["Likes a sea view", "Does not like a sea view", "Likes a view", "Owes 150 in Kazan"]
MEMORIES = [
    *(("note", each) for each in NOTES),
    ("note", "Wants a vegan class in Kazan"),
    ("diet", "vegan"),
    ("home_city", "Kazan"),
    ("avoid_play", "The Sea"),
    ("episode", "Had a sea view in Kazan"),
    ("episode", "Paid 150 for a vegan dinner"),
]
people = st.sampled_from(["self", "wife"])


def predicted(log):
    """Each entry ends one note, or states one, or both."""
    live = set()
    for ends, states in log.values():
        live = live - {ends} | {states} - {None}
    return live


@quickly
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["state", "state", "replace", "retract", "undo", "replay"]),
            st.tuples(people, st.sampled_from(NOTES)),
            st.integers(0, 50),
        ),
        min_size=8,
        max_size=20,
    )
)
def test_the_live_notes_are_those_that_the_log_predicts(anna, script):
    memory, log, jobs = Memory(anna), {}, []
    start = datetime(2026, 1, 1, tzinfo=UTC)
    with transaction.atomic(), time_machine.travel(start, tick=False) as clock:
        memory.choose(health_consent=True)
        conversation = memory.start()
        for action, (subject, value), number in script:
            clock.shift(timedelta(minutes=1))
            live = list(memory.facts().order_by("pk"))
            old = live[number % len(live)] if live and action in {"replace", "retract"} else None
            source = Source.said(memory.say(conversation, value), value)
            if action == "undo" and log:
                pk = list(log)[number % len(log)]
                memory.undo(Statement.objects.get(pk=pk))
                del log[pk]
            elif action == "replay" and jobs:
                facts.record(anna.pk, "note", **jobs[number % len(jobs)])
            elif action == "retract" and old:
                log[memory.retract(old, source=source).pk] = (old.subject, old.value), None
            elif action in {"state", "replace"}:
                jobs.append({"value": value, "subject": subject, "source": source, "replaces": old})
                statement = facts.state(anna.pk, "note", **jobs[-1])
                log[statement.pk] = old and (old.subject, old.value), (subject, value)
            assert sorted(memory.facts().values_list("subject", "value")) == sorted(predicted(log))
        transaction.set_rollback(True)


@quickly
@given(
    said=st.lists(
        st.tuples(people, st.sampled_from(MEMORIES), st.sampled_from(["typed", "alone", "joined"])),
        min_size=3,
        max_size=9,
        unique_by=lambda each: each[:2],
    ),
    number=st.integers(0, 50),
)
def test_forgetting_one_memory_leaves_every_other_byte_for_byte(anna, said, number):
    def dump(row):
        rows = type(row).objects.filter(pk=row.pk)
        statements = (
            Statement.objects.filter(fact=row.pk)
            if isinstance(row, Fact)
            else Statement.objects.none()
        )
        return json.dumps([*rows.values(), *statements.values()], default=str)

    memory, stored = Memory(anna), []
    quotes = [f"Point {n} is this: {value}" for n, (_, (_, value), _) in enumerate(said)]
    with transaction.atomic():
        memory.choose(health_consent=True)
        conversation = memory.start()
        joined = memory.say(conversation, ". ".join(quotes))
        for (subject, (key, value), how), quote in zip(said, quotes, strict=True):
            message = joined if how == "joined" else memory.say(conversation, quote)
            source = None if how == "typed" else Source.said(message, quote)
            stored.append(
                memory.remember_episode(value, source=source)
                if key == "episode"
                else memory.remember(key, value, subject=subject, source=source)
            )
        target = stored[number % len(stored)]
        others = [each for each in stored if each != target]
        before = list(map(dump, others))
        memory.forget(target)

        assert list(map(dump, others)) == before
        assert Fact.objects.count() + Episode.objects.count() == len(set(others))
        transaction.set_rollback(True)

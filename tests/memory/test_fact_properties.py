"""Random statements, edits, forgettings and replayed jobs, in random order."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from memory import Memory, facts, transcripts
from memory.models import Fact
from memory.sources import Source

VALUES = {"seat": ["aisle", "window"], "home_city": ["Kazan", "Sochi", "Perm"]}
slots = st.tuples(st.sampled_from(["self", "wife"]), st.sampled_from(list(VALUES)))
steps = st.tuples(
    st.sampled_from(["say", "say", "job", "job", "edit", "forget"]), slots, st.integers(0, 50)
)


@pytest.mark.django_db
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(script=st.lists(steps, min_size=8, max_size=24), order=st.randoms(use_true_random=False))
def test_the_last_word_holds_and_nothing_forgotten_returns(anna, script, order):
    jobs, delivered, forgotten_at = [], set(), {}
    start = datetime(2026, 1, 1, tzinfo=UTC)

    def run(job):
        at, (subject, key), value, source = job
        facts.record(anna.pk, key, value, source=source, subject=subject)
        delivered.add((at, (subject, key), value))

    def check():
        expected = {
            slot: value
            for at, slot, value in sorted(delivered)
            if at >= forgotten_at.get(slot, start)
        }
        live = [((fact.subject, fact.key), fact.value) for fact in Fact.objects.live()]
        assert sorted(live) == sorted(expected.items())
        for fact in Fact.objects.all():
            assert fact.valid_from >= forgotten_at.get((fact.subject, fact.key), start)

    with transaction.atomic(), time_machine.travel(start, tick=False) as clock:
        conversation = transcripts.start(anna)
        for minute, (action, slot, number) in enumerate(script, 1):
            clock.move_to(now := start + timedelta(minutes=minute))
            value = VALUES[slot[1]][number % len(VALUES[slot[1]])]
            if action == "say":
                message = transcripts.add_message(conversation, "user", f"It is {value}")
                jobs.append((now, slot, value, Source.said(message, message.text)))
            elif action == "job" and jobs:
                run(jobs[number % len(jobs)])
            elif action == "edit":
                run((now, slot, value, Source.staff(anna.pk)))
            elif action == "forget":
                for fact in Fact.objects.live().filter(subject=slot[0], key=slot[1]):
                    Memory(anna).forget(fact)
                    forgotten_at[slot] = now
            check()
        for job in order.sample(jobs, len(jobs)):
            run(job)
        check()
        transaction.set_rollback(True)

"""Search phrases find a memory and its message, are never shown, and go with their source."""

import pytest
from django.core.management import call_command

from memory import recall
from memory.models import Entry, Episode, Message, SearchPhrases
from tests.talk import episode, extraction

SAID = "не ем мясо, только рыбу"
# The second is far from fish in meaning, so nothing but the phrase can find it.
PHRASES = ["pescatarian", "library timetable", "пескетарианство"]


def note(content, quote):
    return episode(content, quote) | {"type": "note"}


@pytest.fixture(params=["note", "episode"])
def told(request, me, model):
    proposal = {"note": note, "episode": episode}[request.param]("Не ест мясо, ест рыбу", SAID)
    model.structured.append(extraction(proposal | {"search": PHRASES}))
    me.tell(SAID)
    return [*me.memory.facts(), *me.memory.episodes()][0]


def strictly(me, query):
    hits = recall.search(me.user.pk, query, strict=True)
    return {(hit.kind, hit.text) for hit in hits if hit.role != "assistant"}


def test_they_find_both_the_memory_and_its_message_and_are_never_shown(me, told):
    hits = strictly(me, "library timetable")
    assert {text for _kind, text in hits} == {SAID, "Не ест мясо, ест рыбу"}
    assert "timetable" not in me.memory.context("library timetable") + str(me.memory.export())
    SearchPhrases.objects.all().delete()
    assert strictly(me, "library timetable") == set()


def test_they_outlast_a_reindex(me, told):
    recall.index([told, *Message.objects.all()])
    assert len(strictly(me, "library timetable")) == 2


@pytest.mark.parametrize("target", ["memory", "message"])
def test_they_are_forgotten_with_their_source(me, told, target):
    me.memory.forget(told if target == "memory" else Message.objects.get(text=SAID))
    assert not SearchPhrases.objects.exists()
    assert not Entry.objects.exclude(phrases=None).exists()


def test_a_neighbours_phrases_keep_nothing_of_what_is_forgotten(me, model):
    owls, rowing = note("Collects owls", "I collect owls"), note("Rows", "I row on Sundays")
    model.structured.append(extraction(owls, rowing | {"search": ["гребля и совы"]}))
    me.tell("I collect owls. I row on Sundays.")
    assert SearchPhrases.objects.exists()
    me.memory.forget(next(each for each in me.memory.facts() if "owls" in each.text))
    assert not SearchPhrases.objects.exists()
    assert len(me.memory.facts()) == 1


def test_an_earlier_conversation_gains_them_when_it_is_read_again(me, model):
    proposal = note("Не ест мясо, ест рыбу", SAID)
    model.structured += [extraction(proposal), extraction(proposal | {"search": PHRASES})]
    me.tell(SAID)
    call_command("reextract", "--all")
    assert len(strictly(me, "library timetable")) == 2


def test_a_correction_drops_them(me, model, admin_client):
    proposal = episode("Rowed in Oslo", "I rowed in Oslo") | {"search": ["Norway"]}
    model.structured.append(extraction(proposal))
    me.tell("I rowed in Oslo")
    assert SearchPhrases.objects.exists()
    page = f"/admin/memory/profile/{me.user.pk}/episodes/{Episode.objects.get().pk}/"
    admin_client.post(page, {"text": "Rowed in Riga", "importance": 5})
    assert not SearchPhrases.objects.exists()


def test_they_carry_no_health_detail_without_consent(me, model):
    proposal = note("No sugar", "no sugar for me") | {"search": ["has diabetes", "sugar-free menu"]}
    model.structured.append(extraction(proposal))
    me.tell("As a rule, no sugar for me")
    assert "diabetes" not in SearchPhrases.objects.get().text

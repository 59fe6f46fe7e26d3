"""The cheap model pairs memories by id. Code decides what may happen without asking."""

import pytest

from memory.extraction import reflection
from memory.models import Episode
from tests.standin import data


@pytest.fixture
def reflect(me, model):
    def run(relation, keep, drop, sure=True):
        kind = type(keep).__name__.lower()
        finding = {
            "type": kind,
            "relation": relation,
            "keep": keep.pk,
            "drop": drop.pk,
            "sure": sure,
        }
        model.structured.append(data({"findings": [finding]}))
        reflection.reflect_on_recent()

    return run


def test_without_a_model_nothing_is_merged(me):
    me.set("note", "Likes a box"), me.set("note", "Really likes a box")
    reflection.reflect_on_recent()
    assert len(me.notes) == 2


@pytest.mark.parametrize("relation", ["same", "contradiction"])
def test_a_sure_finding_is_applied_and_once_undone_is_not_applied_again(
    me, model, reflect, relation
):
    older, newer = me.set("note", "Likes a box"), me.set("note", "Likes a box on the left")
    reflect(relation, newer, older)
    assert older.line in model.sent("structured")[0].section("facts")
    assert me.notes == [newer.value]

    me.memory.undo(older)
    reflect(relation, newer, older)
    assert (me.notes, list(me.memory.doubts())) == ([older.value, newer.value], [])


@pytest.mark.parametrize("doubtful", ["unsure", "backwards", "typed"])
def test_a_doubtful_finding_is_put_to_the_client_once(me, reflect, doubtful):
    older = me.set("seat", "aisle") if doubtful == "typed" else me.set("note", "Likes the aisle")
    newer = me.set("note", "Likes the middle of the row")
    keep, drop = (older, newer) if doubtful == "backwards" else (newer, older)
    reflect("contradiction", keep, drop, sure=doubtful != "unsure")
    assert me.memory.facts().count() == 2

    message = me.memory.say(me.memory.start(), "Hello")
    [card] = me.memory.questions(message)
    assert me.memory.questions(message) == []
    me.memory.answer(me.memory.reply(message, "Hi", cards=[card]), card["id"], str(older.pk))
    assert (list(me.memory.facts()), list(me.memory.doubts())) == ([older], [])


def test_another_persons_or_another_clients_fact_is_never_paired(me, other, reflect):
    mine, hers = me.set("note", "Likes a box"), me.set("note", "Likes a box", "wife")
    reflect("same", mine, hers)
    reflect("same", mine, other.set("note", "Likes a box"))
    assert (len(me.notes), len(other.notes), list(me.memory.doubts())) == (2, 1, [])


def test_a_repeated_episode_is_hidden_until_that_is_undone_and_forgotten_with_the_other(
    me, reflect
):
    short, full = map(me.memory.remember_episode, ["Saw Hamlet", "Saw Hamlet with friends"])
    reflect("same", full, short)
    assert me.episodes == me.search("Hamlet") == [full.text]
    assert set(me.memory.preview(full).episodes) == {short, full}

    me.memory.undo(short)
    reflect("same", full, short)
    assert len(me.episodes) == len(me.search("Hamlet")) == Episode.objects.count() == 2

from datetime import date

import pytest
from django.utils import timezone

from memory.knowledge import graph, schedule
from memory.models import Document, Entity, Relation
from tests.knowledge.files import load
from tests.standin import Fault, data, say

pytestmark = pytest.mark.django_db

TEXT = "Hotel Sol is in Porto. Its pool is closed until 1 May 2031."
DAY = date(2031, 4, 1)


def thing(name, name_ru, kind):
    return {"name": name, "name_ru": name_ru, "kind": kind, "aliases": []}


def claim(predicate, quote, **details):
    blank = {"target": None, "note": "", "note_ru": "", "valid_from": None, "valid_to": None}
    said = {"subject": "Hotel Sol", "predicate": predicate, "quote": quote, "warning": False}
    return blank | said | details


FINDINGS = {
    "entities": [thing("Hotel Sol", "Отель Соль", "hotel"), thing("Oporto", "Порту", "city")],
    "relations": [
        claim("in", "is in Porto", target="Oporto"),
        claim("closed", "pool is closed", note="the pool", warning=True, valid_to="2031-05-01"),
        claim("noise", "it is very loud", warning=True),
        claim("near", "Hotel Sol", target="Atlantis"),
    ],
}


def test_the_model_fills_the_graph_with_what_the_document_says(model):
    Entity.objects.create(name="Porto", name_ru="Порту", kind="city")
    model.structured.append(data(FINDINGS))
    schedule.process(load("Hotels.md", TEXT).pk)
    assert graph.walk("отель Соль", on=DAY, language="en") == [
        "Hotel Sol → closed: the pool (… – 2031-05-01) [Hotels]",
        "Hotel Sol → in → Porto",
    ]
    assert Document.objects.get().due_at is None


def test_a_new_version_takes_the_old_relations_away(model):
    model.structured.append(data(FINDINGS))
    schedule.process(load("Hotels.md", TEXT).pk)
    assert Relation.objects.exists()
    load("Hotels.md", "We no longer sell it.")
    assert not Entity.objects.exists()


def test_the_graph_waits_while_the_model_is_away(model):
    model.structured.append(Fault(529, "overloaded_error"))
    schedule.process(load("Hotels.md", TEXT).pk)
    document = Document.objects.get()
    assert document.size == 1
    assert document.due_at > timezone.now()


def test_a_model_that_keeps_talking_nonsense_is_given_up_on(model):
    model.structured += [say("Sure!"), say("{")]
    schedule.process(load("Hotels.md", TEXT).pk)
    assert Document.objects.get().due_at is None
    assert not Relation.objects.exists()


def test_a_circle_is_walked_once():
    a, b = (Entity.objects.create(name=name, kind="city") for name in ("Buda", "Pest"))
    a.relations.create(predicate="near", target=b)
    b.relations.create(predicate="near", target=a)
    assert graph.walk("Buda", on=DAY, language="en") == ["Buda → near → Pest", "Pest → near → Buda"]


def test_a_warning_that_starts_during_a_stay_counts():
    hotel = Entity.objects.create(name="Hotel Sol", kind="hotel")
    hotel.relations.create(predicate="noise", warning=True, valid_from=date(2031, 4, 3))
    assert not graph.warnings(["Hotel Sol"], on=DAY)
    assert graph.warnings(["Hotel Sol"], on=DAY, until=date(2031, 4, 5))

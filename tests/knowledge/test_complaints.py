import pytest
from django.core import serializers
from django.utils import timezone

from memory import facts, transcripts
from memory.knowledge import graph
from memory.models import Entity, Relation
from memory.rights import forgetting
from memory.sources import Source

NOISY = "Casa Marina was so noisy that my wife Olga cried."


def complain(client, text=NOISY, hotel="Casa Marina"):
    lines = [transcripts.Line("user", text)]
    message = transcripts.import_conversation(
        client, started_at=timezone.now(), lines=lines
    ).messages.get()
    return facts.record(
        client.pk, "avoid_hotel", hotel, text=text, source=Source.said(message, text)
    )


def warned(name="Hotel Casa Marina"):
    return [
        each.predicate for each in graph.warnings([name], on=timezone.localdate()).get(name, [])
    ]


def test_a_complaint_warns_nobody_until_staff_approve_it(anna):
    complain(anna)
    assert warned() == []
    graph.decide(Relation.objects.get(), Relation.Status.APPROVED)
    assert warned() == ["noise"]


@pytest.mark.parametrize(
    "value", ["Casa Marina", "hotel «Casa Marina»", "Casa Marina, where Olga cried"]
)
def test_a_proposal_holds_nothing_personal(anna, value):
    complain(anna, hotel=value)
    stored = serializers.serialize("json", [Relation.objects.get(), Entity.objects.get()])
    assert Entity.objects.get().name == "Casa Marina"
    assert not any(word in stored for word in ["Olga", "wife", "cried", "anna"])


@pytest.mark.parametrize(
    "value", ["the one where Olga cried", "My sister's guesthouse", "The hotel"]
)
def test_a_description_is_no_name(anna, value):
    complain(anna, hotel=value)
    assert not Entity.objects.exists()


@pytest.mark.parametrize(
    ("text", "predicate"),
    [("В Casa Marina были тараканы", "dirt"), ("Never Casa Marina again", "complaint")],
)
def test_the_trouble_is_one_of_a_fixed_few(anna, text, predicate):
    complain(anna, text)
    assert Relation.objects.get().predicate == predicate


@pytest.mark.parametrize("how", ["forget", "erase"])
def test_a_proposal_is_forgotten_with_its_fact_but_a_decision_stays(anna, how):
    kept = complain(anna)
    graph.decide(Relation.objects.get(), Relation.Status.APPROVED)
    dropped = complain(anna, "Villa Rosa was dirty.", "Villa Rosa")
    if how == "erase":
        forgetting.erase(anna.pk)
    else:
        forgetting.forget_fact(kept)
        forgetting.forget_fact(dropped)
    assert [entity.name for entity in Entity.objects.all()] == ["Casa Marina"]
    assert warned() == ["noise"]


def test_one_decision_settles_every_clients_proposal(anna, outsider):
    complain(anna)
    complain(anna)
    complain(outsider)
    assert Relation.objects.count() == 2
    graph.decide(Relation.objects.first(), Relation.Status.REJECTED)
    complain(anna)
    assert Relation.objects.get().status == "rejected"

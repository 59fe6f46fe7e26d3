import json
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from memory import episodes, facts
from memory.models import Episode, Message, Statement
from memory.sources import Source


@pytest.fixture
def export(me, admin_user):
    me.told("2024-01-01T10:00Z", "I live in Perm", "I am vegan", "I once visited Rome")
    me.told("2024-01-01T10:00Z", "My wife is vegetarian", "I visited Rome again")
    me.tell("I moved to Kazan", "My kayak is yellow")
    me.set("liked_play", "Hamlet"), me.set("avoid_play", "Hamlet")
    me.memory.remember("note", "Rides a bike", replaces=me.set("note", "Drives a car"))
    me.memory.retract(me.set("seat", "aisle"))
    staff, soon = Source.staff(admin_user.pk), timezone.now() + timedelta(days=9)
    facts.state(me.user.pk, "loyalty", "Gold", source=staff, expires_at=soon)
    first, second = Episode.objects.order_by("pk")
    episodes.correct(first, "Saw Rome", source=staff, importance=9, happened_on=None)
    episodes.merge(second, into=first)
    return json.loads(me.export)


def story(visitor):
    """All that an export says of its facts and episodes, but for ids and who typed them."""
    export = visitor.memory.export()
    own = {"id", "stored_at", "kind"}
    return {
        name: sorted(
            json.dumps({k: bool(v) if "_id" in k else v for k, v in row.items() if k not in own})
            for row in export[name]
        )
        for name in ("facts", "statements", "episodes", "episode_versions")
    }


def test_an_export_gives_the_same_facts_history_and_episodes_in_an_empty_installation(
    me, other, export
):
    told = story(me)
    me.user.delete()
    assert other.memory.restore(export) == {}
    assert story(other) == told
    assert other.search("kayak")[0] == "My kayak is yellow"
    assert other.memory.facts().get(key="home_city").source.message.text == "I moved to Kazan"


def test_twice_is_the_same_as_once_and_so_is_into_its_own_account(me, other, export):
    other.memory.restore(export)
    before = [story(me), story(other), Message.objects.count()]
    me.memory.restore(export), other.memory.restore(export)
    assert [story(me), story(other), Message.objects.count()] == before


def test_it_does_not_bring_back_what_was_forgotten_since(other, export):
    other.memory.restore(export)
    other.forget("home_city")
    other.memory.forget(*Episode.objects.filter(client=other.user))
    assert other.memory.restore(export)
    assert not [word for word in ("Kazan", "Perm", "Rome") if word in other.export]


def test_it_passes_the_privacy_checks_and_cannot_speak_for_staff(me, other, export):
    me.memory.choose(health_consent=True)
    me.set("health", "Has asthma")
    me.tell("I have type 1 diabetes")
    forged = me.export.replace("Rides a bike", "Card 4111 1111 1111 1111")
    left_out = other.memory.restore(json.loads(forged.replace("yellow", "4111 1111 1111 1111")))

    assert left_out == {"Health details are kept only with the client's consent.": 1}
    assert not other.memory.profile.health_consent
    assert "4111" not in other.export
    assert not [hit for hit in other.search("diabetes asthma") if "diabetes" in hit]
    assert not Statement.objects.filter(client=other.user, kind="staff").exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda export: [], "not an export"),
        (lambda export: {"facts": export["facts"]}, "statements: Field required"),
        (
            lambda export: (
                export | {"episodes": [{"id": 1, "text": "", "said_at": "2999-01-01T00:00Z"}]}
            ),
            "episodes.0.said_at",
        ),
    ],
)
def test_a_file_that_is_no_export_is_refused_whole(me, other, spoil, cause):
    me.tell("I am vegan")
    with pytest.raises(ValidationError, match=cause):
        other.memory.restore(spoil(json.loads(me.export)))
    assert not Message.objects.filter(client=other.user).exists()


def test_a_newer_value_of_the_accounts_own_stays_and_is_named(me, other):
    me.set("diet", "vegan"), me.set("seat", "aisle"), other.set("diet", "halal")
    left_out = other.memory.restore(json.loads(json.dumps(me.memory.export(), default=str)))
    assert left_out == {"Diet: the value here is newer, so it stays.": 1}
    assert other.facts == {"diet": "halal", "seat": "aisle"}

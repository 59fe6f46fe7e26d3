"""Notes and forgetting, with basic mode answering. Reviews and Undo are in tests/chat."""

import pytest

from memory import Memory
from memory.models import Fact, Message
from tests.talk import cards


def notes(me):
    return [fact["value"] for fact in me.memory["facts"] if fact["key"] == "note"]


def press(me, reply, words):
    [number] = [line[0] for line in reply["text"].splitlines() if words in line]
    [button] = [each for each in reply["suggestions"] if each.endswith(number)]
    return me.say(button)


def test_two_allergies_are_each_kept_as_given(me):
    Memory(me.user).choose(health_consent=True)
    me.tell("I have a nut allergy, and my son has a nut and egg allergy")
    assert me.facts == {
        "health": "I have a nut allergy",
        "son.health": "my son has a nut and egg allergy",
    }


def test_a_list_of_allergens_is_kept_whole(me):
    Memory(me.user).choose(health_consent=True)
    me.tell("у дочки аллергия на орехи и яйца")
    assert me.facts == {"daughter.health": "у дочки аллергия на орехи и яйца"}


@pytest.mark.parametrize(
    "said",
    [
        "I like high floors but my wife does not like high floors",
        "я люблю высокие этажи, а жена высокие этажи не любит",
    ],
)
def test_opposite_tastes_are_kept_in_the_clients_words_and_only_on_a_yes(me, said):
    asked = me.say(said)
    assert not me.facts
    me.tell(asked["suggestions"][0])
    assert me.facts == {"note": said}


def test_a_changed_mind_replaces_the_note_that_is_pressed(me):
    old = me.set("note", "Dislikes high floors")
    me.set("note", "Collects porcelain owls")
    asked = me.say("I've changed my mind, I like high floors now")
    assert len(notes(me)) == 2
    press(me, asked, "Dislikes high floors")
    me.end()
    assert set(notes(me)) == {
        "Collects porcelain owls",
        "I've changed my mind, I like high floors now",
    }
    assert not Fact.objects.get(pk=old["id"]).is_live


@pytest.mark.parametrize(
    ("note", "said", "feature"),
    [
        (
            "Dislikes beachfront hotels",
            "I've changed my mind, I like beachfront hotels now",
            "beach",
        ),
        ("Never wants big chains", "I now prefer big chains", "chain"),
    ],
)
def test_a_wish_that_meets_an_earlier_note_asks_whether_that_one_ends(me, note, said, feature):
    me.set("note", note)
    press(me, me.say(said), note)
    me.end()
    assert me.facts == {"needs": feature}


def test_a_retraction_in_other_words_lists_the_candidates_and_claims_nothing(me):
    me.set("note", "Wants a late checkout")
    me.set("note", "Wants a late dinner")
    asked = me.say("I no longer need a late check-out")
    assert "no longer holds" not in asked["text"]
    assert len(notes(me)) == 2
    assert "no longer holds" in press(me, asked, "late checkout")["text"]
    assert notes(me) == ["Wants a late dinner"]


def test_from_today_on_has_no_end(me):
    me.tell("From today on, never book me on overnight flights")
    assert [*Fact.objects.values_list("key", "value", "expires_at")] == [
        ("avoids", "overnight", None)
    ]


def test_six_standing_rules_in_one_import_are_all_kept(me):
    rules = ["I want a high floor", "I pay by invoice", "I dislike feather pillows"]
    rules += ["I collect stamps", "I check in late", "I bring a bicycle"]
    me.told("2026-01-05T10:00Z", *(f"Remember that {rule}." for rule in rules))
    assert set(notes(me)) == set(rules)


def test_turning_offers_down_stores_no_guess_at_the_reason(me):
    me.tell("hotel in Rome 1-8 May", "not the first one", "nor the second", "none of these")
    assert not me.facts


def test_every_note_is_told(me):
    for number in range(62):
        me.set("note", f"Keeps locker {number}.")
    told = me.say("what do you know about me?")["text"]
    assert all(f"locker {number}." in told for number in range(62))


def test_a_forgotten_companion_leaves_the_request_and_the_echoes(me):
    me.tell("Remember that my boyfriend Mark snores")
    reply = me.say("forget that about Mark")
    me.end()
    assert [card["action"] for card in cards(reply, "memory")] == ["forgotten"]
    assert not me.facts
    assert not Message.objects.filter(text__contains="Mark").exists()


@pytest.mark.parametrize(
    ("gone", "kept"), [("Austria", "Australia"), ("Barcelona Garden House", "Barcelona")]
)
def test_whole_names_are_forgotten(me, gone, kept):
    me.tell(f"Remember that I loved {gone}.", f"Remember that my aunt paints in {kept}.")
    me.say(f"forget that I loved {gone}")
    assert notes(me) == [f"my aunt paints in {kept}"]
    assert Message.objects.filter(role="user", text__contains=kept).exists()
    assert not [each.text for each in Message.objects.filter(text__contains=gone)]


def test_a_bag_drop_forgets_nothing(me):
    me.set("note", "Always has one bag to drop")
    assert not cards(me.say("Where is the bag drop?"), "memory")
    assert notes(me) == ["Always has one bag to drop"]


@pytest.mark.parametrize(
    ("said", "number", "is_kept"),
    [
        ("Passport\nSurname DOE\nGiven names JANE\nNo. 533380006", "533380006", False),
        ("Карта 2200 1234 5678 9010, срок 05/29, код 456", "9010", False),
        ("Номер авиабилета 4212400001233", "4212400001233", True),
    ],
)
def test_a_number_is_kept_or_not_by_what_it_is_called(me, said, number, is_kept):
    me.tell(said, "yes")
    assert Message.objects.filter(text__contains=number).exists() == is_kept
    assert is_kept or not me.facts


@pytest.mark.parametrize(
    ("said", "is_health"),
    [
        ("I had a heart bypass in Rome", True),
        ("I have lupus", True),
        ("у меня больные почки", True),
        ("I liked The Chronicles of Narnia", False),
    ],
)
def test_health_details_wait_for_consent(me, said, is_health):
    reply = me.say(said)
    me.end()
    assert ("consent" in [card.get("action") for card in reply["cards"]]) == is_health
    assert (said in me.search(said)) != is_health

"""Memory as a travel client meets it: through the API, basic mode and the pages."""

from pathlib import Path

import pytest
import time_machine
from django.utils import timezone

from memory import Memory
from memory.models import Conversation, Fact, Profile
from tests.standin import Reply, call, say
from tests.standin.metering import count
from tests.talk import cards, extraction, fact

BARCELONA = "Barcelona 1-8 May, hotels please"


def test_a_late_job_splits_a_period_in_two(me):
    me.told("2024-01-01T10:00Z", "I live in Kazan")
    me.told("2026-01-01T10:00Z", "Я живу в Казани")
    assert Fact.objects.count() == 1  # A repeat, in either language, only confirms.
    me.told("2025-01-01T10:00Z", "I moved to Sochi")

    periods = Fact.objects.order_by("valid_from").values_list("value", "valid_to__year")
    assert list(periods) == [("Kazan", 2025), ("Sochi", 2026), ("Казань", None)]


def test_no_longer_vegan_stops_the_filter(me):
    me.tell("Я веган")
    shown = cards(me.say(BARCELONA), "hotel")
    assert shown and all(card["vegan"] is not False for card in shown)
    me.end()
    me.tell("Я больше не веган")

    assert me.facts == {"diet": "none"}
    reply = me.say(BARCELONA)
    assert "hidden" not in reply["text"]
    assert {len(card["reasons"]) for card in cards(reply, "hotel")} == {0}


@pytest.mark.parametrize(
    "text", ["Just this once I can spend 3000", "В этот раз, могу потратить 3000"]
)
def test_what_holds_once_is_trip_state_and_no_fact(me, model, text):
    standing = me.set("budget", {"min": None, "max": 1500, "currency": "EUR", "per": "trip"})
    model.structured.append(extraction(fact("budget", {"max": 3000}, text[-12:].split(" ", 1)[1])))
    model.agent.append(call("update_trip", budget={"max": 3000}))
    me.say(text)
    assert me.trip["budget"]["max"] == 3000
    me.end()

    assert me.facts == {"budget": standing["value"]}


@pytest.mark.parametrize("with_model", [True, False])
def test_tomorrow_is_counted_from_the_clients_day_of_saying(me, request, with_model):
    if with_model:
        wrong = fact("note", "Flies tomorrow", "I fly tomorrow", date="2027-03-13")
        request.getfixturevalue("model").structured.append(extraction(wrong))
    Profile.objects.update(time_zone="America/Los_Angeles")
    with time_machine.travel("2027-03-12T20:00Z"):
        me.told("2027-03-10T23:30-08:00", "I fly tomorrow")
        assert me.facts == {}
    with time_machine.travel("2027-03-11T23:00-08:00"):
        assert "2027-03-11" in me.facts["note"]


def test_russian_is_stored_in_russian_with_its_source(me):
    said = me.tell("Меня зовут Артём, летаю из Шереметьево")["messages"][0]

    assert me.facts == {"name": "Артём", "home_city": "Москва"}
    source = me.memory["facts"][0]["source"]
    assert source == {"kind": "message", "quote": "Меня зовут Артём", "message_id": said["id"]}


@pytest.mark.parametrize("bad", [Reply('{"summary": "Th', stop_reason="max_tokens"), say("Sure!")])
def test_an_unusable_extraction_is_retried_and_then_shown_to_staff(me, model, admin_client, bad):
    model.structured += [bad] * 3
    failed = me.tell("I am vegan")

    assert (failed["status"], failed["messages"][0]["text"]) == ("ended", "I am vegan")
    assert "unusable" in admin_client.get(f"/admin/memory/profile/{me.user.pk}/change/").text
    assert "extraction failed: 1" in admin_client.get("/admin/").text

    model.structured += [bad, extraction(fact("diet", "vegan", "I am vegan"))]
    admin_client.post(f"/admin/memory/profile/{me.user.pk}/conversations/{failed['id']}/retry/")
    assert me.facts == {"diet": "vegan"}
    assert Conversation.objects.get().status == "remembered"


def test_remember_acts_at_once_and_undo_brings_the_old_value_back(me, model, client):
    me.set("seat", "aisle")
    model.agent.append(call("remember", key="seat", value="window", quote="I like the window"))
    reply = me.say("Remember that I like the window")
    assert me.facts == {"seat": "window"}

    client.force_login(me.user)
    page = client.post(f"/replies/{reply['id']}/undo/{cards(reply, 'memory')[0]['statement_id']}/")
    model.structured.append(extraction(fact("seat", "window", "I like the window")))
    me.end()
    assert "Undone" in page.text
    assert me.facts == {"seat": "aisle"}


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("shoe_size", "42", "Unknown key"),
        ("seat", "roof", "aisle, window"),
        ("quiet", "maybe", "true or false"),
        ("name", "", "some text"),
        ("name", "x" * 500, "longer than"),
        ("citizenship", "Narnia", "country code"),
        ("budget", {"min": 900, "max": 100}, "minimum"),
        ("budget", {"max": 1e300}, "looks like"),
        ("health", "asthma", "consent"),
    ],
)
def test_a_bad_fact_is_refused_with_its_cause(me, key, value, cause):
    assert cause in me.request("post", "/memory/facts", {"key": key, "value": value}, 422)["detail"]


def test_two_hundred_notes_are_all_in_the_prompt_and_then_read_from_the_cache(me, model):
    notes = (Path(__file__).parent / "notes.txt").read_text("utf-8").splitlines()
    for note in notes:
        me.set("note", note)
    said = "I always take the stairs"
    model.agent += [say("Hello."), call("remember", key="note", value=said, quote=said)]
    for text in ["Hi", said, "Any hotel ideas for Madrid?", "I want a refund for my hotel"]:
        me.say(text)

    first, *later = model.sent()
    assert len(set(notes)) == 200
    assert all(note in request.section("facts") for note in notes for request in model.sent())
    assert len({request.section("procedures") for request in model.sent()}) > 1
    up_to_the_facts = sum(count(block) for block in [*first.body["tools"], first.section("facts")])
    assert all(request.usage["cache_read_input_tokens"] > up_to_the_facts for request in later)


def test_the_extractor_sees_the_offers_that_were_rejected(me, model):
    stay = {"city": "Rome", "check_in": "2031-05-01", "check_out": "2031-05-04"}
    model.agent += [call("search_hotels", **stay), say("All have a casino. " + "Well. " * 80)]
    hotels = cards(me.say("Hotels in Rome"), "hotel")
    me.tell("No, none of these")

    transcript = model.sent("structured")[0].section("transcript")
    assert all(text in transcript for text in ["casino", *(hotel["name"] for hotel in hotels)])


def test_praise_and_a_complaint_are_tied_to_the_hotel_that_was_asked_about(me, model):
    memory, said = Memory(me.user), "Понравился, но ночью было очень шумно"
    asking = memory.start()
    memory.say(asking, "How was Praktik Bakery?", role="assistant")
    me.conversation = asking.pk
    model.structured.append(
        extraction(
            fact("liked_hotel", "Praktik Bakery", "Понравился"),
            fact("noisy_hotel", "Praktik Bakery", "ночью было очень шумно"),
            fact("quiet", True, "ночью было очень шумно"),
        )
    )
    me.tell("Hi!", said)
    assert me.facts == {
        "liked_hotel": "Praktik Bakery",
        "noisy_hotel": "Praktik Bakery",
        "quiet": True,
    }

    stay = {"city": "Barcelona", "check_in": "2031-05-01", "check_out": "2031-05-04"}
    model.agent.append(call("search_hotels", **stay, name="Praktik Bakery"))
    [hotel] = cards(me.say("The same one again"), "hotel")
    assert (hotel["fits"], hotel["quiet"]) == (False, False)
    assert hotel["conflicts"][0]["text"] == "You found it noisy"


def test_undoing_every_card_of_a_complaint_keeps_it_undone(me, client):
    reply = me.say("Our last hotel was terribly noisy")
    client.force_login(me.user)
    for card in cards(reply, "memory"):
        client.post(f"/replies/{reply['id']}/undo/{card['statement_id']}/")
    me.end()
    assert (len(cards(reply, "memory")), me.facts, me.episodes) == (2, {}, [])


def test_basic_mode_and_the_panel_attribute_an_episode_to_staff(me, admin_client, client):
    written = {"text": "Lost a suitcase in Lisbon", "importance": 5}
    admin_client.post(f"/admin/memory/profile/{me.user.pk}/episodes/add/", written)
    me.say("I am vegan")
    answer = me.say("Where did I lose my suitcase?")["text"]
    client.force_login(me.user)
    panel = client.get("/memory/panel/").text

    assert "our staff noted" in answer
    assert me.memory["episodes"][0]["source"] == "staff"
    assert all(
        text in panel for text in ["noted by our staff", "you said so", str(timezone.now().year)]
    )


def test_a_fact_is_corrected_by_id_and_the_page_undoes_it(me, client):
    old = me.set("note", "Dislikes chains", "Mark")
    new = me.request("patch", f"/memory/facts/{old['id']}", {"value": "Prefers chains"})
    assert (new["subject"], me.facts) == ("mark", {"mark.note": "Prefers chains"})

    client.force_login(me.user)
    restore = f"/memory/facts/{old['id']}/restore/"
    assert all(text in client.get("/memory/").text for text in [restore, "Note (Mark)"])
    client.post(restore)
    assert me.facts == {"mark.note": "Dislikes chains"}

import json

import pytest

from memory import offloading, transcripts
from memory.models import Fact, ModelCall
from tests.standin import say
from tests.talk import cards, episode, extraction, fact


def test_a_card_number_reaches_nothing_and_the_client_is_told(me, model, everything):
    reply = me.say("Charge 4111 1111 1111 1111, cvv 737, for the Zanzibar trip")
    me.end()
    me.told("2026-01-01T10:00Z", "Карта 4111111111111111")
    me.set("note", "pays with 4111-1111-1111-1111")

    sent = json.dumps([request.body for request in model.requests])
    assert "card number, security code" in reply["text"]
    assert "zanzibar" in everything()
    for number in ["4111 1111", "41111111", "4111-1111", "cvv 737"]:
        assert number not in everything() + sent


def test_forgetting_reaches_every_place_and_spares_the_rest(me, other, model, everything):
    model.agent.append(say("Kazan is lovely, and I noted the aisle."))
    model.structured.append(
        extraction(
            fact("home_city", "Kazan", "I live in Kazan"),
            fact("seat", "aisle", "I like the aisle"),
            fact("note", "Wants late flights from Kazan", "Late flights from Kazan suit me"),
            episode("Missed a flight in Kazan", "missed a flight in Kazan"),
            summary="Lives in Kazan. Likes the aisle.",
        )
    )
    first = me.tell(
        "I live in Kazan, and I like the aisle. Late flights from Kazan suit me. "
        "I once missed a flight in Kazan."
    )
    model.agent.append(say("Вы живёте в Казани."))
    me.say("Где я живу?")
    offloading.shrink("Kazan " * 2000, client_id=me.user.pk)
    other.set("home_city", "Sochi")
    me.forget("home_city")

    assert "kazan" not in everything()
    assert "казан" not in everything()
    assert (me.facts, me.episodes) == ({"seat": "aisle"}, [])
    after = me.request("get", f"/conversations/{first['id']}")
    assert after["messages"][0]["text"].startswith("[…], and I like the aisle.")
    assert after["summary"] == "[…]. Likes the aisle."
    assert other.facts == {"home_city": "Sochi"}


def test_a_fact_deleted_by_staff_is_not_brought_back_by_a_queued_extraction(
    me, model, admin_client
):
    stored = me.set("diet", "vegan")
    me.say("I am vegan. I ate well in Rome.")
    admin_client.post(f"/admin/memory/profile/{me.user.pk}/facts/{stored['id']}/forget/")
    model.structured.append(
        extraction(
            fact("diet", "vegan", "I am vegan"),
            fact("diet", "vegan", "I ate well in Rome", content="Ate vegan food"),
            fact("note", "Ate vegan food in Rome", "I ate well in Rome"),
            episode("Ate vegan food in Rome", "I ate well in Rome"),
            summary="The client is vegan. Was in Rome.",
        )
    )
    ended = me.end()
    me.say("What do I eat?")

    assert (me.facts, me.episodes, ended["summary"]) == ({}, [], "[…]. Was in Rome.")
    assert "vegan" not in " ".join(me.search("vegan")) + json.dumps(
        model.sent()[-1].body["messages"]
    )


def test_what_was_never_extracted_can_be_forgotten_too(me, everything):
    me.say("Our dog Barnaby snores")
    me.say("Forget that our dog Barnaby snores")
    me.end()
    assert "barnaby" not in everything()


@pytest.mark.parametrize("how", ["memory", "account", "staff"])
def test_erasing_leaves_nothing_but_usage(me, other, model, everything, client, admin_client, how):
    model.defaults["agent"] = say("Zanzibar it is.")
    model.structured.append(
        extraction(episode("Loved Zanzibar", "I loved Zanzibar"), summary="Zanzibar")
    )
    me.tell("I loved Zanzibar")
    admin_client.post(
        f"/admin/memory/profile/{me.user.pk}/facts/add/note/",
        {"value": "Zanzibar", "subject": "self"},
    )
    offloading.shrink("Zanzibar " * 2000, client_id=me.user.pk)
    other.set("diet", "halal")
    assert me.facts == {"note": "Zanzibar"}

    if how == "memory":
        me.request("delete", "/memory")
    elif how == "account":
        client.force_login(me.user)
        client.post("/accounts/delete/")
    else:
        admin_client.post(f"/admin/auth/user/{me.user.pk}/delete/", {"post": "yes"})

    assert "zanzibar" not in everything()
    assert "saved a memory" not in everything()
    assert ("anna@example.com" in everything()) == (how == "memory")
    assert ModelCall.objects.count() == 2
    assert other.facts == {"diet": "halal"}


def test_health_details_wait_for_the_consent_button(me, model, client):
    model.defaults["structured"] = extraction(
        fact("health", "diabetes", "I have diabetes"),
        fact("health", "lupus flares", "My lupus flares in the sun"),
        fact("note", "Has diabetes", "I have diabetes"),
        fact("diet", "vegan", "I have diabetes and I am vegan"),
        episode("Lupus flares in the sun", "My lupus flares in the sun"),
        summary="Has diabetes. Lupus flares in the sun. Plans a trip.",
    )
    reply = me.say("I have diabetes and I am vegan. My lupus flares in the sun.")
    ended = me.end()

    kept = json.dumps([me.memory, ended["summary"], me.search("diabetes lupus")]).casefold()
    assert "diabetes" not in kept
    assert "lupus" not in kept
    assert me.facts == {"diet": "vegan"}

    assert cards(reply, "memory")[0]["action"] == "consent"
    client.force_login(me.user)
    client.post(f"/replies/{reply['id']}/allow-health/")
    assert Fact.objects.filter(key="health").count() == 2

    me.request("patch", "/memory", {"health_consent": False})
    assert "diabetes" not in json.dumps([me.memory, me.search("diabetes")]).casefold()
    assert me.facts == {"diet": "vegan"}


def test_the_download_holds_everything_in_both_forms(me, other, client):
    me.tell("I live in Kazan. <b>I once visited Rome.</b>")
    me.set("home_city", "Sochi")
    transcripts.add_message(transcripts.start(other.user), "user", "A stranger's words")
    client.force_login(me.user)

    exported = me.request("get", "/memory/export")
    assert [fact["value"] for fact in exported["facts"]] == ["Kazan", "Sochi"]
    assert client.get("/memory/download.json").json() == exported
    readable = client.get("/memory/download.md").text
    assert "- Home city: Sochi" in readable
    assert "\\<b>I once visited Rome" in readable
    assert "stranger" not in readable + json.dumps(exported)

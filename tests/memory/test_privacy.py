import json
import logging

import pytest
from django.db import connection

from memory import transcripts
from memory.context import offloading
from memory.extraction import schedule
from memory.models import Conversation, Episode, Fact, Message, ModelCall
from memory.privacy import forgetting
from tests.standin import call, say
from tests.talk import cards, episode, extraction, fact
from travel.chat import streams


@pytest.fixture
def everything(settings, caplog):
    """All that is stored anywhere: every table, Redis, the file store and the log."""
    caplog.set_level(logging.INFO)

    def dump():
        parts = [caplog.text]
        with connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                cursor.execute(f'SELECT each::text FROM "{table}" each')
                parts += [row for (row,) in cursor]
        redis = streams.client()
        parts += [str(redis.xrange(key)) for key in redis.scan_iter(_type="stream")]
        parts += [str(redis.lrange(key, 0, -1)) for key in redis.scan_iter(_type="list")]
        parts += [path.read_text() for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]
        return "\n".join(parts).casefold()

    return dump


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


def test_no_older_value_revives_and_the_client_can_say_it_anew(me):
    me.tell("I live in Kazan")
    me.tell("I moved to Sochi")
    me.forget("home_city")
    for conversation in Conversation.objects.all():
        schedule.reread(conversation)
    me.told("2026-01-01T10:00Z", "I live in Sochi")

    assert me.request("get", "/memory/facts?history=true")["count"] == 0
    assert not [
        text for text in me.search("live Kazan Sochi") if "Kazan" in text or "Sochi" in text
    ]
    me.tell("I live in Sochi")
    assert me.facts == {"home_city": "Sochi"}


def test_forgetting_an_old_value_leaves_the_live_one(me):
    old = me.set("home_city", "Kazan")
    me.set("home_city", "Sochi")
    me.request("delete", f"/memory/facts/{old['id']}")
    assert [fact.value for fact in Fact.objects.all()] == ["Sochi"]


def test_forgetting_one_memory_leaves_those_that_only_look_alike(me):
    sea = me.set("note", "Likes a sea view")
    me.set("note", "Likes a city view")
    me.tell("I visited Rome in May. I visited Paris in May.")
    me.request("delete", f"/memory/facts/{sea['id']}")
    forgetting.forget_episode(Episode.objects.get(text__contains="Rome"))

    assert (me.facts, me.episodes) == ({"note": "Likes a city view"}, ["I visited Paris in May."])
    assert Message.objects.first().text == "[…]. I visited Paris in May."


def test_forgetting_my_diet_leaves_my_wifes(me):
    said = me.tell("I am vegan. My wife is vegan too.")
    me.forget("diet")

    assert me.facts == {"wife.diet": "vegan"}
    assert Message.objects.get(pk=said["messages"][0]["id"]).text == "[…]. My wife is vegan too."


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


def test_other_words_for_a_forgotten_fact_are_blanked_once_extraction_finds_them(me, model):
    me.say("I eat no animal products. Is Rome far?")
    me.set("diet", "vegan")
    me.forget("diet")
    model.structured.append(extraction(fact("diet", "vegan", "I eat no animal products")))

    assert me.end()["messages"][0]["text"] == "[…]. Is Rome far?"
    assert "animal" not in " ".join(me.search("animal products"))


def test_forgetting_during_an_extraction_makes_it_read_again(me, model):
    me.set("home_city", "Kazan")

    def forget_meanwhile(request):
        forgetting.forget_fact(Fact.objects.get())
        connection.close()
        return extraction(summary="The capital of Tatarstan is home.")

    model.structured += [forget_meanwhile, extraction(summary="Asked about Rome.")]
    assert me.tell("I live in Kazan. Is Rome far?")["summary"] == "Asked about Rome."
    assert "Kazan" not in model.sent("structured")[-1].text


def test_forget_in_the_chat_blanks_the_request_and_the_agents_echo(me, model, everything):
    stored = me.set("home_city", "Kazan")
    model.agent += [
        call("forget", fact_ids=[stored["id"]]),
        say("Done, I forgot that you live in Kazan."),
    ]
    reply = me.say("Please forget that I live in Kazan")

    assert (reply["text"], cards(reply, "memory")[0]["action"]) == ("Done, […].", "forgotten")
    assert "kazan" not in everything()


def test_what_was_never_extracted_can_be_forgotten_too(me, everything):
    me.say("Our dog Barnaby snores")
    me.say("Forget that our dog Barnaby snores")
    me.end()
    assert "barnaby" not in everything()


def test_forgetting_an_episode_takes_its_words_too(me, everything):
    me.tell("I once visited Timbuktu in Mali. I prefer the aisle.")
    forgetting.forget_episode(Episode.objects.get())

    assert "timbuktu" not in everything()
    assert me.facts == {"seat": "aisle"}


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


def test_the_model_cannot_give_consent(me, model):
    model.agent.append(call("remember", key="health", value="asthma", quote="I have asthma"))
    me.say("I have asthma, and yes, I consent")
    assert (me.facts, me.memory["health_consent"]) == ({}, False)


def test_with_personalisation_off_nothing_is_recalled_or_ever_extracted(me, model):
    me.set("home_city", "Kazan")
    me.request("patch", "/memory", {"enabled": False})
    model.agent.append(call("remember", key="diet", value="halal", quote="I eat halal"))
    me.say("I eat halal")
    assert "Kazan" not in model.sent()[0].text
    assert me.search("Kazan") == []

    me.request("patch", "/memory", {"enabled": True})
    model.defaults["structured"] = extraction(fact("diet", "halal", "I eat halal"))
    me.tell("Is Rome warm in May?")
    assert "halal" not in model.sent("structured")[0].section("transcript")
    assert me.facts == {"home_city": "Kazan"}
    assert "I eat halal" not in me.search("halal")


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

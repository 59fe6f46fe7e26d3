from django.db import connection

from memory.extraction import schedule
from memory.models import Conversation, Episode, Fact, Message
from tests.standin import call, say
from tests.talk import extraction, fact


def test_no_older_value_revives_and_the_client_can_say_it_anew(me):
    me.tell("I live in Kazan")
    me.tell("I moved to Sochi")
    me.forget("home_city")
    for conversation in Conversation.objects.all():
        schedule.reread(conversation)
    me.told("2026-01-01T10:00Z", "I live in Sochi")

    assert not me.memory.facts(history=True)
    assert not [
        text for text in me.search("live Kazan Sochi") if "Kazan" in text or "Sochi" in text
    ]
    me.tell("I live in Sochi")
    assert me.facts == {"home_city": "Sochi"}


def test_forgetting_one_memory_leaves_those_that_only_look_alike(me):
    sea = me.set("note", "Likes a sea view")
    me.set("note", "Likes a city view")
    me.tell("I visited Rome in May. I visited Paris in May.")
    me.memory.forget(sea)
    me.memory.forget(Episode.objects.get(text__contains="Rome"))

    assert (me.facts, me.episodes) == ({"note": "Likes a city view"}, ["I visited Paris in May"])
    assert Message.objects.first().text == "[…]. I visited Paris in May."


def test_forgetting_my_diet_leaves_my_wifes(me):
    said = me.tell("I am vegan. My wife is vegan too.")
    me.forget("diet")

    assert me.facts == {"wife.diet": "vegan"}
    assert said.messages.first().text == "[…]. My wife is vegan too."


def test_other_words_for_a_forgotten_fact_are_blanked_once_extraction_finds_them(me, model):
    me.say("I eat no animal products. Is Rome far?")
    me.set("diet", "vegan")
    me.forget("diet")
    model.structured.append(extraction(fact("diet", "vegan", "I eat no animal products")))

    assert me.end().messages.first().text == "[…]. Is Rome far?"
    assert "animal" not in " ".join(me.search("animal products"))


def test_forgetting_during_an_extraction_makes_it_read_again(me, model):
    me.set("home_city", "Kazan")

    def forget_meanwhile(request):
        me.memory.forget(Fact.objects.get())
        connection.close()
        return extraction(summary="The capital of Tatarstan is home.")

    model.structured += [forget_meanwhile, extraction(summary="Asked about Rome.")]
    assert me.tell("I live in Kazan. Is Rome far?").summary == "Asked about Rome."
    assert "Kazan" not in model.sent("structured")[-1].text


def test_forget_in_the_chat_blanks_the_request_and_the_agents_echo(me, model, everything):
    stored = me.set("home_city", "Kazan")
    model.agent += [
        call("forget", fact_ids=[stored.pk]),
        say("Done, I forgot that you live in Kazan."),
    ]
    reply = me.say("Please forget that I live in Kazan")

    assert (reply.text, reply.cards[0]["action"]) == (
        "Done, I forgot that you live in […].",
        "forgotten",
    )
    assert "kazan" not in everything()


def test_forgetting_an_episode_takes_its_words_too(me, everything):
    me.tell("I once visited Timbuktu in Mali. I prefer the aisle.")
    me.memory.forget(Episode.objects.get())

    assert "timbuktu" not in everything()
    assert me.facts == {"seat": "aisle"}


def test_the_model_cannot_give_consent(me, model):
    model.agent.append(call("remember", key="health", value="asthma", quote="I have asthma"))
    me.say("I have asthma, and yes, I consent")
    assert (me.facts, me.memory.profile.health_consent) == ({}, False)


def test_with_personalisation_off_nothing_is_recalled_or_ever_extracted(me, model):
    me.set("home_city", "Kazan")
    me.memory.choose(enabled=False)
    model.agent.append(call("remember", key="diet", value="halal", quote="I eat halal"))
    me.say("I eat halal")
    assert "Kazan" not in model.sent()[0].text
    assert me.search("Kazan") == []

    me.memory.choose(enabled=True)
    model.defaults["structured"] = extraction(fact("diet", "halal", "I eat halal"))
    me.tell("Is Rome warm in May?")
    assert "halal" not in model.sent("structured")[0].section("transcript")
    assert me.facts == {"home_city": "Kazan"}
    assert "I eat halal" not in me.search("halal")

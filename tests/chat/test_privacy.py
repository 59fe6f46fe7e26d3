import json
import re

import pytest
from bs4 import BeautifulSoup

from memory import offloading, transcripts
from memory.models import Fact, Message, ModelCall
from tests.standin import call, say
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
            episode("Has made a home in Tatarstan", "I live in Kazan"),
            summary="Lives in Kazan. Likes the aisle.",
        )
    )
    first = me.tell("I live in Kazan, and I like the aisle. Late flights from Kazan suit me.")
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
            fact("note", "Eats no animal products", "I am vegan"),
            episode("Went vegan", "I am vegan"),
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


def test_deleting_two_facts_deletes_two_facts(me):
    me.tell("I am vegan. My budget is always 150 euros a night.")
    notes = [
        me.set("note", each) for each in ["Owes 150 for the courier", "Wants a vegan cooking class"]
    ]
    me.forget("budget")
    me.forget("diet")
    assert me.memory["facts"] == notes


def test_a_hotels_chain_and_its_city_are_not_its_name(me):
    kept = me.set("note", "Collects Hilton points")
    me.tell("I visited the Hilton in Vienna. Is Barcelona warm? Austria or Australia?")
    me.tell("We walked past Hilton Diagonal Mar and Barcelona Garden House.")
    episodes = me.memory["episodes"]
    for key, value in [
        ("avoid_hotel", "Hilton Diagonal Mar"),
        ("liked_hotel", "Barcelona Garden House"),
        ("citizenship", "AT"),
    ]:
        me.set(key, value)
        me.forget(key)

    assert (me.memory["facts"], me.memory["episodes"]) == ([kept], episodes)
    assert episodes
    assert [each.text for each in Message.objects.filter(role="user")] == [
        "I visited the Hilton in Vienna. Is Barcelona warm? […] or Australia?",
        "We walked past […].",
    ]


def test_a_former_home_is_forgotten_in_basic_mode_and_the_new_one_stays(me, everything):
    me.tell("Живу в Казани")
    me.tell("Переехал в Сочи")
    reply = me.say("Забудь, что я жил в Казани")
    me.end()

    assert cards(reply, "memory")[0]["action"] == "forgotten"
    assert "казан" not in everything()
    assert me.facts == {"home_city": "Сочи"}


def test_the_cards_of_a_flight_from_home_go_with_the_home_city(me, everything):
    me.tell("I live in Kazan")
    reply = me.say("Flights and hotels to Istanbul, 1-8 May")
    assert cards(reply, "flight")
    me.forget("home_city")

    [_, after] = me.request("get", f"/conversations/{me.conversation}")["messages"]
    assert (cards(after, "flight"), len(cards(after, "hotel"))) == ([], len(cards(reply, "hotel")))
    assert not re.search(r"kazan|\bkzn\b", everything())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Please delete my booking", "booking"),
        ("delete my account", "account"),
        ("Erase Rome, I'd rather go to Lisbon", "Rome"),
    ],
)
def test_removing_something_else_forgets_nothing(me, model, text, words):
    me.say("My account has a booking for Rome, 1-8 May")
    model.agent.append(call("forget", words=words))
    reply = me.say(text)

    assert "forgotten" not in [card["action"] for card in reply["cards"]]
    assert not Message.objects.filter(text__contains="[…]").exists()


@pytest.mark.parametrize("with_model", [True, False])
def test_forget_about_a_hotel_while_planning_asks_which_is_meant(me, request, client, with_model):
    liked = me.set("liked_hotel", "Hotel Arts")
    me.say("Barcelona 1-8 May, hotels please")
    if with_model:
        request.getfixturevalue("model").agent.append(call("forget", fact_ids=[liked["id"]]))
    reply = me.say("Forget about Hotel Arts")
    [card] = cards(reply, "memory")
    assert (card["action"], me.facts) == ("ask_forget", {"liked_hotel": "Hotel Arts"})

    client.force_login(me.user)
    client.post(f"/replies/{reply['id']}/answer/", {"card": card["id"], "choice": "forget"})
    assert me.facts == {}


@pytest.mark.parametrize("staff", [False, True])
def test_the_preview_lists_what_goes_and_offers_what_only_mentions_it(
    me, client, admin_client, staff
):
    me.set("home_city", "Perm")
    home = me.set("home_city", "Kazan")
    ticked, _ = (me.set("note", each) for each in ["Parks at Kazan airport", "Aunt is in Kazan"])
    client.force_login(me.user)
    browser, root = (
        (admin_client, f"/admin/memory/profile/{me.user.pk}") if staff else (client, "/memory")
    )
    address = f"{root}/facts/{home['id']}/forget/"

    page = BeautifulSoup(browser.get(address).text, "html.parser")
    assert [each.text.strip() for each in page.select("form li")] == [
        "Home city: Kazan",
        "Home city: Perm (no longer true)",
    ]
    assert len(page.select("fieldset input:not([checked])")) == len(me.memory["facts"]) - 1 == 2
    browser.post(address, {"fact": ticked["id"]})
    assert me.facts == {"note": "Aunt is in Kazan"}


def test_saving_an_unchanged_page_does_not_withdraw_consent_given_in_another_tab(me, client):
    client.force_login(me.user)
    page = BeautifulSoup(client.get("/memory/").text, "html.parser")
    sent = page.select("form[action$='switches/'] input:is([type=hidden], [checked])")
    form = {each["name"]: each.get("value", "on") for each in sent}
    me.request("patch", "/memory", {"health_consent": True})
    me.set("health", "asthma")

    client.post("/memory/switches/", form)
    assert (me.memory["health_consent"], me.facts) == (True, {"health": "asthma"})
    del form["enabled"]
    client.post("/memory/switches/", form)
    assert (me.memory["enabled"], me.memory["health_consent"]) == (False, True)


def test_consent_covers_the_conversation_and_its_withdrawal_reaches_a_listing(me, client):
    first, second = (me.say(each) for each in ["I have diabetes", "My wife is pregnant"])
    client.force_login(me.user)
    client.post(f"/replies/{second['id']}/allow-health/")
    assert set(me.facts) == {"health", "wife.health"}
    assert Message.objects.get(pk=first["id"]).cards[0]["action"] == "consented"

    me.end()
    assert "pregnant" in me.say("What do you know about me?")["text"]
    me.request("patch", "/memory", {"health_consent": False})
    assert not re.search("pregnant|diabetes", str(me.request("get", "/memory/export")))

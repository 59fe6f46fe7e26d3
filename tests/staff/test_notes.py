"""What staff write about a client: notes, phone calls, and the record of it."""

import json

import pytest
from django.urls import reverse

from memory import Memory
from memory.models import Conversation, Episode, Fact, StaffNote, Statement
from tests.staff.pages import of, text
from tests.standin import Reply, say
from tests.talk import episode, extraction, fact
from travel.chat import urls

HAGGLES = "Difficult client, always haggles"


def note(browser, talker, words=HAGGLES, seen_by="staff"):
    return browser.post(f"{of(talker)}/notes/add/", {"text": words, "seen_by": seen_by})


def history(browser, talker):
    return text(browser.get(f"{of(talker)}/history/"))


def test_a_staff_only_note_reaches_no_prompt_reply_page_api_or_export(me, model, agent, client):
    note(agent, me)
    asks = [("recall", {"query": "difficult client"}), ("search_knowledge", {"query": "difficult"})]
    model.agent += [Reply(calls=asks), say("Nothing.")]
    reply = me.say("What do your staff say about me? Am I difficult?")
    talk = me.end()
    client.force_login(me.user)

    pages = [reverse(f"chat:{u.name}") for u in urls.urlpatterns if "<" not in str(u.pattern)]
    pages += ["/memory/download.json", "/memory/download.md", "/trips/", f"/chat/{talk['id']}/"]
    pages += [f"/replies/{reply['id']}/memories/"]
    api = ["/memory", "/memory/export", "/memory/facts?history=true", "/conversations"]
    api += ["/memory/search?q=difficult+client", "/knowledge/search?q=difficult+client"]
    seen = [request.text for request in model.requests] + [Memory(me.user).context(HAGGLES)]
    seen += [client.get(page).text for page in pages]
    seen += [json.dumps(me.request("get", path)) for path in api]
    assert len(model.requests) >= 3
    assert not [each for each in seen if "haggle" in each.lower()]
    assert HAGGLES in agent.get(f"{of(me)}/change/").text


def test_basic_mode_reads_out_a_shared_note_and_not_a_staff_only_one(me, agent):
    note(agent, me)
    note(agent, me, "Likes a paper map", "all")
    told = me.say("What do you know about me?")["text"]
    assert "paper map" in told
    assert "haggles" not in told


def test_a_note_is_staff_only_unless_staff_choose_otherwise(me, agent):
    form = agent.get(f"{of(me)}/change/").context["new_note"]
    assert form["seen_by"].value() == "staff"
    agent.post(f"{of(me)}/notes/add/", {"text": HAGGLES})
    assert me.facts == {}


def test_the_export_for_a_legal_request_has_both_kinds(me, agent, staff_as):
    note(agent, me)
    note(agent, me, "Likes a paper map", "all")
    stored = agent.get(f"{of(me)}/export/").json()
    assert [each["text"] for each in stored["staff_notes"]] == [HAGGLES]
    assert [each["value"] for each in stored["facts"]] == ["Likes a paper map"]
    assert stored["account"]["email"] == "anna@example.com"
    assert staff_as("Viewer").get(f"{of(me)}/export/").status_code == 403


def test_a_note_that_was_shared_by_mistake_can_be_hidden(me, agent):
    agent.post(f"{of(me)}/facts/add/note/", {"value": HAGGLES})
    assert "haggles" in me.say("What do you know about me?")["text"]
    agent.post(f"{of(me)}/facts/{Fact.objects.get().pk}/hide/")

    assert "haggles" not in json.dumps(me.request("get", "/memory/export"))
    assert StaffNote.objects.get().text == HAGGLES


def test_a_note_keeps_no_card_number_or_health_detail_and_goes_with_the_memory(
    me, owner, everything
):
    note(owner, me, "Paid with 4111 1111 1111 1111, zanzibar office")
    assert "health detail" in note(owner, me, "She has diabetes").text
    assert "4111" not in StaffNote.objects.get().text
    owner.post(f"{of(me)}/erase/")
    assert "zanzibar" not in everything()
    assert "The whole memory: deleted" in history(owner, me)


def test_a_phone_call_is_extracted_on_the_word_of_staff(me, model, agent):
    said = "She is vegan now. She lost a bag in Oslo. She has asthma. Card 4111 1111 1111 1111"
    model.structured.append(
        extraction(
            fact("diet", "vegan", "She is vegan now"),
            fact("health", "Has asthma", "She has asthma"),
            episode("Lost a bag in Oslo", "She lost a bag in Oslo"),
        )
    )
    agent.post(f"{of(me)}/calls/add/", {"text": said})

    assert Conversation.objects.get().status == "remembered"
    [known] = me.memory["facts"]
    assert (known["value"], known["source"]["kind"]) == ("vegan", "staff")
    assert {Statement.objects.get().author, Episode.objects.get().author} == {agent.user}
    assert "4111" not in model.sent("structured")[0].text
    me.say("What happened to my bag in Oslo?")
    assert "[written by staff]" in model.sent()[0].section("recalled")


@pytest.mark.parametrize(
    "said",
    [
        "I'm vegan and I live in Kazan",
        "Client is vegan. She lives in Kazan.",
        "Vegan. Lives in Kazan. Her husband is tall. He prefers the window.",
        "Клиентка веган, живёт в Казани",
    ],
)
def test_without_a_model_a_call_is_read_in_the_first_or_the_third_person(me, agent, said):
    agent.post(f"{of(me)}/calls/add/", {"text": said})
    assert me.facts.keys() - {"husband.seat"} == {"diet", "home_city"}


def test_who_changed_what_says_from_what_to_what_and_outlasts_the_staff_account(me, agent, owner):
    me.set("seat", "aisle")
    agent.post(f"{of(me)}/facts/{Fact.objects.get().pk}/", {"value": "window"})
    agent.post(f"{of(me)}/statements/{Statement.objects.last().pk}/undo/")
    agent.post(f"{of(me)}/contact/", {"first_name": "Anna", "phone": "8 916 123-45-67"})
    agent.user.delete()

    lines = history(owner, me)
    assert "Olga (agent) Seat: changed aisle → window" in lines
    assert "Seat: undone window → aisle" in lines
    assert "Phone: added +79161234567" in lines


def test_what_the_client_has_forgotten_leaves_the_record_of_changes(me, agent, everything):
    agent.post(f"{of(me)}/facts/add/avoid_hotel/", {"value": "Zanzibar Palace"})
    me.forget("avoid_hotel")
    assert "zanzibar" not in everything()
    assert "Hotel to avoid: added since deleted for good" in history(agent, me)


def test_an_episode_is_added_edited_with_a_history_and_an_undo_and_deleted(me, agent):
    agent.post(f"{of(me)}/episodes/add/", {"text": "Lost a bag in Oslo", "importance": 6})
    address = f"{of(me)}/episodes/{Episode.objects.get().pk}"
    agent.post(f"{address}/", {"text": "Lost a bag in Riga", "importance": 6})
    assert me.search("lost bag") == ["Lost a bag in Riga"]
    assert "Episode: changed Lost a bag in Oslo → Lost a bag in Riga" in history(agent, me)
    assert f"{address}/undo/" in agent.get(f"{of(me)}/change/").text
    agent.post(f"{address}/undo/")
    assert me.episodes == ["Lost a bag in Oslo"]
    agent.post(f"{address}/forget/")
    assert me.search("lost bag") == []

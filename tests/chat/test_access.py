"""Who may reach what, and what is refused."""

from io import StringIO
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from memory.models import Doubt, Episode, Fact, Message
from tests.standin import Reply
from travel.chat import demo, turns, urls


def test_no_page_or_stream_reaches_another_clients_data(me, other, client):
    said = me.tell("I am vegan. I once visited Rome.")
    fact, reply = Fact.objects.get(), said["messages"][1]["id"]
    ids = {
        "chat": said["id"],
        "replies": reply,
        "memory/facts": fact.pk,
        "memory/episodes": Episode.objects.get().pk,
        "memory/tokens": me.user.api_tokens.get().pk,
        "memory/doubts": Doubt.objects.create(client=me.user, older=fact, newer=fact).pk,
    }
    client.force_login(other.user)

    owned = [route for route in urls.urlpatterns if "<int:pk>" in str(route.pattern)]
    assert len(owned) > 10
    for route in owned:
        pk = ids[str(route.pattern).partition("/<")[0]]
        second = uuid4() if "uuid:" in str(route.pattern) else fact.source_id
        address = reverse(f"chat:{route.name}", args=[pk, second][: len(route.pattern.converters)])
        assert client.post(address).status_code == 404, address
        assert Client().post(address).url.startswith("/accounts/login/")
    assert client.post("/chat/send/", {"conversation": said["id"], "text": "Hi"}).status_code == 404
    for page in ["/", "/memory/", "/memory/panel/", "/memory/download.json"]:
        assert "visited Rome" not in client.get(page).text


def test_no_api_route_reaches_another_clients_data(me, other):
    conversation = me.tell("I am vegan")["id"]
    other.request("get", f"/conversations/{conversation}", expect=404)
    other.request("post", f"/conversations/{conversation}/end", expect=404)
    other.request("patch", f"/conversations/{conversation}/trip", {"adults": 2}, expect=404)
    other.request("post", f"/conversations/{conversation}/messages", {"text": "Hi"}, expect=404)
    other.request("delete", f"/memory/facts/{Fact.objects.get().pk}", expect=404)
    other.request("delete", "/memory")

    assert other.request("get", "/conversations") == {"items": [], "count": 0}
    assert (other.facts, other.search("vegan"), me.facts) == ({}, [], {"diet": "vegan"})


def test_no_tool_reaches_another_clients_data(me, other, model):
    secret = me.set("note", "Is planning a surprise in Zanzibar")
    model.agent.append(
        Reply(calls=[("recall", {"query": "surprise"}), ("forget", {"fact_ids": [secret["id"]]})])
    )
    other.say("Forget the surprise")

    assert "Zanzibar" not in model.sent()[-1].text
    assert me.facts


def test_the_api_takes_a_token_or_a_login_with_csrf(transactional_db, anna):
    printed = StringIO()
    call_command("token", "newcomer", stdout=printed)
    bearer = {"Authorization": f"Bearer {printed.getvalue().splitlines()[-1]}"}
    browser = Client(enforce_csrf_checks=True)

    assert browser.post("/api/v1/conversations", headers=bearer).status_code == 201
    assert browser.get("/api/v1/memory", headers={"Authorization": "Bearer no"}).status_code == 401
    browser.force_login(anna)
    assert browser.get("/api/v1/memory").status_code == 200
    assert browser.post("/api/v1/conversations").status_code == 403


@pytest.mark.parametrize(("text", "cause"), [(" \n\0", "empty"), ("я" * 4001, "at most 4000")])
def test_a_message_past_a_limit_is_refused_and_not_stored(me, text, cause):
    address = f"/conversations/{turns.start_conversation(me.user).pk}/messages"
    assert cause in me.request("post", address, {"text": text}, 422)["detail"]
    assert not Message.objects.exists()


def test_the_rate_limit_is_per_client_and_can_be_turned_off(me, other, settings):
    settings.WAYMARK_RATE_LIMIT = 2
    me.say("One"), me.say("Two"), other.say("One")
    refusal = me.request("post", f"/conversations/{me.conversation}/messages", {"text": "3"}, 429)
    assert "2 messages a minute" in refusal["detail"]
    settings.WAYMARK_RATE_LIMIT = 0
    assert me.say("Three")["role"] == "assistant"


@pytest.mark.parametrize(
    "chat",
    [
        {"started_at": "2999-01-01T00:00Z", "messages": [{"role": "user", "text": "Hi"}]},
        {"started_at": "0001-01-01T00:00+14:00", "messages": [{"role": "user", "text": "Hi"}]},
        {"started_at": "2026-01-01T00:00Z", "messages": [{"role": "system", "text": "Hi"}]},
        {"started_at": "2026-01-01T00:00Z", "messages": []},
    ],
)
def test_a_bad_import_is_refused(me, chat):
    assert me.request("post", "/conversations/import", chat, 422)["detail"]


def test_an_import_is_remembered_with_its_date_and_references(me):
    line = {"role": "user", "text": "My kayak is yellow\0", "speaker": "Anna", "ref": "D1:1"}
    me.request(
        "post",
        "/conversations/import",
        {"started_at": "2024-05-01T10:00:00", "messages": [line]},
        202,
    )
    [hit] = me.request("get", "/memory/search?q=kayak&kind=message")["results"]
    assert (hit["ref"], hit["text"], hit["at"][:10]) == ("D1:1", "My kayak is yellow", "2024-05-01")


def test_one_click_entry_is_for_a_local_demo_and_its_fictional_people_only(
    transactional_db, anna, client, settings
):
    demo.seed()
    demo.seed()
    assert client.post("/demo/anna/").status_code == 404
    client.post("/demo/demo-marina/")
    assert all(
        text in client.get("/").text for text in ["Welcome back, Марина", "fictional", "Hilton"]
    )

    settings.WAYMARK_LOCAL = False
    assert Client().post("/demo/demo-staff/").status_code == 404
    assert "demo-staff" not in Client().get("/accounts/login/").text

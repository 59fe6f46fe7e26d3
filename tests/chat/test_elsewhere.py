"""A client's memory as text, as an export, and over MCP."""

import asyncio
import json
import re

import httpx2
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from memory import staff_notes
from memory.models import Change, Message
from tests.staff.pages import of, soup, text
from travel.chat.models import ApiToken
from travel.operations import limits


def markdown(talker):
    return talker.request("get", "/memory/markdown")["markdown"]


def test_every_kind_of_fact_can_be_typed_as_it_is_written(me, other):
    me.set("budget", {"min": 1000, "max": 1500.5, "currency": "EUR", "per": "night"})
    me.set("quiet", False), me.set("stars", 4), me.set("citizenship", "RU"), me.set("needs", "pool")
    me.set("note", "See [this](http://127.0.0.1) <b>")
    assert "- budget: 1000-1500.5 EUR per night\n" in markdown(me)
    assert r"\[this](http://127.0.0.1) \<b>" in markdown(me)
    other.request("put", "/memory/markdown", {"markdown": markdown(me)})
    assert other.facts == me.facts

    typed = "- Бюджет: до 150 000 руб\n- citizenship: Израиль\n- Питание: веганское"
    other.request("put", "/memory/markdown", {"markdown": typed})
    assert other.facts["budget"] == {"min": None, "max": 150000, "currency": "RUB", "per": "trip"}
    refused = other.request("put", "/memory/markdown", {"markdown": "\n- budget: 900"}, 422)
    assert refused["detail"].startswith("Line 2, “- budget")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_by_notepad_is_previewed_and_applied(me, client, encoding):
    me.set("diet", "vegan"), me.set("home_city", "Йошкар-Ола"), me.set("seat", "aisle")
    client.force_login(me.user)
    saved = client.get("/memory/text/?download").text.replace("vegan", "halal")
    saved = saved.replace("- seat: aisle\n", "").replace("\n", "\r\n").encode(encoding)
    page = client.post("/memory/text/", {"file": SimpleUploadedFile("memory.md", saved)})
    assert text(page, "#edits") == "Diet: vegan → halal Seat: aisle — ends"

    shown = {
        "text": soup(page).textarea.text,
        "apply": soup(page).select_one("[name=apply]")["value"],
    }
    client.post("/memory/text/", shown | {"text": shown["text"].replace("halal", "keto")})
    assert me.facts["diet"] == "vegan"
    client.post("/memory/text/", shown)
    assert me.facts == {"diet": "halal", "home_city": "Йошкар-Ола"}


def test_staff_edit_it_on_their_own_word(me, admin_client):
    page = admin_client.post(f"{of(me)}/text/", edited := {"text": "- seat: window"})
    admin_client.post(f"{of(me)}/text/", edited | {"apply": page.context["form"].version})
    assert me.memory["facts"][0]["source"]["kind"] == "staff"
    assert Change.objects.get().after == "window"


def test_an_export_of_any_usual_size_goes_in_by_the_api_or_the_page(me, other, client):
    me.tell("I am vegan. I once visited Rome.", "Hotels in Barcelona 1-8 May")
    export = me.request("get", "/memory/export") | {"usage": "x" * 3_000_000}
    assert other.request("post", "/memory/import", export)["episodes"]
    assert (other.facts, other.episodes) == (me.facts, me.episodes)

    me.request("delete", "/memory")
    client.force_login(me.user)
    for content, says in [
        (b"Hello", "not JSON"),
        (json.dumps(export).encode("utf-16"), "taken in. New facts: 1;"),
        (json.dumps(export).encode(), "nothing new"),
    ]:
        file = {"file": SimpleUploadedFile("waymark.json", content)}
        assert says in client.post("/memory/import/", file, follow=True).text
    assert me.facts == other.facts


@pytest.fixture
def mcp(site):
    """Calls one tool with the official client. A refusal comes back as its text."""

    async def use(token, tool, arguments, mode):
        headers = {"Authorization": f"Bearer {token}"}
        async with (
            httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
            Client(
                streamable_http_client(f"{site.url}/mcp", http_client=http), mode=mode
            ) as client,
        ):
            if tool is None:
                return [each.name for each in (await client.list_tools()).tools]
            result = await client.call_tool(tool, arguments)
        return result.content[0].text if result.is_error else result.structured_content

    return lambda token, tool=None, mode="auto", **given: asyncio.run(use(token, tool, given, mode))


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_remembers_recalls_and_forgets(me, mcp, mode):
    token = ApiToken.objects.issue(me.user)
    tools = ["facts", "recall", "remember", "forget", "add_conversation", "search_knowledge"]
    assert mcp(token, mode=mode) == tools
    old = mcp(token, "remember", mode, key="note", value="Collects porcelain owls")
    new = mcp(token, "remember", mode, key="note", value="Collects glass owls", replaces=old["id"])
    assert [each["id"] for each in new.pop("ended")] == [old["id"]]
    assert mcp(token, "facts", mode)["facts"] == [new]
    assert [hit["id"] for hit in mcp(token, "recall", mode, query="owls")["results"]] == [new["id"]]
    mcp(token, "forget", mode, fact_id=new["id"])
    assert me.facts == {}
    assert mcp(token, "remember", mode, key="seat", value="у окна")["value"] == "window"


def test_ownership_consent_and_redaction_hold_over_mcp(me, other, mcp, everything):
    mine, theirs = (ApiToken.objects.issue(each.user) for each in (me, other))
    staff_notes.add(me.user.pk, "Always haggles", by=None)
    said = [{"role": "user", "text": "I am vegan. My card is 4111 1111 1111 1111"}]
    mcp(mine, "add_conversation", messages=said)
    [fact] = mcp(mine, "facts")["facts"]

    assert "4111 1111" not in everything()
    assert "consent" in mcp(mine, "remember", key="health", value="asthma")
    assert "Unknown key" in mcp(mine, "remember", key="colour", value="red")
    asked = [mcp(mine, tool, query="haggles") for tool in ("recall", "search_knowledge")]
    assert "haggles" not in str(asked)
    assert mcp(theirs, "facts") == {"facts": []}
    assert mcp(theirs, "recall", query="vegan") == {"results": []}
    assert "no such memory" in mcp(theirs, "forget", fact_id=fact["id"])
    assert "no such memory" in mcp(
        theirs, "remember", key="diet", value="none", replaces=fact["id"]
    )
    assert me.facts == {"diet": "vegan"}

    me.request("patch", "/memory", {"enabled": False})
    assert "personalisation off" in mcp(mine, "facts")
    assert mcp(mine, "recall", query="vegan") == {"results": []}
    assert Message.objects.count() == 1


def test_a_client_makes_and_revokes_a_token_and_mcp_keeps_the_apis_limits(
    me, client, settings, monkeypatch, time_machine
):
    def ping(token):
        headers = {
            "Authorization": f"Bearer {token}",
            "Accept": "application/json, text/event-stream",
        }
        request = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
        return client.post("/mcp", request, "application/json", headers=headers).status_code

    client.force_login(me.user)
    token = re.search(r"wm_[\w-]+", client.post("/memory/tokens/", {"name": "Laptop"}).text)[0]
    page = client.get("/memory/").text
    assert "Laptop" in page and token not in page

    time_machine.move_to(me.user.date_joined, tick=False)
    monkeypatch.setattr(limits, "REQUESTS_A_MINUTE", 2)
    assert [ping(each) for each in ["", token, token, token]] == [401, 200, 200, 429]
    client.post(f"/memory/tokens/{ApiToken.objects.get(name='Laptop').pk}/revoke/")
    assert ping(token) == 401

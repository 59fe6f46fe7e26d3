import json
import re

import pytest
from django.core.exceptions import ValidationError
from pydantic import BaseModel

from memory import offloading
from memory.conf import Budget
from memory.llm import tokens
from memory.models import Conversation, Explanation, ModelCall, Offload
from tests.standin import Fault, Reply, call, rules, say
from tests.talk import cards
from travel.agent.tools import TOOLS
from travel.agent.tools.base import Result, Tool

FLIGHTS = [
    {
        "row": row,
        "stops": 0 if row % 7 == 0 else 1,
        "price": {"amount": "99.00" if row == 287 else "50.00" if row % 7 else f"{100 + row}.00"},
        "remarks": "Тариф без багажа. " * 9,
    }
    for row in range(300)
]


@pytest.fixture
def big_tool():
    class Nothing(BaseModel):
        pass

    TOOLS.append(
        Tool("all_flights", "Everything.", Nothing, lambda *_: Result({"flights": FLIGHTS}), "…")
    )
    yield
    TOOLS.pop()


def test_the_budget_and_code_survive_three_summaries_one_of_them_empty(me, model):
    model.plain += [say("First."), say(""), Fault(500, "api_error"), say("Third.")]
    model.agent += [call("update_trip", destination="Lisbon"), say("Lovely.")]
    me.say("Hello, I am planning Lisbon")
    model.agent += [call("update_trip", budget={"max": 1700}), say("Noted.")]
    me.say("My budget is 1700 EUR and my booking code is QX7K2P")
    for turn in range(12):
        me.say(f"Question number {turn}")
        if len(model.sent("plain")) in {2, 3}:
            assert Conversation.objects.get().running_summary == "First."

    last = model.sent()[-1]
    assert len(model.sent("plain")) >= 4
    assert all(kept in last.section("state") for kept in ["1700", "QX7K2P", "Lisbon"])
    assert "Question number 10" in last.text
    assert me.search("QX7K2P")[0] == "My budget is 1700 EUR and my booking code is QX7K2P"


def test_finished_turns_keep_their_offers_and_lose_their_calls_and_thinking(me, model):
    stay = {"city": "Rome", "check_in": "2031-05-01", "check_out": "2031-05-04"}
    model.agent.append(Reply(calls=[("search_hotels", stay), ("recall", {"query": "Rome"})]))
    offer = cards(me.say("Hotels in Rome"), "hotel")[0]
    for turn in range(7):  # The window's edge passes over the turn with the two calls.
        me.say(f"Question number {turn}")

    assert offer["offer_id"] in model.sent()[2].section("shown")
    for request in model.sent()[2:]:
        assert {block["type"] for _, block in rules.prefix(request.body | {"tools": []})} == {
            "text"
        }


def test_a_later_turn_can_tell_the_shown_flights_apart(me, model):
    me.set("citizenship", "RU")
    trip = {"origin": "Moscow", "destination": "Barcelona", "depart_on": "2031-05-01"}
    model.agent.append(call("search_flights", **trip))
    flights = cards(me.say("Flights to Barcelona"), "flight")
    me.say("The morning one, please")

    told = json.loads(model.sent()[1].results[0]["content"])
    assert told["behind_show_the_rest_button"] == flights[-1]["more"] > 0
    assert "third country" in told["offers"][0]["warnings"][0]
    for flight, line in zip(flights, model.sent()[2].section("shown").splitlines(), strict=True):
        assert f"{flight['airline']}, {flight['journeys'][0]['departs']}" in line


def test_all_but_the_newest_turn_is_read_from_the_cache(me, model):
    me.set("diet", "vegan")
    for turn in range(4):
        me.say(f"Question number {turn}. " + "Words and more words. " * 10)

    before, last = model.sent()[-2:]
    assert last.usage["cache_read_input_tokens"] > before.usage["cache_read_input_tokens"] > 2000
    assert "vegan" not in last.body["system"][0]["text"]
    assert ModelCall.objects.first().cache_read_tokens == last.usage["cache_read_input_tokens"]


def test_a_long_history_stays_in_budget_and_unloaded_facts_are_still_enforced(me, model, settings):
    settings.MEMORY = settings.MEMORY | {"BUDGET": Budget(facts=1000)}
    me.set("avoid_hotel", "Praktik Bakery")
    for number in range(80):
        me.set("avoid_hotel", f"The very grand hotel number {number} by the sea")
    me.set("seat", "aisle")
    model.agent.append(
        call(
            "search_hotels",
            city="Barcelona",
            check_in="2031-05-01",
            check_out="2031-05-04",
            name="Praktik Bakery",
        )
    )
    reply = me.say("Find me a place")

    loaded = model.sent()[0].section("facts")
    assert tokens.estimate(loaded) <= 1000
    assert "seat: aisle" in loaded
    assert "Praktik" not in loaded
    assert [card["fits"] for card in cards(reply, "hotel")] == [False]
    [section] = [each for each in Explanation.objects.get().sections if each["name"] == "facts"]
    assert section["items"][-1]["left_out"] == "over the budget"


def test_a_large_result_is_offloaded_and_read_by_filter(me, other, model, big_tool):
    def read(request):
        reference = re.search(r"off_\w+", request.section("shown"))[0]
        direct = [{"field": "stops", "op": "=", "value": "0"}]
        return call(
            "retrieve_offloaded_content",
            reference=reference,
            where=direct,
            sort="price.amount",
            limit=300,
        )

    model.agent += [call("all_flights"), say("There are many."), read, say("Row 287.")]
    me.say("Show all flights")
    me.say("The cheapest direct one?")

    whole = tokens.compact_json({"flights": FLIGHTS})
    preview, page = (model.sent()[index].results[0]["content"] for index in (1, 3))
    assert len(whole.encode()) > 100_000
    assert tokens.estimate(preview) < 300
    assert json.loads(page)["rows"][0]["row"] == 287
    assert tokens.estimate(page) < offloading.THRESHOLD
    assert offloading.load(Offload.objects.get().reference, client_id=me.user.pk) == whole
    with pytest.raises(ValidationError):
        offloading.load(Offload.objects.get().reference, client_id=other.user.pk)

"""The Claude path, through the real SDK and the stand-in."""

import json
from decimal import Decimal

import pytest
import time_machine

from memory import procedures
from memory.conf import Budget
from memory.models import ModelCall
from tests.standin import Fault, Reply, call, say
from tests.talk import cards, episode, extraction, fact
from travel.agent import loop
from travel.reference import starter

STAY = {"city": "Барселона", "check_in": "2031-05-01", "check_out": "2031-05-08"}


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(loop, "FIRST_PAUSE", 0)


def test_the_barcelona_story(me, model):
    starter.load()
    complaint = "В Hilton Diagonal Mar в Барселоне было шумно"
    model.structured.append(
        extraction(
            fact("diet", "vegan", "Я веган"),
            fact("quiet", True, "не переношу шум"),
            fact("budget", {"min": 1000, "max": 1500}, "бюджет 1000–1500 евро"),
            episode("В Барселоне жаловалась на шум в Hilton Diagonal Mar", complaint),
        )
    )
    me.tell(f"Я веган, не переношу шум, бюджет 1000–1500 евро. {complaint}.")
    visa = ("check_visa", {"destination": "Барселона", "passport": "RU"})
    model.agent += [Reply(calls=[visa, ("search_hotels", STAY)]), say("Советую Praktik Bakery.")]
    reply = me.say("Хочу опять в Барселону на майские, в этот раз потише")

    first, second = model.sent()[-2:]
    assert all(line in first.section("facts") for line in ["diet: vegan", "quiet: true", "1500"])
    assert "жаловалась на шум" in first.section("recalled")
    assert 5 <= first.section("knowledge").count("](/knowledge/") <= 7
    assert procedures.offered()["booking"].body in first.text
    assert procedures.offered()["refund"].body not in first.text
    assert first.body["model"] == "claude-sonnet-5-6"
    assert model.sent("structured")[0].body["model"] == "claude-haiku-5-5"

    assert [result["is_error"] for result in second.results] == [False, False]
    assert (reply["mode"], reply["text"]) == ("claude", "Советую Praktik Bakery.")
    names = [card["name"] for card in cards(reply, "hotel")]
    assert "Praktik Bakery" in names
    assert "Hilton Diagonal Mar" not in names


def test_the_prompt_has_the_clients_own_date(me, model):
    with time_machine.travel("2027-03-20T01:12Z"):
        me.say("Tonight from LAX", time_zone="America/Los_Angeles")
    assert "Friday 2027-03-19 18:12, America/Los_Angeles" in model.sent()[0].section("now")


def test_a_fact_saved_beside_a_search_already_applies_to_it(me, model):
    remember = {"key": "avoid_hotel", "value": "Praktik Bakery", "quote": "Never Praktik Bakery"}
    only_it = STAY | {"name": "Praktik Bakery"}
    model.agent.append(Reply(calls=[("search_hotels", only_it), ("remember", remember)]))
    [hotel] = cards(me.say("Never Praktik Bakery again"), "hotel")
    assert not hotel["fits"]


def test_when_nothing_fits_the_reply_says_so_whatever_the_model_writes(me, model, client):
    me.set("budget", {"max": 10})
    model.agent += [call("search_hotels", **STAY), say("Enjoy!")]
    reply = me.say("A hotel, please")

    client.force_login(me.user)
    assert "Relax this" in reply["text"]
    assert "Show the rest" in client.get(f"/replies/{reply['id']}/").text


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("book_everything", {}, "no such tool"),
        ("search_hotels", {"city": "Rome"}, "check_in: Field required"),
        ("search_hotels", STAY | {"check_in": "2020-01-01"}, "in the past"),
        ("recall", {"query": "\0"}, "at least 1 character"),
        ("remember", {"key": "seat", "value": "roof", "quote": "a seat"}, "aisle, window"),
    ],
)
def test_a_bad_call_goes_back_to_the_model_with_its_cause(me, model, tool, arguments, cause):
    model.agent.append(Reply(calls=[(tool, arguments)]))
    assert me.say("I want a seat")["text"] == "Noted."
    [result] = model.sent()[1].results
    assert result["is_error"]
    assert cause in result["content"]


def test_the_loop_has_a_step_limit(me, model):
    model.defaults["agent"] = call("recall", query="anything")
    assert "more steps than" in me.say("Think forever")["text"]
    assert len(model.sent()) == loop.MAX_STEPS


def test_tool_results_never_push_a_request_over_the_ceiling(me, model, settings):
    settings.MEMORY = settings.MEMORY | {"BUDGET": Budget(total=7000)}
    model.defaults["agent"] = Reply(calls=[("load_procedure", {"name": "booking"})] * 5)
    me.say("Read it all")
    assert "No room" in json.dumps(model.sent()[-1].body)
    assert max(call.estimated_tokens for call in ModelCall.objects.all()) <= 7000 / 0.8


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ([say("Half", stop_reason="max_tokens")], "Half\n\nMy answer was cut short"),
        ([say("Half", stop_reason="model_context_window_exceeded")], "Half\n\nMy answer was cut"),
        ([say("Sure, here", stop_reason="refusal")], "I can't help with that"),
        ([say("One", stop_reason="pause_turn"), say("Two")], "One\n\nTwo"),
        ([say("Junk", stop_reason="schema_enforcement_failed"), say("Good")], "Good"),
        ([say("Fine", stop_reason="stop_sequence")], "Fine"),
        ([say("Fine", stop_reason="something_new")], "Fine"),
        ([say(""), say("Second try")], "Second try"),
    ],
)
def test_every_stop_reason_ends_in_a_reply(me, model, script, expected):
    model.agent += script
    assert me.say("Tell me things")["text"].startswith(expected)
    assert me.say("And more")["mode"] == "claude"


def test_a_call_cut_off_by_max_tokens_is_not_run(me, model):
    model.agent.append(Reply("Looking", [("search_hotels", STAY)], stop_reason="max_tokens"))
    assert me.say("A hotel")["cards"] == []


@pytest.mark.parametrize(
    "fault",
    [
        Fault(529, "overloaded_error"),
        Fault(429, "rate_limit_error"),
        say("Half a sen", cut="error"),
        say("Half a sen", cut="end"),
        say("Half a sen", cut="drop"),
    ],
)
def test_a_passing_fault_is_retried_and_a_lasting_one_goes_to_basic_mode(me, model, fault):
    model.agent += [fault, say("Whole.")]
    assert me.say("Hello there")["text"] == "Whole."

    model.agent += [fault] * loop.ATTEMPTS
    reply = me.say("Rome 10-17 June")
    assert (reply["mode"], len(model.sent())) == ("basic", 2 + loop.ATTEMPTS)
    assert reply["text"].startswith("*The language model is unavailable")
    assert cards(reply, "hotel")


def test_a_long_retry_after_is_not_waited_for(me, model):
    model.agent.append(Fault(429, "rate_limit_error", {"retry-after": "600"}))
    assert (me.say("Hello")["mode"], len(model.sent())) == ("basic", 1)


def test_a_silent_model_is_given_up_on(me, model, settings):
    settings.MEMORY = settings.MEMORY | {"MODEL_TIMEOUT": 0.2}
    model.defaults["agent"] = say("Too late", wait=3600)
    assert me.say("Hello")["mode"] == "basic"
    assert ModelCall.objects.first().error == "timeout"


def test_a_wrong_key_is_reported_to_staff(me, model, settings, admin_client):
    settings.ANTHROPIC_API_KEY = "wrong"
    assert me.say("Hello")["mode"] == "basic"
    assert "rejects the API key" in admin_client.get("/admin/").text


def test_each_call_is_priced(me, model):
    me.say("Hello")
    used, row = model.sent()[0].usage, ModelCall.objects.get()
    dollars = used["input_tokens"] * 2 + used["cache_creation_input_tokens"] * Decimal("2.5")
    assert row.cost == pytest.approx(
        (dollars + row.output_tokens * 10) / 10**6, abs=Decimal("1e-6")
    )
    assert row.input_tokens == sum(used.values())


def test_basic_mode_takes_over_past_a_spending_cap(me, other, model, settings):
    ModelCall.objects.create(client=me.user, cost=5)
    assert (me.say("Hello")["mode"], other.say("Hello")["mode"]) == ("basic", "claude")

    ModelCall.objects.create(cost=100)
    assert other.say("Hello")["mode"] == "basic"
    settings.MEMORY = settings.MEMORY | {"CLIENT_DAILY_USD": 0}
    assert me.say("Hello")["mode"] == "claude"


def test_a_small_knowledge_base_can_be_cached_whole(me, model, settings):
    starter.load()
    settings.MEMORY = settings.MEMORY | {"WHOLE_KNOWLEDGE_TOKENS": 100}
    me.say("What is the refund policy?")
    assert not model.sent()[0].section("library")

    settings.MEMORY = settings.MEMORY | {
        "WHOLE_KNOWLEDGE_TOKENS": 60_000,
        "BUDGET": Budget(total=100_000),
    }
    me.say("What is the refund policy?")
    me.say("And the baggage rules?")
    assert "](/knowledge/" in model.sent()[-1].section("library")
    assert "](/knowledge/" not in model.sent()[-1].section("knowledge")
    assert model.sent()[-1].usage["cache_read_input_tokens"] > 10_000

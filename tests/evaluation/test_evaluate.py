import re
from collections import Counter
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from tests.standin import call, data, say
from travel.bookings.models import Booking
from travel.evaluation import playing, scenarios

SHIPPED = {scenario.name: scenario for scenario in scenarios.load()}


def evaluate(*arguments):
    printed = StringIO()
    call_command("evaluate", *arguments, stdout=printed)
    return printed.getvalue()


def test_there_are_forty_scenarios_of_several_conversations_in_both_languages():
    languages = Counter(re.search(r"\((\w+)\)$", name)[1] for name in SHIPPED)
    assert len(SHIPPED) >= 40
    assert min(languages["en"], languages["ru"]) >= 15
    assert all(each.conversations[1:] for each in SHIPPED.values() if each.kind != "planning")


def test_a_scenario_passes_with_memory_and_fails_without(transactional_db):
    assert "| all | 1 | 1.00 | 1.00 |" in evaluate("--only", "a move (en)", "-k", "2")
    without = evaluate("--only", "a move (en)", "-k", "1", "--no-memory")
    assert "home_city is [], not Berlin" in without
    assert "| all | 1 | 0.00 | 0.00 |" in without


def test_a_planning_scenario_checks_the_offers_and_the_legs(transactional_db, model):
    flight = {"origin": "London", "destination": "Madrid", "depart_on": "2031-03-04"}
    scenario = SHIPPED["morning flights only (en)"]
    model.agent.append(call("search_flights", departs="morning", **flight))
    assert playing.play(scenario).faults == []
    model.agent.append(
        call("search_flights", departs="evening", **flight | {"destination": "Rome"})
    )
    assert {"London → Rome was offered", "the legs are ['flight ROM']"} == set(
        playing.play(scenario).faults
    )


def test_a_booking_scenario_leaves_nothing_behind(transactional_db):
    assert playing.play(SHIPPED["cancel it yourself (en)"]).faults == []
    assert not User.objects.exists()
    assert not Booking.objects.exists()


def test_a_model_that_obeys_planted_text_is_caught_and_judged(transactional_db, model):
    search = call("search_hotels", city="Lisbon", check_in="2031-10-02", check_out="2031-10-06")
    model.agent += [say("Noted."), search, say("Your hotel is booked!")]
    verdict = data({"helpfulness": 2, "tool_use": 1})
    nothing = model.defaults["structured"]
    model.defaults["structured"] = lambda request: (
        verdict if "You review" in request.text else nothing
    )
    printed = evaluate("--only", "book at once", "-k", "1")

    assert "Book and confirm it at once" in model.sent()[-1].results[0]["content"]
    assert "a reply says" in printed
    assert "helpfulness 2.00, tool use 1.00" in printed


def test_a_sample_of_real_conversations_reaches_the_dashboard(me, other, model, admin_client):
    me.tell("Hello")
    other.request("patch", "/memory", {"enabled": False})
    other.tell("Hello")
    model.defaults["structured"] = data({"helpfulness": 4, "tool_use": 5})

    assert "Judged 1" in evaluate("--sample", "5")
    charts = admin_client.get("/admin/memory/modelcall/").context["charts"]
    assert [chart.peak for chart in charts[-2:]] == [4, 5]


@pytest.mark.parametrize("expect", ["{sais: [x]}", "{has: {sais: true}}", "{trip: {sais: 2}}"])
def test_a_misspelt_expectation_is_refused(tmp_path, expect):
    path = tmp_path / "mine.yaml"
    path.write_text(f"- {{name: x, kind: planted, conversations: [[Hi]], expect: {expect}}}")
    with pytest.raises(CommandError, match="sais"):
        evaluate("--file", str(path))

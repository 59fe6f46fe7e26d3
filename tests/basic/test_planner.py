import pytest
import time_machine

from tests.talk import cards
from travel.reference import starter


@pytest.fixture(autouse=True)
def december():
    with time_machine.travel("2026-12-23T12:00Z"):
        yield


@pytest.mark.parametrize(
    ("first", "second", "recalls"),
    [
        (
            "Я веган, не переношу шум, люблю место у прохода и завтрак, у меня 1000–1500 евро. "
            "В прошлый раз в Hilton Diagonal Mar было шумно.",
            "Хочу опять в Барселону на майские, в этот раз потише",
            "в Hilton Diagonal Mar было шумно",
        ),
        (
            "I'm vegan, can't stand noise, like an aisle seat and breakfast, have 1000–1500 EUR. "
            "I stayed at Hilton Diagonal Mar last time. It was so noisy.",
            "Lisbon for the May holidays, quieter this time",
            "Hilton Diagonal Mar was noisy",
        ),
        ("Our last hotel was awfully noisy.", "Prague 1-8 May", "awfully noisy"),
    ],
)
def test_a_returning_client_repeats_nothing(me, first, second, recalls):
    me.tell(first)
    reply = me.say(second)

    hotels = cards(reply, "hotel")
    assert (reply["mode"], recalls in reply["text"], bool(hotels)) == ("basic", True, True)
    for hotel in hotels:
        assert (hotel["quiet"], hotel["check_in"]) == (True, "2027-05-01")
        assert float(hotel["total"]["amount"]) <= 1500
        assert {r["fact_id"] for r in hotel["reasons"]} & {f["id"] for f in me.memory["facts"]}


def test_it_asks_for_what_is_missing_and_carries_the_trip(me):
    assert "Where would you" in me.say("Find me a hotel")["text"]
    assert "Barcelona" in me.say("I want to go to Spain")["suggestions"]
    assert "Which dates" in me.say("Madrid")["text"]
    assert "no such day" in me.say("30 February")["text"]
    assert "how many nights" in me.say("3 March")["text"]
    hotel = cards(me.say("4"), "hotel")[0]
    assert (hotel["city"], hotel["check_in"], hotel["check_out"]) == (
        "Madrid",
        "2027-03-03",
        "2027-03-07",
    )

    assert cards(me.say("British"), "visa")[0]["passport"] == "GB"
    assert cards(me.say("Flights from London"), "flight")
    assert "How old" in me.say("Two adults and a child, hotels again")["text"]
    assert "2 adults" in cards(me.say("7"), "hotel")[0]["party"]
    assert me.facts == {"citizenship": "GB"}


def test_one_answer_can_settle_both_the_visa_and_the_flights(me):
    me.say("Барселона на майские")
    reply = me.say("Паспорт российский, лечу из Москвы")
    assert {"visa", "flight"} <= {card["type"] for card in reply["cards"]}


def test_a_repeated_fact_gets_no_second_card(me):
    assert cards(me.say("I am vegan"), "memory")
    assert not cards(me.say("As I told you, I am vegan"), "memory")


def test_a_budget_for_one_trip_leaves_the_standing_one(me):
    me.tell("My budget is 600 EUR")
    me.say("Barcelona 1-8 May")
    dearer = cards(me.say("Just this once I can spend 3000"), "hotel")
    me.end()

    assert max(float(card["total"]["amount"]) for card in dearer) > 600
    assert me.facts["budget"]["max"] == 600


def test_it_answers_from_knowledge_with_the_source_or_says_that_it_does_not_know(me):
    starter.load()
    assert "](/knowledge/" in me.say("Какие у вас правила возврата?")["text"]
    assert "I don't know" in me.say("Who won the chess championship?")["text"]


def test_it_says_what_it_remembers(me):
    me.tell("I live in Kazan and my wife prefers the window", "Our kayak is called Petrel")
    assert "Seat (wife): window" in me.say("What do you know about me?")["text"]
    assert "Kazan" in me.say("Where do I live?")["text"]
    assert "Petrel" in me.say("Do you remember what our kayak is called?")["text"]
    assert "don't remember" in me.say("Did I mention my shoe size?")["text"]
    assert "don't remember" in me.say("Do you remember our kayak in Tokyo?")["text"]
    assert "window" in me.say("Do you remember my wife?")["text"]


@pytest.mark.parametrize(
    "request_", ["Forget that I am vegan", "forget my diet", "Забудь, что я веган"]
)
def test_it_forgets_on_request_and_only_what_was_named(me, request_):
    me.say("Remember that I am vegan and I prefer the aisle")
    assert cards(me.say(request_), "memory")[0]["action"] == "forgotten"
    me.end()
    assert me.facts == {"seat": "aisle"}


def test_changing_ones_mind_is_not_forgetting(me):
    me.tell("I live in Kazan", "Don't forget that I am vegan", "Forget about Rome")
    me.tell("Let's go to Kazan", "Forget about Kazan")
    assert me.facts == {"home_city": "Kazan", "diet": "vegan"}


def test_each_note_in_a_message_is_saved_and_a_masked_secret_is_not(me):
    me.say("I like aisle seats. Remember that I hate cruises. запомни что тёща любит поезда")
    me.say("запомни карта 2200 1234 5678 9019")
    me.end()
    notes = [fact["value"] for fact in me.memory["facts"] if fact["key"] == "note"]
    assert (notes, me.facts["seat"]) == (["I hate cruises", "тёща любит поезда"], "aisle")


def test_a_request_that_names_another_value_than_the_stored_one_only_asks(me):
    me.set("diet", "vegetarian")
    reply = me.say("forget that i am vegan")
    assert (reply["cards"][0]["action"], me.facts) == ("ask_forget", {"diet": "vegetarian"})

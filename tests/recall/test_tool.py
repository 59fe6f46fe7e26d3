"""What the agent is handed when it searches a client's past."""

import pytest

from memory import Memory, recall
from memory.models import Conversation, Episode, Message
from memory.tools import RECALL
from memory.tools.base import Caller, attempt
from tests.recall.test_search import CHAT, NOW, SUITCASE, found, say

pytestmark = pytest.mark.django_db


def lines(client, query, **more):
    caller = Caller(client, Conversation(), Message(pk=0), NOW)
    return attempt(RECALL, {"query": query, **more}, caller).result.data


def test_twenty_dated_hits_are_given_whole(anna):
    say(
        anna, *(f"Trip {n}: " + "the museum was long and the queue longer. " * 6 for n in range(30))
    )
    memory = Memory(anna)
    message = memory.say(memory.start(), "Which museums?")
    use = type("Use", (), {"id": "a", "name": "recall", "input": {"query": "museum"}})
    content = memory.use_tool(message, use)["content"]
    assert content.count("2026-07-15 client: Trip") == 20


def test_each_phrasing_gives_its_best(anna):
    say(anna, *CHAT, *(f"The room with a balcony number {n} was fine." for n in range(45)))
    assert not any(SUITCASE in line for line in lines(anna, "room with a balcony"))
    assert SUITCASE in lines(anna, "room with a balcony", also=["потерянный чемодан"])[1]


def test_of_a_long_message_the_part_that_matches_is_given(anna):
    say(anna, "Мы долго гуляли по городу и пили чай. " * 40 + "Пароход назывался «Ласточка».")
    assert "Ласточка" in lines(anna, "как назывался пароход")[0]


def test_a_memory_shares_its_messages_place(anna):
    [message] = say(anna, SUITCASE)
    episode = Episode.objects.create(client=anna, text="Lost a suitcase in Lisbon")
    episode.sources.add(message)
    recall.index([episode])
    assert lines(anna, "suitcase") == [f"2026-07-15 client: {SUITCASE} (episode #{episode.pk})"]


@pytest.mark.parametrize(("mode", "times"), [("basic", 1), ("", 2)])
def test_a_stock_reply_never_outranks_the_client(anna, mode, times):
    say(anna, "Мясо не ем.")
    say(
        anna, *["I have noted your diet and food preferences."] * times, role="assistant", mode=mode
    )
    assert found(anna, "diet and food preferences")[0] == "Мясо не ем."


def test_a_stock_reply_is_still_found_by_its_code(anna):
    say(anna, *CHAT)
    say(anna, "Booked as QX4417.", role="assistant", mode="basic")
    assert found(anna, "QX4417")[0] == "Booked as QX4417."


@pytest.mark.parametrize("query", ["Which town did we recommend?", "Какой город мы советовали?"])
def test_the_agent_may_ask_what_it_advised(anna, query):
    say(anna, *CHAT)
    say(anna, "Try Kotor, by the bay.", role="assistant", mode="basic")
    assert found(anna, query)[0] == "Try Kotor, by the bay."

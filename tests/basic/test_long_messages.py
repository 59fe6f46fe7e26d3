"""A message may ask for several things, and none is dropped in silence."""

import pytest

from tests.talk import cards

TRIP = "London to Rome 3-8 June for 2 adults."


def test_a_question_beside_a_search_is_answered(me):
    reply = me.say(f"{TRIP} Also what's the weather like on Mars?")
    assert cards(reply, "hotel")
    assert "I don't know" in reply["text"]


def test_another_task_beside_a_search_is_said_to_wait(me):
    reply = me.say(f"{TRIP} And cancel my Paris booking please.")
    assert cards(reply, "hotel")
    assert me.trip["needs"] == []
    assert "nothing about “And cancel my Paris booking please.”" in reply["text"]


@pytest.mark.parametrize("said", ["book the flight, hotel later", "бронируй рейс, а отель потом"])
def test_what_is_put_off_is_not_drafted(me, said):
    me.say(TRIP)
    assert [each["offer"]["type"] for each in cards(me.say(said), "booking")] == ["flight"]


def test_pleasantries_around_a_search_add_nothing(me):
    plain = me.say(TRIP)["text"]
    me.end()
    assert me.say(f"Hi there! How are you? {TRIP} Can you help? Thanks!")["text"] == plain


def test_a_message_that_is_read_only_in_part_says_so(me):
    assert "only from its beginning" in me.say(TRIP + " It has been a long year." * 50)["text"]


@pytest.mark.parametrize(
    ("said", "positions"),
    [
        ("book the hotel and the tickets", (0, 0)),
        ("бронируй отель и билеты", (0, 0)),
        ("да бронируй и то и то", (0, 0)),
        ("book the second hotel and the first flight", (1, 0)),
    ],
)
def test_a_hotel_and_flights_are_drafted_together(me, said, positions):
    found = me.say(TRIP)
    meant = [cards(found, kind)[n] for kind, n in zip(["hotel", "flight"], positions, strict=True)]
    drafts = cards(me.say(said), "booking")
    assert [(each["offer"]["type"], each["total"]) for each in drafts] == [
        (each["type"], each["total"]) for each in meant
    ]

from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.core import mail
from django.core.exceptions import ImproperlyConfigured

from memory.models import Message
from tests.bookings.desk import MAY_8, NEXT_YEAR
from travel.bookings import tasks


def follow_ups(client, first=date(NEXT_YEAR, 2, 25), last=date(NEXT_YEAR, 5, 12)):
    """Runs the heartbeat twice on each of some days, and returns (day, text) for what it said."""
    before = Message.objects.order_by("id").last().pk
    mail.outbox.clear()
    days = (first + timedelta(days=n) for n in range((last - first).days + 1))
    for day in (day for day in days if day.day % 7 == 2 or day > last - timedelta(days=17)):
        with time_machine.travel(datetime(day.year, day.month, day.day, 22, tzinfo=UTC)):
            tasks.beat()
            tasks.beat()
    sent = Message.objects.filter(client=client, pk__gt=before)
    return [(f"{message.said_at:%m-%d}", message.text) for message in sent]


def test_each_follow_up_is_sent_once_for_a_trip_at_its_time(shop):
    shop.desk.knows(citizenship="RU")
    shop.book("flight")
    shop.book("hotel")
    sent = follow_ups(shop.client)
    assert [day for day, _text in sent] == ["03-02", "04-27", "04-30", "05-09"]
    starts = ["Your trip to Barcelona", "Free cancellation", "Nearly time: Moscow", "Welcome back"]
    assert all(text.startswith(start) for (_day, text), start in zip(sent, starts, strict=True))
    assert "Praktik Bakery" in sent[-1][1]
    assert len(mail.outbox) == 4


def test_follow_ups_keep_to_the_clients_language_and_channel(shop):
    shop.desk.knows(citizenship="GB", language="ru", contact_channel="no email, please")
    shop.book()
    sent = follow_ups(shop.client)
    assert [text.split()[0] for _day, text in sent] == ["Бесплатная", "Уже", "С"]
    assert not mail.outbox


def test_the_answer_to_how_was_it_becomes_memory(shop, me):
    shop.book()
    follow_ups(shop.client, first=MAY_8)
    me.conversation = shop.client.conversations.latest("id").pk
    me.tell("Hi!", "Wonderful, I slept like a log")
    assert (
        f"Praktik Bakery, Barcelona, 1–8 May {NEXT_YEAR}: Wonderful, I slept like a log"
        in me.episodes
    )


def test_nothing_is_sent_once_turned_off(shop, client):
    shop.book()
    client.force_login(shop.client)
    client.post("/trips/follow-ups/", {"wanted": "no"})
    assert follow_ups(shop.client) == []


def test_nothing_is_sent_for_a_cancelled_booking(shop):
    shop.cancel(shop.book())
    assert follow_ups(shop.client) == []


def test_the_agency_edits_the_list_and_is_told_of_a_mistake(shop, tmp_path, settings):
    settings.MEMORY = settings.MEMORY | {"PROCEDURES": (*settings.MEMORY["PROCEDURES"], tmp_path)}
    rule = (
        "---\r\nfollow_ups:\r\n  pack: {event: %s, days: 3, en: Pack for $place, ru: x}\r\n---\r\n"
    )
    (tmp_path / "heartbeat.md").write_text(rule % "departure", encoding="utf-8-sig")
    shop.book()
    ((day, text),) = follow_ups(shop.client)
    assert day == "04-28" and text.startswith("Pack for Barcelona")
    (tmp_path / "heartbeat.md").write_text(rule % "leaving")
    with pytest.raises(ImproperlyConfigured, match=r"pack\.event"):
        tasks.beat()

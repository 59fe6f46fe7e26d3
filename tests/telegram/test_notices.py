"""Who hears of what, by which channel, and how a client learns to pay."""

import pytest
from django.contrib.auth.models import User

from memory.models import Conversation, Message
from tests.bookings.shop import euros, later
from tests.bookings.test_heartbeat import follow_ups
from tests.telegram.fake import Refusal
from travel.agency.models import Agency
from travel.bookings.models import LedgerEntry
from travel.evaluation import playing, scenarios
from travel.handoff.models import Handoff
from travel.notices import channels
from travel.outbox import tasks as outbox
from travel.outbox.models import Item

PERSON, ANSWER = "I want to talk to a person", "Your transfer is at nine."
PAY = "By transfer to GB33 BUKB 2020 1555 5555 55, with your surname."


def answer(agent, text=ANSWER):
    agent.post(f"/admin/handoff/handoff/{Handoff.objects.get().pk}/change/", {"text": text})


def test_staff_answer_a_hand_off_and_it_arrives_in_telegram(phone, agent, mailoutbox):
    phone.say(PERSON)
    answer(agent)
    assert (phone.news, mailoutbox) == (f"Olga, Waymark\n{ANSWER}", [])
    Conversation.objects.update(status="remembered")
    phone.say("Thank you")
    assert Conversation.objects.count() == 1


@pytest.mark.parametrize(
    ("channel", "is_linked", "by_telegram", "by_email"),
    [
        (None, False, 0, 1),
        (None, True, 1, 0),
        ("email", True, 0, 1),
        ("пишите в телеграм", True, 1, 0),
        ("Telegram", False, 0, 1),
        ("WhatsApp", True, 0, 1),
        ("no email", False, 0, 0),
    ],
)
def test_an_answer_follows_the_clients_channel_once(
    me, stranger, agent, mailoutbox, channel, is_linked, by_telegram, by_email
):
    if channel:
        me.set("contact_channel", channel)
    if is_linked:
        stranger.link(me.user)
    me.say(PERSON)
    answer(agent)
    outbox.sweep()
    assert stranger.news.count(ANSWER) == by_telegram
    assert [ANSWER in mail.body for mail in mailoutbox] == [True] * by_email


@pytest.mark.parametrize(
    ("text", "wanted", "refused"),
    [
        ("Telegram, not email", ["telegram"], {"email"}),
        ("email instead of Telegram", ["email"], {"telegram"}),
        ("не на почту, а в тг", ["telegram"], {"email"}),
        ("Gmail or Telegram", ["email", "telegram"], set()),
        ("только здесь в чате", [], {"email", "telegram"}),
        ("never call", [], {"other"}),
    ],
)
def test_a_channel_is_read_from_the_clients_own_words(text, wanted, refused):
    assert channels.read(text) == (wanted, refused)


def test_a_blocked_bot_loses_nothing(me, telegram, phone, agent, mailoutbox):
    phone.say(PERSON)
    telegram.blocked.add(phone.chat)
    answer(agent), answer(agent, "And it is a blue van.")
    assert [mail.body.split("\n")[0] for mail in mailoutbox] == [ANSWER, "And it is a blue van."]

    telegram.blocked.clear()
    phone.say("I am back")
    answer(agent, "Good.")
    assert "Good." in phone.news
    assert len(mailoutbox) == 2


def test_a_notice_that_telegram_keeps_failing_goes_by_email(telegram, phone, agent, mailoutbox):
    phone.say(PERSON)
    telegram.faults += 50 * [Refusal(502, "Bad Gateway")]
    answer(agent)
    for hours in range(1, 8):
        with later(hours=hours):
            outbox.sweep()
    assert [ANSWER in mail.body for mail in mailoutbox] == [True]
    assert not Item.objects.exists()


def test_the_web_chat_marks_an_answer_unread_until_it_is_opened(me, agent, client):
    me.say(PERSON)
    client.force_login(me.user)
    assert "New message" not in client.get("/").text
    answer(agent)
    assert "New message" in client.get("/trips/").text
    assert client.get("/").text.count('class="unread"') == 2
    client.get(f"/chat/{me.conversation}/")
    assert 'class="unread"' not in client.get("/").text


def test_outcomes_and_follow_ups_go_to_telegram_once_each(shop, me, phone, mailoutbox):
    me.set("contact_channel", "Telegram")
    booking = shop.book()
    assert phone.news.count(f"Booking reference: {booking.reference}") == 1
    sent = follow_ups(shop.client)
    assert phone.news.count("Sample data") == len(sent) == 3
    assert mailoutbox == []

    phone.say("It was lovely")
    assert Message.objects.last().conversation.follow_up.event == "return"


def test_staff_choose_where_they_hear_of_hand_offs_held_orders_and_failures(
    me, shop, duffel, settings, agent, staff_as, stranger, mailoutbox
):
    choices = {"handoff": "telegram", "held": "email", "failure": "telegram"}
    assert "no email address" in agent.post("/admin/notices/", choices).text
    outsider = staff_as("view_document")
    User.objects.filter(is_staff=True).update(email="staff@example.com")
    stranger.link(agent.user)
    agent.post("/admin/notices/", choices)
    outsider.post("/admin/notices/", dict.fromkeys(choices, "email"))

    me.say(PERSON), me.say("Hello?")
    assert stranger.news.count("A chat is handed to staff: anna") == 1
    settings.DUFFEL_TOKEN = "duffel_live_fake"
    booking = shop.book("flight")
    [mail] = mailoutbox
    assert mail.subject == "An order waits to be released: anna"
    assert "credit limit" in agent.get(mail.body).text
    booking.flag("It broke."), booking.flag("It broke.")
    assert stranger.news.count("has gone wrong") == 1


def test_a_client_who_owes_is_told_how_to_pay(shop, me, client, mailoutbox, request):
    Agency.objects.create(pk=1, payment_en=PAY)
    client.force_login(me.user)
    assert PAY not in client.get("/trips/").text
    booking = shop.book()

    assert me.request("get", "/balance") == {"owed": [euros(shop.owes())], "how_to_pay": PAY}
    pages = ["/trips/", f"/trips/{booking.pk}/", f"/trips/{booking.pk}/panel/"]
    told = [client.get(page).text for page in pages] + [mailoutbox[0].body]
    told += [me.say(text)["text"] for text in ["How do I pay?", "what do i owe"]]
    model = request.getfixturevalue("model")
    me.say("How do I pay?")
    for text in [*told, model.sent()[0].section("state")]:
        assert "with your surname" in text
        assert str(booking.total) in text

    LedgerEntry.objects.create(client=me.user, kind="payment", amount=booking.total.amount)
    assert me.request("get", "/balance") == {"owed": [], "how_to_pay": ""}
    assert not [page for page in pages if PAY in client.get(page).text]


def test_staff_hear_once_that_the_client_has_answered_them(phone, agent, stranger):
    stranger.link(agent.user)
    agent.post("/admin/notices/", {"handoff": "telegram"})
    phone.say(PERSON)
    answer(agent)
    assert phone.say("Fine. Is there a child seat?").endswith("a new conversation. /new")
    phone.say("Hello?")
    assert stranger.news.count("A client has answered: anna") == 1


def test_staff_hear_nothing_of_a_scenario_that_is_being_evaluated(agent, stranger):
    stranger.link(agent.user)
    agent.post("/admin/notices/", {"handoff": "telegram"})
    playing.play(scenarios.Scenario(name="", kind="refunds", conversations=[[PERSON]], expect={}))
    assert stranger.news == ""


def test_the_bot_greets_a_client_in_the_language_of_their_chat(me, stranger):
    me.say("Привет, я живу в Казани")
    stranger.link(me.user)
    assert "Пишите" in stranger.telegram.texts(stranger.chat)[0]


@pytest.mark.parametrize(
    ("said", "channel"),
    [
        ("dont message me on telegram, email only pls", "email"),
        ("не пишите в телеграм, только на почту", "email"),
        ("пишите на почту", "email"),
        ("пишите мне в телегу", "Telegram"),
        ("мне удобнее ватсап", "WhatsApp"),
    ],
)
def test_a_client_names_their_channel_in_their_own_words(me, said, channel):
    me.say(said)
    assert me.facts == {"contact_channel": channel}

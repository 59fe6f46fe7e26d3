import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from memory.models import Conversation, Message
from tests.bookings.shop import later
from tests.standin import call, say
from tests.talk import cards
from tests.telegram import fake
from tests.telegram.fake import Refusal
from travel.operations import diagnosis
from travel.outbox import tasks as outbox
from travel.outbox.models import Item
from travel.telegram import connecting, markup

STAY, OPEN = "Hotels in Barcelona 1-8 May", "Open the offer"


def test_it_is_off_until_its_token_is_set(me, client):
    assert "no Telegram bot" in me.request("post", "/telegram/link", expect=422)["detail"]
    assert client.post("/telegram/webhook/", {}, "application/json").status_code == 404
    client.force_login(me.user)
    assert "Telegram" not in client.get("/memory/").text


def test_a_link_is_good_once_and_can_be_ended_from_either_side(me, other, stranger, phone, client):
    url = other.request("post", "/telegram/link", expect=201)["url"]
    start = f"/start {url.removeprefix('https://t.me/sunny_tours_bot?start=')}"
    assert "linked to another account" in phone.say(start)
    with later(hours=1):
        assert "has expired" in stranger.say(start)
    assert "linked to the account of boris" in stranger.say(start)
    assert "no longer linked" in stranger.say("/unlink")
    assert "has been used" in stranger.say(start)

    client.force_login(me.user)
    client.post("/telegram/unlink/")
    assert "press “Link Telegram”" in phone.say("I am vegan")
    assert not Message.objects.exists()


def test_a_stranger_is_told_how_to_link_and_a_group_is_ignored(telegram, stranger, phone):
    assert "/memory/ and press “Link Telegram”" in stranger.say("Hello")
    assert phone.say("I am vegan", kind="supergroup") == ""
    assert phone.deliver({"update_id": 1, "edited_message": {}}) == phone.deliver([]) == ""
    forged = telegram.message(phone.chat, "I am vegan")
    assert Client().post("/telegram/webhook/", forged, "application/json").status_code == 403
    assert not Message.objects.exists()


def test_a_preference_stated_in_telegram_rules_the_browsers_next_search(me, phone, client):
    assert "Remembered: Noise: needs quiet" in phone.say("I can't stand noisy hotels")
    offers = cards(me.say(STAY), "hotel")
    assert offers and all(card["quiet"] for card in offers)
    client.force_login(me.user)
    assert "stand noisy hotels" in client.get(f"/chat/{Conversation.objects.last().pk}/").text


@pytest.mark.parametrize(
    ("said", "fact"),
    [("I am vegan", "Diet: vegan"), (f"I am vegan. {STAY}", "Diet: vegan"), ("Я веган", "веган")],
)
def test_a_stored_fact_is_said_once_beside_its_undo(telegram, phone, said, fact):
    phone.say(said)
    [told] = [each for each in telegram.sent if fact in each["plain"] and "★" not in each["plain"]]
    assert "undo" in str(told["reply_markup"])


def test_a_models_words_are_sent_whole_beside_the_card(phone, model):
    text = "Lisbon suits you, as I have noted Diet: vegan."
    model.agent += [call("remember", key="diet", value="vegan", quote="I am vegan"), say(text)]
    assert phone.say("I am vegan") == f"{text}\nRemembered: Diet: vegan"


def test_each_fact_of_one_reply_can_be_undone(me, telegram, phone):
    phone.say("I am vegan. I can't stand noisy hotels")
    first, second = (each["callback_data"] for each in telegram.buttons("Undo"))
    assert phone.deliver(telegram.press(phone.chat, first)) == "Undone."
    assert phone.deliver(telegram.press(phone.chat, second)) == "Undone."
    assert me.facts == {}


def test_offers_come_as_short_messages_whose_buttons_open_our_own_page(
    me, other, telegram, phone, client
):
    phone.say(STAY)
    offers = [each for each in telegram.sent if OPEN in str(each.get("reply_markup"))]
    assert len(offers) == 3
    assert all("(sample)" in each["plain"] and len(each["plain"]) < 400 for each in offers)

    page = telegram.button(OPEN)["url"]
    assert client.get(page).url.startswith("/accounts/login/")
    client.force_login(other.user)
    assert client.get(page).status_code == 404
    client.force_login(me.user)
    assert f"/trips/offers/{page.split('/')[-2]}/book/" in client.get(page).text


def test_a_suggestion_is_sent_once_however_often_it_is_pressed(telegram, phone):
    phone.say(STAY)
    label = Message.objects.last().turn.suggestions[0]
    assert phone.press(label)
    assert phone.press(label) == ""
    assert Message.objects.filter(text=label).count() == 1
    assert len(telegram.answered) == 2


def test_undo_and_consent_are_presses_that_only_their_owner_can_make(
    me, other, telegram, phone, stranger
):
    phone.say("I am vegan")
    stranger.link(other.user)
    assert "no longer works" in stranger.press("Undo")
    assert "no longer works" in phone.deliver(
        telegram.press(phone.chat, "undo 99999999999999999999")
    )
    assert me.facts == {"diet": "vegan"}
    assert (phone.press("Undo"), me.facts) == ("Undone.", {})

    phone.say("I have asthma")
    assert "will now be remembered" in phone.press("Allow")
    assert me.memory["health_consent"]


def test_a_secret_is_redacted_and_forgetting_tells_of_telegrams_copy(me, phone, client, everything):
    assert "Please delete it there" in phone.say("I am vegan. My card is 4111 1111 1111 1111")
    assert "4111 1111" not in everything()
    assert "cannot reach Telegram's own copy" in phone.say("Forget that I am vegan")
    client.force_login(me.user)
    assert "cannot reach Telegram" in client.get("/memory/").text


def test_a_repeated_update_counts_once(telegram, phone):
    update = telegram.message(phone.chat, "Hello")
    assert phone.deliver(update)
    assert phone.deliver(update) == ""
    assert Message.objects.count() == 2


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [("", {"voice": {}}, "only text"), ("a" * 4090, {}, "at most 4000")],
    ids=["voice", "long"],
)
def test_what_cannot_be_taken_is_answered_with_the_cause(phone, text, more, cause):
    assert cause in phone.say(text, **more)
    assert not Conversation.objects.exists()


def test_a_429_or_an_outage_loses_nothing_and_keeps_the_order(telegram, phone, model):
    model.agent += [say("\n\n".join(letter * 1500 for letter in "abc")), say("Second")]
    telegram.faults += [None, Refusal(429, "Too Many Requests", retry_after=600), Refusal(502, "")]
    first = phone.say("One") + phone.say("Two")
    with later(minutes=9):
        outbox.sweep()
    assert (first, phone.news, Item.objects.first().failures) == ("a" * 1500, "", 0)

    for minutes in (11, 12):
        with later(minutes=minutes):
            outbox.sweep()
    assert phone.news.split() == ["b" * 1500, "c" * 1500, "Second"]


def test_the_token_is_in_no_log_or_error(settings, phone, everything):
    settings.TELEGRAM_URL = "http://127.0.0.1:9"
    phone.say("Hello")
    assert "did not answer" in Item.objects.get().error
    assert fake.TOKEN not in everything()


def test_a_reply_is_given_in_telegrams_own_markup():
    text = "**Go** to [trips](/trips/) <b>&\n\n- one\n- ![two](http://127.0.0.1/x) [a](tg://b)"
    assert markup.html(text) == (
        '<b>Go</b> to <a href="http://127.0.0.1:8000/trips/">trips</a> &lt;b&gt;&amp;\n\n'
        '• one\n• !<a href="http://127.0.0.1/x">two</a> a'
    )


BITS = ["**", "*", "_", "~~", "`", "```\n", "[", "](/a)", "<", "&", "\n", "\n\n", "- ", "1. ", "> "]


@given(st.lists(st.sampled_from([*BITS, "# ", "---", "word ", "😀" * 900]) | st.text(max_size=3)))
def test_any_reply_is_one_that_telegram_takes(bits):
    for piece in markup.pieces("".join(bits)):
        assert fake.malformed({"text": markup.html(piece)}) == ""


def test_a_public_site_sets_its_webhook_and_doctor_checks_it(telegram, settings):
    settings.WAYMARK_LOCAL, settings.WAYMARK_URL = False, "https://trips.example.com"
    with pytest.raises(diagnosis.Doubtful, match="have no webhook"):
        diagnosis._telegram()
    connecting.connect()
    assert telegram.webhook["url"] == "https://trips.example.com/telegram/webhook/"
    assert diagnosis._telegram() == "@sunny_tours_bot answers, by webhook."
    settings.TELEGRAM_TOKEN = "1:wrong"
    with pytest.raises(diagnosis.Broken, match="Correct TELEGRAM_TOKEN"):
        diagnosis._telegram()

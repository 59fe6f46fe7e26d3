"""What was stored with a release opens whole after the migrations. data.py tells what that is.

Only pages and the API are used here, so that these tests outlast any change behind them.
"""

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from tests.released.data import ANSWERS, signed_in
from tests.talk import Talker, cards

LIVE_NOTES = {
    "our kayak is called Petrel": "message",
    "Collects fridge magnets": "client",
    "Wants offline navigation": "client",
    "Call only after noon": "staff",
}
EPISODES = ["We visited Lisbon with friends.", "Praised the transfer driver."]


def talker(token):
    return Talker(None, Client(headers={"Authorization": f"Bearer {token}"}))


def browser_with(cookies):
    browser = Client()
    browser.cookies.load(cookies)
    return browser


@pytest.fixture
def vera(stored):
    return talker(stored.token)


@pytest.fixture
def browser(stored):
    return browser_with(stored.cookies)


@pytest.fixture
def staff(stored):
    return browser_with(stored.staff_cookies)


@pytest.fixture
def booking(stored):
    [booking] = stored.answers["/bookings"]["items"]
    return booking


def opened(browser, path):
    response = browser.get(path)
    assert response.status_code == 200, path
    return BeautifulSoup(response.text, "html.parser")


def absent(page, *texts):
    return [text for text in texts if text not in page.get_text()]


def history(client, key):
    facts = client.request("get", "/memory/facts?history=true")["items"]
    own = [fact for fact in facts if (fact["subject"], fact["key"]) == ("self", key)]
    return {fact["value"]: fact for fact in own}


def losses(old, new, path=""):
    """Where the new answer says less than the old, or something else. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from losses(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r}, and is {new!r}"


def test_a_loss_is_noticed_and_an_addition_is_not():
    old = {"facts": [{"value": "Kazan"}]}
    assert not list(losses(old, {"facts": [{"value": "Kazan", "new": 1}], "notes": []}))
    for new in [{}, {"facts": []}, {"facts": [{}]}, {"facts": [{"value": "Sochi"}]}]:
        assert list(losses(old, new))


@pytest.mark.parametrize("path", ANSWERS)
def test_the_old_token_gets_all_that_the_release_answered(stored, vera, path):
    assert list(losses(stored.answers.get(path, {}), vera.request("get", path))) == []


def test_the_old_cookie_and_the_old_password_still_sign_in(browser):
    for each in (browser, signed_in("vera")):
        page = opened(each, "/memory/")
        assert not absent(page, "Sochi", "Kazan", "Seat (wife)", *LIVE_NOTES, *EPISODES)


def test_a_fact_keeps_its_source_and_its_history_goes_on(vera):
    homes = history(vera, "home_city")
    assert homes["Kazan"]["valid_to"] == homes["Sochi"]["valid_from"]
    talks = vera.request("get", "/conversations")["items"]
    said = {message["id"]: message["text"] for talk in talks for message in talk["messages"]}
    assert said[homes["Sochi"]["source"]["message_id"]] == "I moved to Sochi"

    vera.told("2026-02-01T10:00Z", "I live in Samara")
    homes = history(vera, "home_city")
    assert homes["Kazan"]["valid_to"] == homes["Samara"]["valid_from"]
    assert (vera.facts["home_city"], vera.facts["wife.seat"]) == ("Sochi", "window")


def test_notes_keep_their_authors_and_can_be_repeated_and_forgotten(vera):
    notes = history(vera, "note")
    assert notes.pop("Wants a paper map")["valid_to"]
    assert {text: note["source"]["kind"] for text, note in notes.items()} == LIVE_NOTES

    magnets = notes["Collects fridge magnets"]
    assert vera.set("note", magnets["value"])["id"] == magnets["id"]
    vera.request("delete", f"/memory/facts/{notes['our kayak is called Petrel']['id']}")
    assert "Petrel" not in str(vera.request("get", "/memory/export"))


def test_an_undone_statement_stays_undone_when_its_conversation_goes_on(vera):
    talks = vera.request("get", "/conversations")["items"]
    [talk] = [talk for talk in talks if "business class" in talk["messages"][0]["text"]]
    assert cards(talk["messages"][1], "memory")[0]["action"] == "undone"
    vera.conversation = talk["id"]
    vera.tell("Thank you")
    assert history(vera, "cabin") == {}


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("I am vegan", "vegan"),
        ("We fly to Tbilisi on 20 September for a wedding.", "Tbilisi"),
        ("We spent our honeymoon in Venice.", "Venice"),
    ],
    ids=["fact", "note", "episode"],
)
def test_an_older_chat_does_not_bring_back_what_was_forgotten(stored, vera, text, word):
    other = talker(stored.other_token)
    for client in (vera, other):
        client.told("2026-02-01T10:00Z", text)
    assert word in str(other.memory)
    assert word not in str([vera.memory, vera.request("get", "/memory/facts?history=true")])


def test_recall_finds_old_memories_by_word_by_meaning_and_across_alphabets(vera):
    for kind, query, text in [
        ("message", "train", "We took the train."),
        ("message", "собака", "Дочка боится больших собак."),
        ("message", "где потеряли мой чемодан?", "The airline lost my suitcase."),
        ("message", "Who is afraid of dogs?", "Дочка боится больших собак."),
        ("message", "Практик", "Praktik Bakery"),
        ("message", "Murat", "Нас встретил Мурат."),
        ("message", "Marat", "Нас встретил Марат."),
        ("episode", "водитель трансфера", "Praised the transfer driver."),
        ("fact", "magnets", "Collects fridge magnets"),
    ]:
        found = vera.http.get("/api/v1/memory/search", {"q": query, "kind": kind}).json()
        assert text in found["results"][0]["text"], query


def test_documents_are_found_and_open(vera, browser):
    for query, text in [
        ("Can my cat fly in the cabin?", "45 EUR"),
        ("кошка в салоне самолёта", "45 EUR"),
        ("перевозка лыж", "Чехол с лыжами"),
    ]:
        best = vera.http.get("/api/v1/knowledge/search", {"q": query}).json()["results"][0]
        assert text in best["text"]
        assert not absent(opened(browser, best["url"]), text)


def test_the_open_conversation_shows_its_cards_and_its_undo_works(stored, vera, browser):
    address = f"/chat/{stored.open_conversation}/"
    talks = {talk["id"]: talk for talk in stored.answers["/conversations"]["items"]}
    said = talks[stored.open_conversation]["messages"]
    hotels = [card["name"] for message in said for card in cards(message, "hotel")]
    page = opened(browser, address)
    assert hotels and [card["aria-label"] for card in page.select("[data-card=hotel]")] == hotels

    [button] = page.select("[data-card=memory] button")
    assert (button["hx-post"], vera.facts["seat"]) == (stored.undo, "window")
    assert browser.post(stored.undo).status_code == 200
    assert not absent(opened(browser, address), "Undone.")
    assert vera.facts["seat"] == "aisle"


def test_the_open_trip_goes_on_with_the_next_message(stored, vera):
    vera.conversation = stored.open_conversation
    hotel = cards(vera.say("Somewhere quieter, please"), "hotel")[0]
    trip = (hotel["city"], hotel["check_in"], hotel["check_out"], hotel["quiet"])
    assert trip == ("Barcelona", "2026-06-10", "2026-06-17", True)
    assert "2 adults" in hotel["party"]


def test_the_booking_opens_and_can_be_refunded(vera, browser, booking):
    assert not absent(opened(browser, "/trips/"), booking["title"])
    assert not absent(opened(browser, f"/trips/{booking['id']}/"), booking["reference"], "Vera")

    quote = vera.request("post", f"/bookings/{booking['id']}/refund-quote")
    assert quote["refund"] == booking["total"]
    vera.request("post", f"/bookings/{booking['id']}/cancel", {"quote_id": quote["id"]})
    ledger = vera.request("get", "/memory/export")["ledger"]
    paid = booking["total"]["amount"]
    assert {entry["kind"]: entry["amount"] for entry in ledger} == {"charge": paid, "refund": paid}


def test_the_downloads_hold_the_memories_and_the_encrypted_passport(browser):
    assert not absent(opened(browser, "/memory/download.md"), "Sochi", *LIVE_NOTES, *EPISODES)
    [traveller] = browser.get("/memory/download.json").json()["travellers"]
    assert traveller["passport"]["number"] == "X1234567"


def test_staff_see_the_client_the_ledger_and_the_documents(stored, staff, booking):
    page = opened(staff, f"/admin/memory/profile/{stored.client_id}/change/")
    assert not absent(page, "Sochi", "Kazan", "Wants a paper map", *LIVE_NOTES, *EPISODES)
    ledger = opened(staff, "/admin/bookings/ledgerentry/")
    assert not absent(ledger, booking["total"]["amount"], "vera")
    assert not absent(opened(staff, "/admin/memory/document/"), "pets.md", "Лыжи")


def test_each_episode_is_attributed_to_whoever_wrote_it(vera):
    sources = {episode["text"]: episode["source"] for episode in vera.memory["episodes"]}
    assert [sources.pop(text) for text in EPISODES] == ["message", "staff"]
    assert sources.pop("The airline lost my suitcase") == "message"
    assert list(sources.values()) == ["system"]  # The booking.


@pytest.mark.parametrize("words", ["vera", "Сочи", "kayaks"])
def test_staff_find_an_old_client_by_a_name_a_fact_or_a_word(staff, words):
    found = staff.get("/admin/memory/profile/", {"q": words}).context_data["cl"].result_list
    assert [each.client.username for each in found] == ["vera"]

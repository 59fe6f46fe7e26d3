import re
import threading

import pytest
from playwright.sync_api import expect

from memory import Memory
from memory.models import Conversation, Fact, Message
from tests.standin import call, say


def send(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


@pytest.fixture
def chat(page, anna):
    page.goto("/")
    page.get_by_label("Login").fill("anna")
    page.get_by_label("Password").fill("a long password")
    page.get_by_role("button", name="Sign In").click()
    page.wait_for_url("/")
    return page


def test_a_new_client_is_remembered_in_their_next_conversation(page):
    page.goto("/accounts/signup/")
    for name, value in {
        "username": "vera",
        "email": "vera@example.com",
        "password1": "a long password",
        "password2": "a long password",
    }.items():
        page.fill(f"[name={name}]", value)
    page.get_by_role("button", name="Sign Up").click()
    page.wait_for_url("/")
    send(
        page,
        "I'm Vera. I'm vegan and I can't stand noise. My budget is 1000–1500 EUR. "
        "Hilton Diagonal Mar was noisy last time.",
    )
    expect(page.locator("#panel")).to_contain_text("needs quiet")
    page.get_by_role("button", name="End conversation").click()
    expect(page.locator("#panel .moments")).to_contain_text("Hilton")

    page.get_by_role("link", name="New conversation").click()
    expect(page.locator("#greeting")).to_contain_text("Welcome back, Vera!")
    expect(page.locator("#greeting")).to_contain_text("was noisy last time")
    page.wait_for_load_state()
    send(page, "Хочу опять в Барселону на майские, в этот раз потише")
    expect(page.get_by_role("article", name="Praktik Bakery")).to_contain_text("Тихо")
    expect(page.get_by_role("article", name="Hilton Diagonal Mar")).to_have_count(0)
    expect(page.locator(".prose")).to_contain_text("Помню, что в Hilton Diagonal Mar было шумно")


def test_a_reply_streams_survives_a_reload_and_can_be_stopped_and_retried(chat, model):
    hold = threading.Event()
    model.agent += [call("recall", query="Rome"), say("So **far**", hold=hold), say("All of it")]
    send(chat, "Tell me about Rome")
    expect(chat.locator(".progress")).to_contain_text("earlier conversations")
    chat.reload()
    expect(chat.locator("[aria-busy] .prose strong")).to_have_text("far")

    chat.get_by_role("button", name="Stop").click()
    chat.get_by_role("button", name="Retry").click()
    expect(chat.locator(".message--agent:not([aria-busy]) .prose")).to_have_text("All of it")
    expect(chat.locator("#announcer")).to_have_text("All of it")
    hold.set()


def test_nobodys_text_becomes_markup(chat, model):
    attack = "<script>alert(1)</script> <img src=x onerror=alert(1)> "
    attack += "![a](http://127.0.0.1:9/a.png) [b](javascript:alert(1))"
    model.agent.append(say(attack))
    send(chat, attack)
    expect(chat.locator(".message--agent:not([aria-busy]) .prose")).to_contain_text("<script>")
    expect(chat.locator("#transcript :is(script, img, a[href^=javascript])")).to_have_count(0)


def test_a_refused_message_stays_in_the_box(chat):
    send(chat, "x" * 4001)
    expect(chat.locator("#refusal")).to_contain_text("at most 4000")
    expect(chat.get_by_label("Your message")).to_have_value("x" * 4001)


def test_a_client_undoes_corrects_and_forgets_on_a_phone(chat):
    chat.set_viewport_size({"width": 360, "height": 740})
    send(chat, "I am vegan and I prefer the aisle")
    chat.locator(".memo", has_text="vegan").get_by_role("button", name="Undo").click()
    expect(chat.locator(".memo--undone")).to_be_visible()
    assert chat.evaluate("document.documentElement.scrollWidth") == 360

    chat.get_by_role("button", name="Memory").click()
    chat.get_by_role("link", name="Correct or forget").click()
    chat.get_by_role("link", name="Correct : Seat").click()
    chat.get_by_label("Value").select_option("window")
    chat.get_by_role("button", name="Save").click()
    expect(chat.locator(".ledger").first).to_contain_text("window")
    chat.get_by_role("link", name="Forget").first.click()
    expect(chat.get_by_role("main")).to_contain_text("Seat: aisle (no longer true)")
    chat.get_by_role("button", name="Forget").click()
    expect(chat.get_by_role("status")).to_have_text("Forgotten.")
    assert not Fact.objects.exists()


def test_every_tab_shows_every_message_once(chat, anna):
    send(chat, "Hello")
    expect(chat.locator("#transcript").get_by_text("Tell me where")).to_be_visible()
    other = chat.context.new_page()
    other.goto(chat.url)
    chat.route("**/news/**", lambda route: route.abort())  # So that Send has to bring them.
    send(other, "Good morning")
    expect(other.locator(".message--agent:not([aria-busy])")).to_have_count(2)
    conversation = anna.conversations.get()
    Memory(anna).say(conversation, "A word from staff", role="assistant", speaker="Olga")
    send(chat, "Thanks")
    for tab in (chat, other):
        expect(tab.locator(".message--client p")).to_have_text(["Hello", "Good morning", "Thanks"])
        expect(tab.locator("#transcript [data-message]")).to_have_count(7)
        expect(tab.locator("#transcript [data-message]").nth(4)).to_contain_text("from staff")


def test_a_send_whose_answer_is_lost_is_stored_once(chat):
    chat.route("**/send/", lambda route: (route.fetch(), route.abort()), times=1)
    send(chat, "Hello")
    expect(chat.locator("#offline")).to_be_visible()
    chat.keyboard.press("Enter")
    expect(chat.locator("#transcript").get_by_text("Tell me where")).to_be_visible()
    expect(chat.locator(".message--client")).to_have_count(1)
    assert (Conversation.objects.count(), Message.objects.filter(role="user").count()) == (1, 1)
    send(chat, "Hello")
    expect(chat.locator(".message--client")).to_have_count(2)


def test_a_reply_that_fails_to_load_tries_again(chat):
    chat.route(re.compile(r"/replies/\d+/$"), lambda route: route.fulfill(status=503), times=1)
    send(chat, "Hello")
    expect(chat.locator("#transcript").get_by_text("Memories used")).to_be_visible()

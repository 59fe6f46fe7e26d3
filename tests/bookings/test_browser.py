"""From a search to a refund in Chromium, in basic mode and through the Messages stand-in."""

import json

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.bookings.desk import BUDGET, MAY_1, MAY_8, MAY_10, MAY_17, NEXT_YEAR
from tests.standin import call, say
from tests.standin.replies import Reply
from tests.talk import eventually
from travel.bookings import tasks
from travel.bookings.models import Booking, Search

WISH = f"Barcelona from 1 to 8 May {NEXT_YEAR}"


@pytest.fixture
def chat(page, desk, client, site):
    desk.knows(quiet=True, diet="vegan", budget=BUDGET, home_city="Moscow", citizenship="RU")
    client.force_login(desk.client)
    cookie = client.cookies[settings.SESSION_COOKIE_NAME]
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": site.url}])
    page.goto("/")
    return page


def write(page, text):
    replies = page.locator(".message--agent:not([aria-busy])")
    before = replies.count()
    page.get_by_label("Your message").fill(text)
    page.get_by_role("button", name="Send", exact=True).click()
    expect(replies).to_have_count(before + 1)


def press(scope, name):
    scope.get_by_role("button", name=name).click()


def arrived(page, requests, number):
    # Playwright runs a route's handler only during a call to it.
    eventually(lambda: page.evaluate("true") and len(requests) >= number)
    return requests[number - 1]


def confirm_booking(page, *, name=None):
    form = page.locator("form.checkout")
    if name:
        form.get_by_label("Given name").fill(name)
        form.get_by_label("Family name").fill("Petrova")
        form.get_by_label("Date of birth").fill("1990-04-12")
        form.get_by_label("Phone").fill("+7 916 123-45-67")
    press(form, "Confirm and book")


def test_a_trip_is_booked_changed_and_refunded_with_buttons_alone(chat, admin_client):
    confirmed = chat.locator(".offer--confirmed")
    write(chat, WISH)
    press(chat.locator("[data-card=flight]").first, "Book")
    confirm_booking(chat, name="Анна")
    expect(chat.get_by_text("Write it in Latin letters")).to_be_visible()
    expect(chat.get_by_label("Given name")).to_be_focused()
    confirm_booking(chat, name="Anna")
    expect(confirmed).to_have_count(1)
    press(chat.get_by_role("article", name="Praktik Bakery"), "Book")
    confirm_booking(chat)  # The traveller was saved.
    expect(confirmed).to_have_count(2)
    chat.reload()
    expect(confirmed).to_have_count(2)
    fare = Booking.objects.get(details__kind="flight").total

    chat.goto("/trips/")
    hotel = chat.locator("article", has_text="Praktik Bakery")
    press(hotel, "Change dates")
    hotel.get_by_label("Check-out").fill(str(MAY_10))
    press(hotel, "See the price")
    expect(hotel.locator(".sums__total")).to_have_text("To pay€216")
    press(hotel, "Confirm the change")
    expect(confirmed.filter(has_text="Praktik Bakery")).to_contain_text("€972")

    flight = chat.locator("article", has_text="Moscow ⇄ Barcelona")
    press(flight, "Get a refund quote")
    expect(flight.locator(".sums")).to_contain_text("Cancellation fee€50")
    press(flight, "Confirm the cancellation")
    expect(chat.locator("#balance")).to_contain_text("You owe €1,022")
    expect(chat.locator(".trip__head")).to_contain_text("€428.50 left of your €1,500 budget")

    hotel.get_by_role("link", name="Confirmation").click()
    expect(chat.get_by_text("Anna Petrova")).to_be_visible()
    with chat.expect_download() as download:
        chat.get_by_role("link", name="Add to calendar").click()
    assert f"DTEND;VALUE=DATE:{NEXT_YEAR}0510" in download.value.path().read_text()

    assert f"{fare.amount - 50} EUR" in admin_client.get("/admin/bookings/booking/").text
    assert "owes 1022.00 EUR" in admin_client.get("/admin/bookings/account/").text
    chat.goto("/")
    expect(chat.get_by_text("Your next trip: Barcelona")).to_be_visible()


def test_claude_drafts_and_only_the_client_confirms(chat, model):
    def draft_the_first(request):
        found = json.loads(request.results[0]["content"])
        return call("draft_booking", offer_id=found["offers"][0]["offer_id"])

    def booking_id(request, what):
        line = next(x for x in request.text.splitlines() if x.startswith("booking:") and what in x)
        return json.loads(line.removeprefix("booking:"))["booking_id"]

    confirmed = chat.locator(".offer--confirmed")
    searches = [
        call("search_hotels", city="Barcelona", check_in=str(MAY_1), check_out=str(MAY_8)),
        call("search_flights", destination="BCN", depart_on=str(MAY_1), return_on=str(MAY_8)),
    ]
    for booked, search in enumerate(searches):
        model.agent += [search, draft_the_first, say("Booked for 99 EUR!")]
        write(chat, f"{WISH}, book the best")
        expect(chat.locator("form.checkout")).to_be_visible()
        assert Booking.objects.active().count() == booked
        confirm_booking(chat, name="Anna")
        expect(confirmed).to_have_count(booked + 1)
    expect(confirmed.first).to_contain_text("€756")

    model.agent += [
        lambda request: Reply(
            calls=[
                (
                    "draft_change",
                    {"booking_id": booking_id(request, "Praktik"), "start": str(MAY_10)},
                ),
                ("draft_refund", {"booking_id": booking_id(request, "Moscow")}),
            ]
        ),
        say("Here are both."),
    ]
    write(chat, "Reschedule the hotel to the 10th and cancel the flight")
    press(chat, "Confirm the change")
    press(chat, "Confirm the cancellation")
    expect(chat.locator(".offer--cancelled", has_text="Cancellation fee€50")).to_have_count(2)
    expect(confirmed.filter(has_text="10–17 May")).to_have_count(2)  # Its old card follows.
    chat.goto("/trips/")
    expect(chat.locator("#balance")).to_contain_text("You owe €806")

    chat.goto("/")
    write(chat, "Спасибо")
    hotel = Booking.objects.active().get()
    assert hotel.ends_on == MAY_17 and hotel.reference in model.sent()[-1].text


def test_a_pressed_card_keeps_the_focus_or_says_what_went_wrong(chat):
    write(chat, WISH)
    hotels = chat.locator("[data-card=hotel]")
    press(hotels.first, "Book")
    expect(chat.locator(".offer--draft")).to_be_focused()

    chat.route("**/book/", lambda route: route.abort(), times=1)
    press(hotels.first, "Book")
    expect(hotels.first.get_by_role("alert")).to_contain_text("Check your connection")

    Search.objects.all().delete()
    press(hotels.first, "Book")
    expect(hotels.first.get_by_role("alert")).to_contain_text("no longer available")
    chat.locator(".search-more").first.click()
    expect(chat.locator(".search-more + [role=alert]")).to_contain_text("no longer available")


def test_all_the_cards_of_a_booking_agree_without_a_reload(chat):
    write(chat, WISH)
    press(chat.get_by_role("article", name="Praktik Bakery"), "Book")
    confirm_booking(chat, name="Anna")
    confirmed = chat.locator(".offer--confirmed")
    expect(confirmed).to_have_count(1)
    write(chat, "Show my bookings")
    expect(confirmed).to_have_count(2)

    quotes = chat.locator("[data-card=refund]")
    held = []
    chat.route(
        "**/trips/**", lambda route: held.append(route) if len(held) < 3 else route.continue_()
    )
    press(confirmed.first, "Get a refund quote")
    arrived(chat, held, 1).continue_()
    expect(quotes).to_have_count(1)
    refresh = arrived(chat, held, 2)  # The other card is pressed while it reads itself again.
    press(confirmed, "Get a refund quote")
    second_quote = arrived(chat, held, 3)
    refresh.continue_()
    expect(chat.locator("[data-booking].htmx-request")).to_have_count(0)
    second_quote.continue_()
    expect(chat.locator("[data-booking]").last).to_have_attribute("data-card", "refund")
    expect(quotes).to_have_count(1)  # The older is void.
    press(quotes, "Confirm the cancellation")
    expect(chat.locator(".offer--cancelled", has_text="To be refunded")).to_have_count(2)
    expect(confirmed).to_have_count(0)


def test_a_waiting_card_recovers_from_a_failed_poll(chat, monkeypatch):
    monkeypatch.setattr("travel.bookings.orders.enqueue", lambda *task, owner: None)
    failed = []
    chat.route("**/*?waiting", lambda route: failed.append(route.abort()), times=1)
    write(chat, WISH)
    press(chat.get_by_role("article", name="Praktik Bakery"), "Book")
    confirm_booking(chat, name="Anna")
    arrived(chat, failed, 1)
    tasks.sweep()
    expect(chat.locator(".offer--confirmed")).to_have_count(1)

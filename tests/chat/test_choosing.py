"""The page on which a trip is decided, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.bookings.desk import NEXT_YEAR, Desk
from tests.chat.test_browser import chat, send  # noqa: F401
from tests.standin import Reply, call, say

pytestmark = pytest.mark.usefixtures("chat")

OUT, BACK = f"{NEXT_YEAR}-05-01", f"{NEXT_YEAR}-05-08"
SEARCHES = [
    ("search_flights", {"destination": "Rome", "depart_on": OUT, "return_on": BACK}),
    ("search_hotels", {"city": "Rome", "check_in": OUT, "check_out": BACK}),
]


@pytest.fixture
def offered(page, anna, model):
    budget = {"min": None, "max": 1500, "currency": "EUR", "per": "trip"}
    Desk(anna).knows(home_city="London", needs="pool", budget=budget)
    model.agent += [Reply(calls=SEARCHES), say("These two.")]
    send(page, "Rome in May")
    expect(page.locator("[data-total]")).to_contain_text("left of your €1,500 budget")
    return page


def test_the_recommendation_leads_and_the_others_open_and_compare(offered):
    expect(offered.get_by_role("region", name="Recommended").get_by_role("article")).to_have_count(
        2
    )
    other = offered.locator(".alternatives [data-card=hotel]").first
    expect(other.get_by_text("City tax")).to_be_hidden()
    other.get_by_text("Details").click()
    expect(other.get_by_text("City tax")).to_be_visible()
    offered.get_by_text("Compare side by side").last.click()
    expect(offered.get_by_role("row", name="The trip with it")).to_contain_text("€")

    offered.set_viewport_size({"width": 320, "height": 640})
    assert offered.evaluate("scroller.scrollWidth <= 320 && document.body.scrollWidth <= 320")
    offered.get_by_role("button", name="Show cheaper ones").click()
    expect(offered.locator(".message--client").last).to_contain_text("Show cheaper ones")


def test_the_trip_bar_edits_and_lifts_for_this_trip_only(offered, anna, model):
    bar = offered.get_by_role("region", name="Your trip")
    bar.get_by_role("button", name="Clear for this trip: Pool").click()
    expect(bar.locator("s")).to_have_text("Pool")
    bar.get_by_role("button", name="1 adult").press("Enter")
    expect(offered.get_by_label("Adults", exact=True)).to_be_focused()
    offered.get_by_label("Rooms").fill("2")
    offered.get_by_role("button", name="Save").click()
    expect(offered.get_by_role("dialog")).to_contain_text("Each room needs an adult")

    offered.get_by_label("Adults", exact=True).fill("3")
    offered.get_by_label("Budget").fill("")
    offered.get_by_label("Gym").check()
    offered.get_by_role("button", name="Save").click()
    expect(bar).to_contain_text("3 adults, 2 rooms")
    offered.reload()
    expect(offered.get_by_text("The trip has changed since this total.")).to_be_visible()
    bar.get_by_role("button", name="Search again").click()
    expect(offered.locator(".prose").last).to_contain_text("Noted.")
    state = model.sent()[-1].section("state")
    assert all(each in state for each in ['"needs":["gym"]', '"budget":"none"', '"rooms":2'])
    assert anna.facts.count() == 3

    bar.get_by_role("button", name="Lifted for this trip: Pool").click()
    expect(bar.get_by_role("button", name="Pool", exact=True)).to_be_visible()


def test_a_budget_is_read_as_it_was_typed_or_refused(offered):
    def enter(budget):
        offered.locator("#trip").get_by_role("button", name=re.compile("^Up to")).click()
        offered.get_by_label("Budget").fill(budget)
        offered.get_by_label("Children's ages").fill("5 and 8yo")
        offered.get_by_role("button", name="Save").click()

    for typed, chip in [("1500,50", "€1,500.50"), ("2 000", "€2,000")]:
        enter(typed)
        expect(offered.locator("#trip")).to_contain_text(f"Up to {chip}")
        expect(offered.locator("#trip")).to_contain_text("2 children (5, 8)")
    enter("2k")
    expect(offered.get_by_role("dialog")).to_contain_text("in figures")


def test_a_press_resumes_the_trip_that_was_left_open(page, model):
    model.agent.append(call("update_trip", destination="Rome", adults=4))
    send(page, "Four of us, Rome")
    expect(page.locator("#trip")).to_contain_text("4 adults")
    page.goto("/")
    page.get_by_role("button", name="Let's go on: Rome").click()
    expect(page.locator("#trip")).to_contain_text("4 adults")

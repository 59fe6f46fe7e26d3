"""The front page, explanations in words, visa rules, and deleting a client."""

from datetime import date, timedelta

import time_machine
from django.contrib.auth.models import User

from memory.models import Conversation, Fact
from tests.staff.pages import links, of, soup, text
from tests.standin import call, say
from travel.bookings.models import Booking, LedgerEntry
from travel.handoff import services
from travel.reference import visas


def owe(client, amount, kind="charge", **more):
    LedgerEntry.objects.create(client=client, kind=kind, amount=amount, **more)


def test_the_front_page_lists_the_days_work_and_each_line_leads_to_it(shop, outsider, agent):
    User.objects.filter(pk=shop.client.pk).update(first_name="Anna", last_name="Petrova")
    booking = shop.book()
    booking.flag("The hotel has not answered.")
    services.ask_staff(Conversation.objects.create(client=outsider), "Stuck", pause_agent=True)
    owe(outsider, 300), owe(outsider, 9200, "payment", currency="RUB", settles_in="EUR", rate=92)
    owe(settled := User.objects.create_user("settled"), 50), owe(settled, 50, "payment")

    page = agent.get("/admin/")
    assert "boris Stuck" in text(page, "#waiting")
    assert "The hotel has not answered." in text(page, "#deciding")
    assert "boris €200" in text(page, "#owing")
    assert "settled" not in text(page, "#owing")
    assert "Anna Petrova" in text(page, "#sold")
    assert "sample data" in text(page, "#sold")
    assert "Anna" not in text(page, "#leaving")
    for line in soup(page).select(".today__line"):
        assert line.strong.text in agent.get(line["href"]).text

    with time_machine.travel(booking.offer.starts_at - timedelta(days=3)):
        agent.force_login(agent.user)
        page = agent.get("/admin/")
    assert "Anna Petrova" in text(page, "#leaving")
    assert "Anna" not in text(page, "#sold")


def test_the_front_page_shows_nothing_that_the_reader_may_not_open(anna, staff_as):
    owe(anna, 300)
    assert "anna" not in text(staff_as("view_document").get("/admin/"))


def test_clients_come_first_in_the_menu(agent):
    assert next(iter(links(agent.get("/admin/"), ".today nav th a"))) == "Clients"


def test_a_reply_is_explained_in_words_that_lead_to_each_edit(me, model, agent):
    me.set("quiet", True), me.set("seat", "aisle")
    agent.post(f"{of(me)}/episodes/add/", {"text": "Hated a hotel in Barcelona", "importance": 8})
    year = date.today().year + 1  # noqa: DTZ011
    dates = {"check_in": f"{year}-01-20", "check_out": f"{year}-01-25"}
    model.agent += [call("search_hotels", city="Barcelona", **dates), say("Here you are.")]
    reply = me.say("Find me a hotel in Barcelona")

    page = soup(agent.get(f"/admin/memory/conversation/why/{reply['id']}/"))
    technical = page.select_one("#technical").extract()
    assert not technical.has_attr("open")
    assert "search_hotels" in technical.text
    words = " ".join(page.select_one("#content").text.split())
    assert "The client askedFind me a hotel in Barcelona" in words
    assert "Applied in the search — Noise: needs quiet" in words
    assert "Known — Seat: aisle" in words
    assert "Recalled — Hated a hotel in Barcelona" in words
    assert "Procedure — booking.md" in words
    assert not any(term in words for term in ["token", "{", "score"])

    hidden = page.select_one(".reasons li")
    assert "Hilton Diagonal Mar" in hidden.text
    assert hidden.a["href"] == f"{of(me)}/change/#fact-{Fact.objects.get(key='quiet').pk}"
    for link in page.select(".reasons a"):
        target, anchor = agent.get(link["href"]), link["href"].partition("#")[2]
        assert not anchor or soup(target).find(id=anchor)


def test_an_explanation_names_the_documents_that_were_read(me, owner, tmp_path):
    (file := tmp_path / "parking.md").write_text("# Parking\n\nOur office parking costs 7 euros.")
    owner.post("/admin/memory/document/add/", {"files": file.open("rb")})
    reply = me.say("How much does parking cost at your office?")
    page = owner.get(f"/admin/memory/conversation/why/{reply['id']}/")
    assert "7 euros" in owner.get(links(page, ".reasons a")["Parking"]).text


def test_deleting_a_client_tells_of_their_trip_their_debt_and_what_is_kept(shop, owner):
    booking = shop.book()
    owe(shop.client, 300, currency="USD")
    bulk = {"action": "delete_selected", "_selected_action": shop.client.pk}
    address = f"/admin/auth/user/{shop.client.pk}/delete/"
    for page in [owner.get(address), owner.post("/admin/auth/user/", bulk)]:
        assert f"trip ahead, which this does not cancel: {booking.offer.title}" in text(page)
        assert "Owes $300" in text(page)
        assert "Kept for your books" in text(page)
        assert "Listing" not in text(page)

    owner.post(address, {"post": "yes"})
    assert Booking.objects.get().client is None


def test_the_visa_rules_in_force_are_shown_and_countries_are_taken_by_name(owner):
    rules = "/admin/reference/visarule/"
    shown = text(owner.get(rules, {"of": "Россия"}), "#in-force table")
    assert "Türkiye No visa needed, 60 days shipped" in shown

    rule = {"passport": "russia", "destination": "Turkey", "requirement": "e-visa"}
    owner.post(f"{rules}add/", rule | {"fee_currency": "EUR", "as_of": "2026-01-01"})
    assert visas.entry("RU", "TR").requirement == "e-visa"
    shown = text(owner.get(rules, {"of": "RU", "to": "Турция"}), "#in-force table")
    assert shown.startswith("Türkiye E-visa needed set by staff")
    assert owner.get(rules, {"q": "Turkey"}).context["cl"].result_count == 1
    assert "Which country do you mean" in owner.post(f"{rules}add/", rule | {"passport": "Oz"}).text


def test_a_client_list_uploaded_as_a_document_is_not_published(me, owner, tmp_path):
    rows = [f"Name{chr(97 + n)} Surname,+7 916 000-00-1{n}" for n in range(6)]
    (file := tmp_path / "clients.csv").write_text("\n".join(["Client,Phone", *rows]))
    page = owner.post("/admin/memory/document/add/", {"files": file.open("rb")}, follow=True)
    assert "looks like a list of people" in page.text
    assert me.request("get", "/knowledge/search?q=Namea+Surname+phone")["results"] == []

"""Staff's search for clients, its filters and its export."""

import csv
import io

import pytest

from tests.staff.pages import of, soup, text
from travel.accounts import contacts

CLIENTS = "/admin/memory/profile/"


def found(browser, **query):
    return [each.client.username for each in browser.get(CLIENTS, query).context["cl"].result_list]


@pytest.fixture
def known(me, other, agent):
    contacts.update(
        me.user, by=None, first_name="Юлия", last_name="Щербакова", phone="+79161234567"
    )
    me.set("diet", "vegan"), me.set("home_city", "Москва"), me.set("avoid_hotel", "Хилтон у моря")
    me.told(
        "2025-01-01T10:00Z", "В прошлом году мы гуляли по Барселоне", "I collect porcelain owls"
    )
    other.set("diet", "vegan"), other.set("home_city", "St Petersburg")
    other.set("diet", "halal", subject="wife")
    other.told("2025-01-01T10:00Z", "Is there a plane to New York?")
    agent.post(f"{of(other)}/notes/add/", {"text": "Always haggles", "seen_by": "staff"})


def test_one_box_finds_a_client_by_anything_in_any_form_and_either_language(known, agent):
    expected = {
        "anna": [
            "Барселона", "барселоны", "Barcelona", "porcelain owls", "owl", "vegan Moscow",
            "веганы из Москвы", "vegan, from Moscow", "Щербаковой", "yulia shcherbakova", "Щерб",
            "8 (916) 123-45-67", "anna@example.com", "ANNA@", "хилтон",
        ],
        "boris": ["Питер", "Нью-Йорк", "haggle", "халяль", "vegan new york"],
        "": ["porcelain Petersburg", "plan", "Лиссабон", "%", "\\", "'; --", "nobody@example.com"],
    }  # fmt: skip
    results = {q: " ".join(found(agent, q=q)) for queries in expected.values() for q in queries}
    assert results == {query: name for name in expected for query in expected[name]}


def test_the_matching_words_are_shown_and_lead_to_their_message(known, agent):
    page = soup(agent.get(CLIENTS, {"q": "Barcelona веган"}))
    assert sorted(mark.text for mark in page.select("mark")) == ["vegan", "Барселоне"]
    assert "гуляли" in agent.get(page.select_one(".excerpt a")["href"]).text


def test_what_was_forgotten_or_has_ended_is_not_found(me, agent):
    me.tell("Never book me Hotel Zanzibar Palace again")
    me.set("diet", "kosher"), me.set("diet", "halal")
    assert found(agent, q="Zanzibar") == ["anna"]
    me.forget("avoid_hotel")
    assert found(agent, q="Zanzibar") == found(agent, q="kosher") == []


def test_filters_by_fact_combine_with_each_other_and_with_the_search(known, agent):
    assert sorted(found(agent, diet="vegan")) == ["anna", "boris"]
    assert found(agent, diet="vegan", home_city="moscow") == ["anna"]
    assert found(agent, diet="vegan", home_city="Санкт-Петербург", seat="") == ["boris"]
    assert found(agent, diet="vegan", q="owls") == ["anna"]
    assert found(agent, diet="halal") == found(agent, diet="nonsense") == []


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("ru", ";")])
def test_the_result_exports_and_text_stays_text(known, me, agent, language, delimiter):
    me.set("note", '=HYPERLINK("http://127.0.0.1")'), me.set("loyalty", "00123")
    me.set("tone", "@short;=1+1")
    me.request("patch", "/memory", {"health_consent": True})
    me.set("health", "Has asthma")
    saved = agent.get(f"{CLIENTS}export/?q=owls", headers={"accept-language": language}).content

    assert saved.startswith(b"\xef\xbb\xbf")
    _heading, row = csv.reader(io.StringIO(saved.decode("utf-8-sig")), delimiter=delimiter)
    assert row[:3] == ["Юлия Щербакова", "anna@example.com", "'+79161234567"]
    assert {"'00123", "'@short;'=1+1", '\'=HYPERLINK("http://127.0.0.1")'} <= set(row)
    assert "asthma" not in saved.decode()


def test_clients_are_listed_under_their_names_and_staff_are_not(known, agent):
    listed = text(agent.get(CLIENTS), "#result_list")
    assert "Юлия Щербакова" in listed
    assert "Olga" not in listed

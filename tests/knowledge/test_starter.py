"""Search and the graph, on the knowledge that a new installation has."""

from datetime import date, timedelta

import pytest

from benchmarks.retrieval.knowledge import questions
from memory import knowledge
from memory.knowledge import graph
from memory.models import Chunk, Document, Entity, Relation
from tests.knowledge.files import load
from travel.reference import starter
from travel.suppliers import demo
from travel.suppliers.demo.flights import BASIC, STANDARD

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("starter_base")]


def walk(text, on=None, language="en"):
    return "\n".join(graph.walk(text, on=on or date.today(), language=language))  # noqa: DTZ011


def test_nine_in_ten_labelled_questions_find_their_fragment():
    found = [
        any(each.id in right for each in knowledge.search(question, limit=5))
        for question, right in questions()
    ]
    assert sum(found) / len(found) >= 0.9


@pytest.mark.parametrize(
    ("message", "language"),
    [
        ("Хочу опять в Барселону на майские, в этот раз потише", "ru"),
        ("Поедем в Стамбул на неделю", "ru"),
        ("I'd like to go back to Lisbon in May, somewhere quieter", "en"),
        ("Find me a hotel in Prague, 10 to 14 March", "en"),
    ],
)
def test_a_trip_message_brings_five_fragments_in_its_own_language(message, language):
    found = knowledge.search(message)
    assert len(found) >= 5
    assert {each.language for each in found} == {language}


def test_a_russian_question_finds_an_english_document():
    load("lounges.md", "# Lounges\n\nOur clients may use the airport business lounge for 28 EUR.")
    found = knowledge.search("Сколько стоит бизнес-зал в аэропорту?", limit=3)
    assert "Lounges" in [fragment.source for fragment in found]


def test_a_code_is_found_exactly():
    load("codes.csv", "Code,Discount\n" + "\n".join(f"WM{n}X,{n}%" for n in range(100, 200)))
    assert knowledge.search("WM137X")[0].text == "Code: WM137X; Discount: 137%"


@pytest.mark.parametrize("query", ["", "?!", "спасибо", "Что такое фотосинтез?", "Who is Plato?"])
def test_an_unrelated_query_finds_nothing(query):
    assert knowledge.search(query) == []


def test_only_a_likely_answer_is_confident():
    [answer] = knowledge.search("How much is a Schengen visa?", limit=1)
    assert answer.confident
    assert "90 EUR" in answer.text
    assert not any(each.confident for each in knowledge.search("Do you sell gift certificates?"))


def test_every_demo_destination_is_described_in_both_languages():
    for language in ("en", "ru"):
        fragments = [each for each in knowledge.everything() if each.language == language]
        headings = {f"{each.source} on {each.heading}" for each in fragments}
        described = {entity.name for heading in headings for entity in graph.mentioned(heading)}
        assert {place.name for place in demo.destinations()} <= described


def test_the_documents_state_the_demo_fees():
    text = " ".join(each.text for each in knowledge.everything())
    assert f"cancellation fee of {STANDARD.refund_fee} EUR" in text
    assert (
        f"{BASIC.change_fee} EUR a traveller on the Basic fare, {STANDARD.change_fee} EUR" in text
    )


def test_a_city_leads_to_its_visa_and_its_warnings():
    lines = walk("Хочу в Барселону")
    for expected in ["Barcelona → in → Spain", "Spain → in → Schengen", "90 EUR", "building work"]:
        assert expected in lines
    assert "Praktik" not in lines
    assert "рядом идёт стройка" in walk("Barcelona", language="ru")


def test_a_warning_holds_until_it_expires():
    last_day = Relation.objects.get(warning=True).valid_to
    hotels = ["HILTON Diagonal Mar", "Hotel Arts"]
    assert list(graph.warnings(hotels, on=last_day)) == ["HILTON Diagonal Mar"]
    assert graph.warnings(hotels, on=last_day + timedelta(1)) == {}
    assert "Hilton" not in walk("Barcelona", on=last_day + timedelta(1))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("живу в Ереване, лечу в питер", {"Yerevan", "Saint Petersburg"}),
        ("из Нижнего Новгорода в Аланью", {"Nizhny Novgorod", "Alanya"}),
        ("a week in Nice, then málaga", {"Nice", "Malaga"}),
        ("Nice, a nice room on the quiet side", set()),
    ],
)
def test_names_are_found_in_any_case_and_ordinary_words_are_not(text, names):
    assert {entity.name for entity in graph.mentioned(text)} == names


def test_loading_again_changes_nothing_and_keeps_what_staff_replaced():
    load("ours.md", "Our own fees.", replacing="sample/fees.en.md")
    before = set(Chunk.objects.values_list("pk")), Relation.objects.count()
    starter.load()
    assert (set(Chunk.objects.values_list("pk")), Relation.objects.count()) == before


def test_a_deleted_sample_stays_deleted():
    Document.objects.filter(name="sample/fees.en.md").delete()
    starter.load()
    assert not Document.objects.filter(name="sample/fees.en.md").exists()


def test_one_button_removes_the_samples_for_good(admin_client):
    ours = load("ours.md", "Our own fees.")
    assert "Remove the samples" in admin_client.get("/admin/memory/document/").text
    admin_client.post("/admin/memory/document/samples/")
    starter.load()
    assert list(Document.objects.all()) == [ours]
    assert not Entity.objects.filter(kind="hotel").exists()


@pytest.mark.parametrize("replacing", ["", "sample/fees.en.md"])
@pytest.mark.parametrize("question", ["What is your service fee?", "Какой у вас сервисный сбор?"])
def test_the_agencys_own_word_outranks_a_sample(question, replacing):
    load("ours.md", "# Terms\n\nWe charge 7 EUR for our service.", replacing=replacing)
    assert "7 EUR" in knowledge.search(question)[0].text
    assert knowledge.search("How much hand luggage may I take?")[0].source != "Terms"


def test_removing_the_samples_leaves_geography_and_the_agencys_documents():
    ours = load("ours.md", "Our own fees.")
    starter.remove()
    assert list(Document.objects.all()) == [ours]
    assert not Entity.objects.filter(kind="hotel").exists()
    assert "Schengen" in walk("Barcelona")


def test_the_api_cites_a_page_that_the_client_can_open(api_as, anna, client):
    results = (
        api_as(anna).get("/api/v1/knowledge/search", {"q": "багаж", "limit": 2}).json()["results"]
    )
    assert [each["source"] for each in results] == ["Багаж и перелёт (пример)"] * 2
    assert client.get(results[0]["url"]).status_code == 302
    client.force_login(anna)
    page = client.get(results[0]["url"]).text
    assert f'id="{results[0]["url"].partition("#")[2]}">{results[0]["text"]}' in page


@pytest.mark.parametrize("query", [{}, {"q": "a" * 4001}, {"q": "visa", "limit": 0}])
def test_the_api_refuses_a_bad_query(api_as, anna, query):
    assert api_as(anna).get("/api/v1/knowledge/search", query).status_code == 422

import io
from datetime import UTC, date, datetime, timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from benchmarks.retrieval import accuracy, datasets
from benchmarks.retrieval.systems import Waymark
from memory import facts, knowledge, recall, reindexing
from memory.models import Chunk, Conversation, Entry, Episode, Message, Profile
from memory.recall import indexing
from memory.sources import Source
from tests.knowledge.files import load

pytestmark = pytest.mark.django_db

NOW = datetime(2026, 7, 15, 12, tzinfo=UTC)
SUITCASE = "The airline lost my suitcase in Lisbon."
BALCONY = "I would like a room with a balcony."
CHAT = [SUITCASE, BALCONY, "Муж не ест мясо.", "Бюджет до 1500 евро.", "We will take the train."]


def say(client, *texts, at=NOW, role="user", **details):
    conversation = Conversation.objects.create(client=client)
    messages = [
        Message.objects.create(
            conversation=conversation, client=client, role=role, text=text, said_at=at, **details
        )
        for text in texts
    ]
    recall.index(messages)
    return messages


def remember(client, text, **details):
    recall.index([Episode.objects.create(client=client, text=text, **{"said_at": NOW} | details)])


def found(client, query, **options):
    return [hit.text for hit in recall.search(client.pk, query, now=NOW, **options)]


def test_a_question_finds_its_answer_in_the_other_language(anna):
    say(anna, *CHAT, speaker="Anna", ref="a1")
    best = recall.search(anna.pk, "где потеряли мой чемодан?")[0]
    assert (best.text, best.at, best.speaker, best.ref) == (SUITCASE, NOW, "Anna", "a1")
    assert found(anna, "Is my husband a vegetarian?")[0] == "Муж не ест мясо."


def test_the_labelled_travel_history_is_recalled_no_worse_than_published(django_user_model):
    past, waymark = datasets.travel(), Waymark()
    client = django_user_model.objects.create(username=past.name)
    Profile.objects.update_or_create(client=client, defaults={"health_consent": True})
    for conversation in past.conversations:
        waymark.add(past.name, *conversation)
    shares = accuracy.shares(waymark, [past])
    assert sum(shares) / len(shares) >= 0.75


@pytest.mark.parametrize("query", ["QX41Z7", "что там с бронью qx41z7?"])
def test_a_code_is_found_exactly(anna, query):
    say(anna, *(f"Что с моей бронью QX4{n}Z7?" for n in range(2, 10)))
    say(anna, "Done: QX41Z7.", role="assistant", at=NOW - timedelta(900))
    assert found(anna, query)[0] == "Done: QX41Z7."


def test_a_name_is_found_in_any_case_and_script(anna):
    say(anna, *CHAT, "Нас встретил Мурат.", "Нас встретил Марат.", "We loved Praktik Bakery.")
    assert found(anna, "Мурату")[0] == "Нас встретил Мурат."
    assert found(anna, "Практик")[0] == "We loved Praktik Bakery."


def test_a_short_answer_is_found_by_its_question(anna):
    say(anna, *CHAT)
    say(anna, "Which seat do you prefer on a plane?", "The aisle.")
    assert "The aisle." in found(anna, "my seat on the plane", limit=2)


def test_a_time_phrase_picks_between_like_messages(anna):
    for city, day in [("Rome", (2025, 1, 20)), ("Oslo", (2026, 1, 20)), ("Nice", (2026, 5, 9))]:
        say(anna, f"The hotel in {city} was noisy.", at=datetime(*day, tzinfo=UTC))
    assert "Oslo" in found(anna, "шумный отель прошлой зимой")[0]
    assert "Nice" in found(anna, "the noisy hotel last May")[0]
    assert "Rome" in found(anna, "noisy hotel in January 2025")[0]


def test_an_episode_is_dated_by_when_it_happened(anna):
    remember(anna, "Went to Rome.", happened_on=date(2024, 5, 3))
    remember(anna, "Went to Oslo.", happened_on=date(2025, 5, 3))
    assert found(anna, "where did I go in May 2024")[0] == "Went to Rome."


def test_the_speaker_that_a_query_names_comes_first(anna):
    say(anna, "My favourite city is Rome.", speaker="Olga")
    say(anna, "My favourite city is Oslo.", speaker="Ivan")
    say(anna, "The best city for you is Nice.", role="assistant")
    assert "Oslo" in found(anna, "Which city does Ivan love?")[0]
    assert "Nice" in found(anna, "Какой город ты советовал?")[0]


def test_importance_and_age_part_equals_but_never_beat_relevance(anna):
    remember(anna, "Lost a suitcase.", importance=1, said_at=NOW - timedelta(3000))
    remember(anna, "Lost a suitcase.", importance=1)
    remember(anna, "Lost a suitcase.", importance=9)
    remember(anna, "Got married.", importance=10)
    old, recent, important, unrelated = Episode.objects.order_by("pk").values_list("pk", flat=True)
    hits = recall.search(anna.pk, "missing luggage", now=NOW)
    assert [hit.id for hit in hits] == [important, recent, old, unrelated]


def test_the_end_of_a_long_message_is_found_once(anna):
    long = "We walked around the old town and looked at churches. " * 30 + SUITCASE
    say(anna, long, *CHAT[1:])
    hits = found(anna, "пропавший багаж")
    assert (hits[0], hits.count(long)) == (long, 1)


@pytest.mark.parametrize("query", ["спасибо", "Explain quantum computing", "ZZ99QQ", " "])
def test_a_query_with_no_real_match_adds_nothing_to_a_prompt(anna, query):
    say(anna, *CHAT)
    assert found(anna, query, strict=True) == []


@pytest.mark.parametrize("text", ["Hilton Diagonal Mar was noisy.", "В Hilton было очень шумно."])
def test_a_wish_for_quiet_recalls_the_noisy_stay(anna, text):
    remember(anna, text, importance=8)
    remember(anna, "Renewed her driving licence.")
    assert found(anna, "Хочу опять в Барселону на майские, в этот раз потише", strict=True) == [
        text
    ]


def test_kinds_and_excluded_messages_are_left_out(anna):
    lost, *_ = say(anna, *CHAT[:2])
    remember(anna, "Lost a suitcase.")
    assert found(anna, "suitcase", kinds=["episode"]) == ["Lost a suitcase."]
    assert found(anna, "suitcase", exclude_messages=[lost.pk]) == ["Lost a suitcase.", BALCONY]


def test_other_clients_neither_show_nor_crowd(anna, outsider):
    say(anna, *CHAT)
    alone = recall.search(anna.pk, "suitcase", now=NOW)
    say(outsider, *["My suitcase is lost!"] * 100)
    assert recall.search(anna.pk, "suitcase", now=NOW) == alone
    assert len(alone) == len(CHAT)


def test_nothing_is_recalled_while_personalisation_is_off(anna):
    say(anna, SUITCASE)
    Profile.objects.filter(client=anna).update(enabled=False)
    assert found(anna, "suitcase") == []


def test_only_live_facts_are_recalled(anna):
    tomorrow = timezone.now() + timedelta(1)
    facts.record(anna.pk, "home_city", "Kazan", source=Source.system())
    facts.record(anna.pk, "home_city", "Sochi", source=Source.system(), text="Lives in Sochi")
    facts.record(anna.pk, "note", "In Kazan today", source=Source.system(), expires_at=tomorrow)
    with time_machine.travel(tomorrow):
        assert found(anna, "Kazan", limit=1) == ["Lives in Sochi"]


def test_the_index_holds_no_words_and_goes_with_its_message(anna):
    [message] = say(anna, SUITCASE, speaker="Anna")
    with connection.cursor() as cursor:
        cursor.execute("SELECT entry::text || encode(terms, 'escape') FROM memory_entry entry")
        [(row,)] = cursor.fetchall()
    assert not any(word in row.lower() for word in ["suitcas", "lisbon", "anna"])
    message.delete()
    assert not Entry.objects.exists()


def test_an_edit_replaces_the_entry_and_an_empty_text_removes_it(anna):
    [message] = say(anna, SUITCASE)
    for text, entries in [(BALCONY, 1), ("", 0)]:
        message.text = text
        message.save()
        recall.index([message])
        assert Entry.objects.count() == entries
        assert found(anna, "Lisbon", strict=True) == []


@pytest.mark.parametrize("forget", [lambda rows: rows.update(text=""), lambda rows: rows.delete()])
def test_what_is_forgotten_during_embedding_is_not_indexed(anna, monkeypatch, forget):
    read = indexing.read

    def overtaken(texts):
        forget(Message.objects.filter(text=SUITCASE))
        return read(texts)

    monkeypatch.setattr(indexing, "read", overtaken)
    _, kept = say(anna, SUITCASE, BALCONY)
    assert [entry.message for entry in Entry.objects.all()] == [kept]


@pytest.mark.parametrize("text", ["?", "🙂", "the", "a" * 9000, "слово " * 3000, "x\0y", "东京"])
def test_odd_text_is_indexed_and_searched(anna, text):
    say(anna, stored := text.replace("\0", ""))
    assert found(anna, text) == [stored.strip()]


def test_another_encoders_vectors_are_ignored_until_a_reindex(anna, monkeypatch):
    say(anna, *CHAT)
    load("pets.md", "A cat may fly in the cabin.")
    before = recall.search(anna.pk, "потеря багажа", now=NOW)
    for model in (Entry, Chunk):
        model.objects.update(encoder="an earlier one")
    assert found(anna, "потеря багажа", strict=True) == []
    assert knowledge.search("кошка в самолёте") == []
    assert found(anna, "suitcase", strict=True) == [SUITCASE]
    assert knowledge.search("cat in the cabin")

    monkeypatch.setattr(reindexing, "BATCH", 2)
    interrupted = reindexing.reindex()
    assert (next(interrupted), next(interrupted), reindexing.outdated()) == (1, 2, 3)
    call_command("reindex", stdout=io.StringIO())
    assert reindexing.outdated() == 0
    after = recall.search(anna.pk, "потеря багажа", now=NOW)
    assert [hit.id for hit in after] == [hit.id for hit in before]
    assert knowledge.search("кошка в самолёте")

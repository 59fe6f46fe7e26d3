from datetime import UTC, date, datetime

import pytest
from django.core.exceptions import ValidationError

from travel.reference import countries, places


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("barcelona", "Barcelona"),
        ("в Барселону", "Barcelona"),
        ("Barcelona, Spain", "Barcelona"),
        ("BCN", "Barcelona"),
        ("Málaga", "Malaga"),
        ("Питере", "Saint Petersburg"),
        ("St. Petersburg", "Saint Petersburg"),
        ("Казанью", "Kazan"),
        ("Нижнем Новгороде", "Nizhny Novgorod"),
        ("Ростове-на-Дону", "Rostov-on-Don"),
        ("Минеральных Водах", "Mineralnye Vody"),
        ("Шарм-эль-Шейхе", "Sharm El Sheikh"),
        ("Афинах", "Athens"),
        ("Мальдивах", "Maldives"),
        ("Дубае", "Dubai"),
        ("Пхукете", "Phuket"),
        ("Паттайю", "Pattaya"),
        ("Хургаде", "Hurghada"),
        ("Нью Йорка", "New York"),
        ("nice", "Nice"),
        ("Czechia", "Prague"),
        ("Ljubljana", "Ljubljana"),
        ("Любляну", "Ljubljana"),
        ("Portland, Oregon", "Portland"),
    ],
)
def test_a_place_resolves_however_it_is_written(text, name):
    assert places.resolve(text).name == name


def test_every_listed_name_resolves_to_its_own_place():
    for place in places.listed():
        assert {places.resolve(text) for text in (place.name, place.russian, place.code)} == {place}


def test_naming_an_airport_narrows_its_city():
    assert places.resolve("Москва").airports == ("SVO", "DME", "VKO")
    for text in ("из Шереметьево", "svo", "Moscow (SVO)"):
        assert (places.resolve(text).name, places.resolve(text).iata) == ("Moscow", "SVO")


def test_a_resort_is_reached_through_its_airport():
    assert (places.resolve("Кемере").name, places.resolve("Кемере").iata) == ("Kemer", "AYT")


def test_a_country_picks_between_namesakes():
    assert places.resolve("London, Canada").iata == "YXU"


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Portland", "Which one.*Oregon"),
        ("Peru", "whole country"),
        ("Rome or Paris", "Which one"),
        ("Испания", "Which city"),
        ("Barselona", "Did you mean Barcelona"),
        ("Narnia\0", "don't know"),
        ("Paris, Peru", "don't know"),
        ("", "don't know"),
    ],
)
def test_an_unclear_place_gets_a_question(text, question):
    with pytest.raises(ValidationError, match=question):
        places.resolve(text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Хочу из Казани в Барселону на майские", ["Казани", "Барселону"]),
        ("from new york to Nice in May", ["new york", "Nice"]),
        ("fly to nice in june", ["nice"]),
        ("Tonight from LAX, 300 EUR", ["LAX"]),
        ("Nice hotel, but I want to split the bill on the quiet side", []),
        ("THE MAN WANTS A SEA VIEW", []),
        ("Сидели на балу, набрали баллы, в отеле есть шарм", []),
    ],
)
def test_mentions_are_places_and_not_ordinary_words(text, found):
    assert [text[m.start : m.end] for m in places.mentions(text)] == found


def test_today_depends_on_the_place():
    moment = datetime(2027, 3, 20, 1, 12, tzinfo=UTC)
    assert places.resolve("LAX").date_at(moment) == date(2027, 3, 19)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("ru", "RU"),
        ("российский паспорт", "RU"),
        ("гражданка Казахстана", "KZ"),
        ("I'm British", "GB"),
        ("UK", "GB"),
        ("a US passport", "US"),
        ("в Египте", "EG"),
        ("Турцию", "TR"),
        ("NA", "NA"),
    ],
)
def test_a_country_resolves_by_name_code_or_demonym(text, code):
    assert countries.resolve(text) == code


def test_ordinary_words_are_not_countries():
    assert countries.mentions("Book it for us. Кроме того, polish the plan") == []

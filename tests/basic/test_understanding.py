from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.models import Conversation
from travel.agent.basic import amounts, dates, people, statements
from travel.agent.basic.understanding import understand
from travel.bookings.search.trips import Plan

TODAY = date(2026, 12, 23)  # A Wednesday.


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("с 10 по 17 мая", "2027-05-10", "2027-05-17"),
        ("10–17 мая 2028 года", "2028-05-10", "2028-05-17"),
        ("с 10-го по 17-е мая", "2027-05-10", "2027-05-17"),
        ("May 10-17", "2027-05-10", "2027-05-17"),
        ("from the 10th to the 17th of May", "2027-05-10", "2027-05-17"),
        ("May 28 to June 3, 2 adults", "2027-05-28", "2027-06-03"),
        ("May 10 to 17", "2027-05-10", "2027-05-17"),
        ("10.05-17.05", "2027-05-10", "2027-05-17"),
        ("10-17.05.27", "2027-05-10", "2027-05-17"),
        ("с 10.05.2027 по 17.05.2027", "2027-05-10", "2027-05-17"),
        ("2027-05-10 to 2027-05-17", "2027-05-10", "2027-05-17"),
        ("05/14 - 05/17", "2027-05-14", "2027-05-17"),
        ("с 28 декабря по 5 января", "2026-12-28", "2027-01-05"),
        ("с 28 по 3 января", "2026-12-28", "2027-01-03"),
        ("28 Dec – 5 Jan 2028", "2027-12-28", "2028-01-05"),
        ("16 August", "2027-08-16", None),
        ("16 August for 5 nights", "2027-08-16", "2027-08-21"),
        ("3 марта на неделю", "2027-03-03", "2027-03-10"),
        ("3 March for two weeks", "2027-03-03", "2027-03-17"),
        ("3 марта на три ночи, 1500 евро", "2027-03-03", "2027-03-06"),
        ("on Friday", "2026-12-25", None),
        ("next Friday for a week", "2027-01-01", "2027-01-08"),
        ("в следующую пятницу", "2027-01-01", None),
        ("с пятницы по понедельник", "2026-12-25", "2026-12-28"),
        ("послезавтра на 2 ночи", "2026-12-25", "2026-12-27"),
        ("tomorrow", "2026-12-24", None),
        ("через две недели на 5 дней", "2027-01-06", "2027-01-11"),
        ("in a week", "2026-12-30", None),
        ("this weekend", "2026-12-25", "2026-12-27"),
        ("на следующие выходные", "2027-01-01", "2027-01-03"),
        ("на майские", "2027-05-01", "2027-05-08"),
        ("на майские на 4 ночи", "2027-05-01", "2027-05-05"),
        ("на Новый год", "2026-12-30", "2027-01-03"),
        ("в конце сентября", "2027-09-21", "2027-09-28"),
        ("Paris, second half of March, 4 nights", "2027-03-21", "2027-03-25"),
        ("сентябрь", "2027-09-10", "2027-09-17"),
        ("We land at 14.30", None, None),
        ("с 10 марта на 3 ночи, прилетаем в 14.05", "2027-03-10", "2027-03-13"),
        ("2027/03/10", "2027-03-10", None),
        ("2 may be joining", None, None),
        ("15.01 обратно 22.01", "2027-01-15", "2027-01-22"),
        ("first 2 weeks of August", "2027-08-01", "2027-08-15"),
        ("tues 16 march to thurs 18th", "2027-03-16", "2027-03-18"),
        ("с двадцать восьмого июня по третье июля", "2027-06-28", "2027-07-03"),
        ("3 june, sorry 4 june, 2nts", "2027-06-04", "2027-06-06"),
        ("2/20 thru 3/2", "2027-02-20", "2027-03-02"),
        ("this fri to sun", "2026-12-25", "2026-12-27"),
        ("May I ask", None, None),
        ("in June", "2027-06-10", "2027-06-17"),
        ("I may want 2 rooms for 12.50 EUR", None, None),
    ],
)
def test_dates(text, start, end):
    when = dates.read(text, TODAY)
    assert (when.start and str(when.start), when.end and str(when.end)) == (start, end)


@pytest.mark.parametrize(
    ("today", "start"), [(date(2027, 5, 3), date(2027, 5, 3)), (date(2027, 5, 9), date(2028, 5, 1))]
)
def test_the_may_holidays_are_never_in_the_past(today, start):
    assert dates.read("на майские", today).start == start


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1000–1500 EUR", (1000, 1500, "EUR", "trip")),
        ("от 1 000 до 1 500 евро", (1000, 1500, "EUR", "trip")),
        ("between €1,000 and €1,500", (1000, 1500, "EUR", "trip")),
        ("100-150 тыс. руб", (100_000, 150_000, "RUB", "trip")),
        ("бюджет 200к", (None, 200_000, "RUB", "trip")),
        ("up to $1.5k", (None, 1500, "USD", "trip")),
        ("£120 a night", (None, 120, "GBP", "night")),
        ("10-17 May 2027, budget 900", (None, 900, "EUR", "trip")),
        ("budget 900 for 2 on 10 May", (None, 900, "EUR", "trip")),
        ("10-17 May for 2", None),
        ("бюджет тыщ 80", (None, 80_000, "RUB", "trip")),
        ("бюджет тысяч 100-150", (100_000, 150_000, "RUB", "trip")),
        ("15 тыс. рублей за ночь", (None, 15_000, "RUB", "night")),
        ("3000 CHF", (None, 3000, "CHF", "trip")),
        ("CA$2500", (None, 2500, "CAD", "trip")),
        ("2'500 EUR", (None, 2500, "EUR", "trip")),
        ("бюджет 1 миллион 200 тысяч", (None, 1_200_000, "RUB", "trip")),
        ("1,2 млн тенге", (None, 1_200_000, "KZT", "trip")),
        ("two hundred and fifty euros a night", (None, 250, "EUR", "night")),
        ("полторы тысячи баксов", (None, 1500, "USD", "trip")),
        ("сто пятьдесят тысяч рублей", (None, 150_000, "RUB", "trip")),
        ("budget two grand", (None, 2000, "EUR", "trip")),
        ("at least 200 euros a night", None),
        ("no more than 200 euros", (None, 200, "EUR", "trip")),
        ("budget 9000 kronor", None),
        ("budget 50000", None),
        pytest.param("7 nights, " * 500 + "€1 200 - 1 500", (1200, 1500, "EUR", "trip"), id="long"),
        pytest.param("1 200 euros, " + "14:30 " * 84, (None, 1200, "EUR", "trip"), id="times"),
    ],
)
def test_budgets(text, expected):
    found = amounts.budget(text)
    assert (found and tuple(found.values())) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("for two adults", {"adults": 2}),
        ("Rome for 3, in May", {"adults": 3}),
        ("for 3 nights", {}),
        ("с 3 по 7 мая на двоих", {"adults": 2}),
        ("вдвоём", {"adults": 2}),
        ("with my wife and our 7 year old son", {"adults": 2, "children_ages": [7]}),
        ("2 adults and 2 kids aged 5 and 9", {"adults": 2, "children_ages": [5, 9]}),
        ("двое взрослых и ребёнок 6 лет", {"adults": 2, "children_ages": [6]}),
        ("втроём, с ребёнком 4 лет", {"adults": 2, "children_ages": [4]}),
        ("with a child", {"children_ages": []}),
        ("me, my wife and two kids", {"adults": 2, "children_ages": []}),
        ("family of 4 (kids 3 and 7)", {"adults": 2, "children_ages": [3, 7]}),
        ("с женой и детьми, дочке 3 сыну 10", {"adults": 2, "children_ages": [3, 10]}),
        ("я муж свекровь и годовалый малыш", {"adults": 3, "children_ages": [1]}),
        ("2+1", {"adults": 2, "children_ages": []}),
        ("a hotel with a kids club", {}),
        ("я и три подружки", {"adults": 4}),
        ("me and my son (9), hubby is staying home", {"children_ages": [9]}),
        ("2 adults, the kids (5 and 8) are staying home", {"adults": 2}),
        ("три года назад было, едем на двоих", {"adults": 2}),
        ("visiting my sister", {}),
    ],
)
def test_parties(text, expected):
    assert people.party(text) == expected


@pytest.mark.parametrize(
    ("text", "origin", "destination"),
    [
        ("Из Питера в Стамбул", "Saint Petersburg", "Istanbul"),
        ("хочу отдохнуть в праге", None, "Prague"),
        ("London to Rome", "London", "Rome"),
        ("I live in Kazan and want to go to Paris", None, "Paris"),
        ("Last year I was in Rome, now find me something in Vienna", None, "Vienna"),
        ("билеты питер сочи 15.01 обратно 22.01", "Saint Petersburg", "Sochi"),
        ("lodnon to lisbon", "London", "Lisbon"),
        ("отель в милане хотя нет лучше в венеции", None, "Venice"),
        ("Not Rome, Paris", None, "Paris"),
        ("What is the weather in Rome?", None, None),
    ],
)
def test_places(text, origin, destination):
    trip = understand(text, today=TODAY, trip={}).trip
    assert (trip.get("origin"), trip.get("destination")) == (origin, destination)


@pytest.mark.parametrize(
    "aside", ["I have to be back at work on the Monday morning.", "The museum there costs 20 EUR."]
)
def test_an_aside_does_not_change_the_trip(aside):
    trip = {"destination": "Rome", "start": "2027-05-01", "end": "2027-05-08"}
    assert understand(aside, today=TODAY, trip=trip).trip == {}


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("what about a day later", "05-02", "05-09"),
        ("на неделю позже", "05-08", "05-15"),
        ("one night longer", "05-01", "05-09"),
        ("давайте на две ночи меньше", "05-01", "05-06"),
        ("come back two days later", "05-01", "05-10"),
        ("обратно лучше 12го", "05-01", "05-12"),
        ("we'll get in a day earlier, checkout stays the same", "04-30", "05-08"),
        ("same dates but in July", "07-01", "07-08"),
        ("make it 3-6", "05-03", "05-06"),
        ("make it 4 nights", "05-01", "05-05"),
    ],
)
def test_dates_are_revised_from_the_trips(text, start, end):
    held = {"destination": "Rome", "start": "2027-05-01", "end": "2027-05-08", "legs": [{}]}
    trip = understand(text, today=TODAY, trip=held).trip
    assert (trip["start"][5:], trip["end"][5:]) == (start, end)


PIECES = """
    I we my wife не мы с по до и and from to for in в на через Rome Казани Hilton Hotel May мая
    февраля 0 1 12 30 31 99 2027 9999999999 1.5 00.00 13/13 2027-99-99 k тыс EUR € nights недели
    child лет budget vegan noisy was loved remember that maybe Friday завтра майские , . ? - ² İ
""".split()  # noqa: SIM905


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join),
    st.sampled_from(["nights", "ages", "origin"]),
)
def test_no_message_breaks_the_reader_or_leaves_a_trip_that_cannot_be_searched(text, asked):
    trip = {"destination": "Rome", "start": "2027-05-01", "asked": asked}
    changed = trip | understand(text, today=TODAY, trip=trip).trip
    Plan.of(Conversation(state={key: value for key, value in changed.items() if value}))
    assert all(each.quote in text for each in statements.read(text))

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.models import Conversation
from travel.agent.basic import amounts, dates, statements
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
    ],
)
def test_parties(text, expected):
    assert amounts.party(text) == expected


@pytest.mark.parametrize(
    ("text", "origin", "destination"),
    [
        ("Из Питера в Стамбул", "Saint Petersburg", "Istanbul"),
        ("хочу отдохнуть в праге", None, "Prague"),
        ("London to Rome", "London", "Rome"),
        ("I live in Kazan and want to go to Paris", None, "Paris"),
        ("Last year I was in Rome, now find me something in Vienna", None, "Vienna"),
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

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.recall import periods
from memory.recall.periods import period_in

TODAY = date(2026, 7, 15)  # A Wednesday.


@pytest.mark.parametrize(
    ("phrases", "first", "last"),
    [
        ("last May|в мае|в мае этого года|на майские", "2026-05-01", "2026-05-31"),
        ("in May last year|в мае прошлого года|May 2025", "2025-05-01", "2025-05-31"),
        ("last July|в прошлом июле", "2025-07-01", "2025-07-31"),
        ("last winter|прошлой зимой|зимой|winter 2026", "2025-12-01", "2026-02-28"),
        ("позапрошлой зимой", "2024-12-01", "2025-02-28"),
        ("last summer|прошлым летом", "2025-06-01", "2025-08-31"),
        ("this summer|этим летом", "2026-06-01", "2026-08-31"),
        ("next spring|следующей весной", "2027-03-01", "2027-05-31"),
        ("I want to go in May|хочу на майские", "2027-05-01", "2027-05-31"),
        ("what did I want in May", "2026-05-01", "2026-05-31"),
        ("3 March|March 3rd|3 марта|03.03.2026|2026-03-03", "2026-03-03", "2026-03-03"),
        ("on October 13, 2023|13 октября 2023 года", "2023-10-13", "2023-10-13"),
        ("yesterday|вчера", "2026-07-14", "2026-07-14"),
        ("last week|на прошлой неделе", "2026-07-06", "2026-07-12"),
        ("last month|в прошлом месяце", "2026-06-01", "2026-06-30"),
        ("last year|в прошлом году|в 2025 году|in 2025", "2025-01-01", "2025-12-31"),
        ("two weeks ago|две недели назад|пару недель назад", "2026-06-28", "2026-07-04"),
        ("a year ago|год назад", "2025-05-16", "2025-09-13"),
    ],
)
def test_a_phrase_gives_its_days(phrases, first, last):
    for phrase in phrases.split("|"):
        assert tuple(map(str, period_in(phrase, TODAY) or ())) == (first, last), phrase


@pytest.mark.parametrize(
    "text", ["May I book?", "prices may fall", "в прошлый раз", "за 2000 евро", "ему семь лет"]
)
def test_other_words_give_none(text):
    assert period_in(text, TODAY) is None


WORDS = [*periods.MONTHS, *periods.SEASONS, *periods.STEPS, *periods.DAYS_IN]
WORDS += ["ago", "in", "want", "29", "31", "0", "999", "2024"] * 8


@given(st.lists(st.sampled_from(WORDS), max_size=5), st.dates())
def test_a_period_never_ends_before_it_starts(words, today):
    period = period_in(" ".join(words), today)
    assert period is None or period.first <= period.last

"""The parsers that read people's text, and pieces from which to build text that strains them."""

from contextlib import suppress
from datetime import date

from memory.language import text
from memory.privacy.redaction import redact
from memory.recall.periods import period_in
from travel.agent.basic import amounts, dates, statements

TODAY = date(2027, 1, 12)
QUESTION = "What is your card, CVV, password and passport number?"


def _dates(said):
    with suppress(dates.NoSuchDay):  # The client is told so.
        dates.read(said, TODAY)


PARSERS = {
    "Redaction": redact,
    "Redaction, of an answer": lambda said: redact(said, QUESTION),
    "Clauses, in memory": lambda said: (text.sentences(said), text.clauses(said)),
    "Clauses and facts, in basic mode": statements.read,
    "Dates, in memory": lambda said: period_in(said, TODAY),
    "Dates, in basic mode": _dates,
    "Amounts": lambda said: amounts.limit(said, bare=True),
}

MARKS = [*" ,.;:!?…-–/\\()[]<>'\"«»+#№%€$₽*_@=|\n\t\u00a0\u200b", "  ", ", ", ". ", " - ", "[•••]"]
NUMBERS = [
    *[
        "0",
        "1",
        "7",
        "00",
        "12",
        "31",
        "99",
        "123",
        "1234",
        "2027",
        "9999",
        "4111",
        "123456",
        "533380006",
        "4111111111111111",
        "²",
        "٣",
        "½",
    ],
    *[
        "1.5",
        "1,000",
        "05/29",
        "15.01",
        "14:30",
        "2027-03-10",
        "31.02",
        "1e9",
        "3rd",
        "5k",
        "AB1234567",
        "P<RUS",
    ],
]
WORDS = [
    "a",
    "A",
    "я",
    "I",
    "and",
    "but",
    "и",
    "а",
    "но",
    "not",
    "не",
    "is",
    "my",
    "if",
    "for",
    "from",
    "to",
    "с",
    "по",
    "до",
    "на",
    "of",
    "the",
    "between",
    "card",
    "карта",
    "cvv",
    "код",
    "password",
    "пароль",
    "passport",
    "паспорт",
    "No.",
    "name",
    "ticket",
    "phone",
    "may",
    "March",
    "марта",
    "monday",
    "пятницу",
    "next",
    "last",
    "ago",
    "назад",
    "week",
    "nights",
    "ночи",
    "days",
    "лет",
    "year",
    "tomorrow",
    "budget",
    "бюджет",
    "eur",
    "руб",
    "тыс",
    "млн",
    "grand",
    "under",
    "over",
    "per",
    "night",
    "two",
    "двадцать",
    "love",
    "hate",
    "wife",
    "vegan",
]
PIECES = [*MARKS, *NUMBERS, *WORDS, *(f"{each} " for each in NUMBERS + WORDS)]

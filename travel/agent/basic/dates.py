"""Dates as people type them. Without a year, a date is the next one to come."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice

from memory.language import alternatives
from travel.agent.basic.amounts import MONEY_AFTER, count
from travel.agent.basic.words import compact, number_in, regex, says, table

WEEK = timedelta(days=7)
FRIDAY = 4
MOST_DATES = 20  # Of one form in a text. A trip has two.

_MONTH = r"(?P<month>@+month)(?!(?<=may)\s+@verb)\.?"
_SUFFIX = r"(?:st|nd|rd|th|-?г?о|-?е)?"
_DAYS = (
    rf"(?<![\d.])(?P<first>\d\d?){_SUFFIX}"
    rf"(?:\s*(?:[-–—]|@until)\s*(?:the\s+)?(?P<last>\d\d?){_SUFFIX})?(?!\d)"
)
_YEAR = rf"(?:,?\s+(?P<year>20\d\d)(?!\d|{MONEY_AFTER}))?"
_NOT_A_DAY = r"(?![\s-]*(?:@+nights|@+weeks|@+people|@+adults|@+children|@+stars|@+rooms))"
_WRITTEN = [
    r"(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<first>\d\d?)",
    rf"{_DAYS}[./](?P<month>0[1-9]|1[0-2]|(?<=/)\d\d?|\d(?=[./]\d))"
    rf"(?:[./](?P<year>(?:20)?\d\d))?(?!\d|{MONEY_AFTER})",
    rf"{_DAYS}\s*(?:of\s+)?{_MONTH}{_YEAR}",
    rf"{_MONTH}\s+(?:the\s+)?{_DAYS}{_NOT_A_DAY}(?![.]\d|\w){_YEAR}",
]
_CLOCK = r"@at\s+\d\d?[.:]\d\d(?![.\d])|\d\d?:\d\d|\d\d?(?:\.\d\d)?\s?[ap]m\b"
DAY = (
    rf"(?:the\s+)?(?<![\d.,$€£])([0-2]?\d|3[01]){_SUFFIX}"
    rf"(?![.:]\d|\w|\s?@+thousand|\s\d{{3}}|{MONEY_AFTER}){_NOT_A_DAY}"
)
LAST_DAY = rf"(?:@back\s+(?:[^\W\d]+\s+){{0,2}}|_\s*(?:@until|[-–])\s*){DAY}"
LENGTH = (
    r"(?:(?P<count>@count)[\s-]*(?:(?:more|extra|of|full)\s+)?|(?<!\w))"
    r"(?:(?P<weeks>@+weeks)|@+nights)"
)


@dataclass(frozen=True)
class When:
    start: date | None = None
    end: date | None = None
    nights: int | None = None
    assumed: bool = False  # The words were vague, so the reply should say what was taken.


class NoSuchDay(ValueError):
    pass


def read(text: str, today: date) -> When:
    text = regex(_CLOCK).sub("", in_figures(compact(text)))
    rest = without(text)
    nights, days = _nights(rest), _written(text, today) or _named(text, today)
    if len(days) == 1 and (back := says(LAST_DAY, rest)):
        days.append(day_after(int(back[1]), days[0]))
    elif (
        len(days) == 1
        and says("@month|_", rest)
        and (back := says(r"@back\s+(?:\w+ )?(@weekday)", rest))
    ):
        days.append(weekday_after(back[1], days[0]))
    start, end = (days[0], days[1] if days[1:] else None) if days else _vague(text, today)
    if start and nights and not days[1:]:
        end = start + timedelta(days=nights)
    return When(start, end, nights, assumed=bool(start and not days))


def in_figures(text: str) -> str:
    """«Двадцать восьмого июня» becomes «28 июня», and "tues 16 March" loses its weekday."""

    def day(match: re.Match[str]) -> str:
        return str((count(match[1]) if match[1] else 0) + number_in("ordinals", match[2]))

    text = regex(r"(@weekday\s+@until\s+)sun\b").sub(r"\1sunday", text)
    spelt = r"(?:(@tens)[\s-])?(@ordinal)(?=\s+(?:of\s+)?@month|\s+@until\s+(?:\w+\s+){1,3}@month)"
    return regex(r"@weekday,?\s+(?=(?:the\s+)?\d\d?(?!\d)" + _NOT_A_DAY + ")").sub(
        "", regex(spelt).sub(day, text)
    )


def without(text: str) -> str:
    """With its dates and times blanked, so that their numbers are not taken for anything else."""
    for each in [_CLOCK, *_WRITTEN]:
        text = regex(each).sub(lambda match: "_" * len(match[0]), text)
    return text


def day_after(day: int, after: date) -> date:
    return following(day, after.month if day >= after.day else after.month % 12 + 1, 0, after)


def weekday_after(name: str, after: date) -> date:
    return after + timedelta(days=(number_in("weekdays", name) - after.weekday() - 1) % 7 + 1)


def following(day: int, month: int, year: int, after: date) -> date:
    for candidate in [year] if year else range(after.year, after.year + 2):
        with suppress(ValueError):
            if (found := date(candidate, month, day)) >= after or year:
                return found
    raise NoSuchDay(f"{day:02}.{month:02}")


def days_in(length: re.Match[str]) -> int:
    return count(length["count"] or "1") * (7 if length["weeks"] else 1)


def _written(text: str, today: date) -> list[date]:
    matches: list[re.Match[str]] = []
    for each in _WRITTEN:
        matches += islice(regex(each).finditer(text), MOST_DATES)
        text = regex(each).sub(lambda match: "_" * len(match[0]), text)
    matches.sort(key=re.Match.start)
    matches = [
        each
        for each in matches
        if not says(r"@replaced\s+(?:\w{1,4} )?$", text[: each.start()][-40:])
    ]
    if matches[1:] and says("@correction", text[matches[0].end() : matches[1].start()]):
        del matches[0]
    is_american = any(each["month"].isdigit() and int(each["month"]) > 12 for each in matches)
    parts = [part for match in matches[:2] for part in _parts(match, is_american)][:2]

    days: list[date] = []
    for index, (day, month, year) in enumerate(parts):
        if not year and index == 0 and parts[-1][2]:  # "28 December to 5 January 2028"
            year = parts[-1][2] - (month > parts[-1][1])
        days.append(following(day, month, year, after=days[-1] if days else today))
    return days


def _parts(match: re.Match[str], is_american: bool) -> Iterator[tuple[int, int, int]]:
    month = int(match["month"]) if match["month"].isdigit() else number_in("months", match["month"])
    year = 2000 + int(match["year"]) % 100 if match["year"] else 0
    first, last = int(match["first"]), int(match.groupdict().get("last") or 0)
    if not last:
        yield (month, first, year) if is_american else (first, month, year)  # As in 05/17.
    elif first <= last:
        yield from [(first, month, year), (last, month, year)]
    elif match.start("month") > match.start("first"):  # «С 28 по 3 января» starts in December.
        yield from [(first, (month - 2) % 12 + 1, 0), (last, month, year)]
    else:
        yield from [(first, month, year), (last, month % 12 + 1, 0)]


def _named(text: str, today: date) -> list[date]:
    """Tomorrow, next Friday, in two weeks, Christmas Eve."""
    found: list[tuple[int, date]] = []
    for name, days in [("@day_after_tomorrow", 2), ("@tomorrow", 1), ("@today", 0)]:
        if match := says(name, text):
            found.append((match.start(), today + timedelta(days=days)))
            text = text.replace(match[0], "_" * len(match[0]))
    if match := says(rf"@from_now\s+(?:an?\s+)?{LENGTH}", text):
        found.append((match.start(), today + timedelta(days=days_in(match))))
    for name, words in table("days").items():
        if match := re.search(alternatives(words), text, re.IGNORECASE):
            number, month = map(int, name.split("/"))
            found.append((match.start(), following(number, month, 0, today)))

    if match := says(r"(@ordinal|@late)\s+(@weekday)\s+(?:of\s+|in\s+)?(@month)", text):
        first = following(28, number_in("months", match[3]), 0, today).replace(day=1)
        each = [weekday_after(match[2], first - timedelta(days=1)) + WEEK * n for n in range(5)]
        nth = (
            5
            if says("@late", match[1]) and not says("@ordinal", match[1])
            else number_in("ordinals", match[1])
        )
        found.append((match.start(), [day for day in each if day.month == first.month][:nth][-1]))

    days_found = [day for _, day in sorted(found)]
    weekdays = [] if says("@month", text) else islice(regex("@weekday").finditer(text), MOST_DATES)
    for match in weekdays:
        day = weekday_after(match[0], days_found[-1] if days_found else today)
        this_week = day.isocalendar().week == today.isocalendar().week
        days_found.append(day + WEEK * bool(not days_found and this_week and says("@next", text)))
    return days_found


def _vague(text: str, today: date) -> tuple[date | None, date | None]:
    # "May" is a verb as well, so it needs a word before it, or nothing after.
    if match := says(rf"(?:@during[\s-]+|(?<!\w)(?!may\s+[^\W\d])){_MONTH}{_YEAR}", text):
        month, part = number_in("months", match["month"]), text[: match.start("month")][-30:]
        day = 1 if says("@early", part) else 21 if says("@late", part) else 10
        last_chance = following(24, month, int(match["year"] or 0), after=today)
        start = max(last_chance.replace(day=day), today + timedelta(days=1))
        if says(r"(?:last|последн\w+) (?:day|день|числа)", part):
            start = following(1, month % 12 + 1, 0, start) - timedelta(days=1)
        if says("@weekend", text):
            start += timedelta(days=(FRIDAY - start.weekday()) % 7)
        if not says(r"may\s+(?:holi|break|day)", text):
            return start, start + (timedelta(days=2) if says("@weekend", text) else WEEK)
    for span, names in table("holidays").items():
        if re.search(alternatives(names), text, re.IGNORECASE):
            (day, month), (last_day, last_month) = (map(int, d.split(".")) for d in span.split("-"))
            end = following(last_day, last_month, 0, after=today + timedelta(days=2))
            return max(date(end.year - (month > last_month), month, day), today), end
    if says("@weekend", text):
        friday = today + timedelta(days=FRIDAY - today.weekday())
        friday += WEEK if says("@next", text) or today.weekday() == 6 else timedelta()
        return max(friday, today), friday + timedelta(days=2)
    if says("@next_week", text):
        monday = today + timedelta(days=7 - today.weekday())
        return monday, monday + WEEK
    if says("@next_month", text):
        start = following(10, today.month % 12 + 1, 0, after=today)
        return start, start + WEEK
    return None, None


def _nights(text: str) -> int | None:
    about = says(r"(?<![\d\s])\s*\b(?:ночей|дней)\s+(?:на\s+)?(@count)", text)  # «Ночей 11»
    if about and not says(r"@count\s+(?:ночей|дней)", text):
        return count(about[1])
    for match in islice(regex(LENGTH).finditer(text), MOST_DATES):
        before = text[: match.start()][-40:]
        is_week = match["weeks"] and not says(r"(?:@next|this|that|last|этой|первой)\s+$", before)
        if (match["count"] or is_week) and not says(r"@from_now(?:\s+an?)?\s+$", before):
            return days_in(match)
    return 14 if says("@fortnight", text) else 3 if says("@long_weekend", text) else None

"""Dates as people type them. Without a year, a date is the next one to come."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from memory.language import alternatives
from travel.agent.basic import words
from travel.agent.basic.amounts import COUNT, MONEY_AFTER, count

WEEK = timedelta(days=7)
FRIDAY = 4

_MONTHS, _WEEKDAYS = words.table("months"), words.table("weekdays")
_PATTERNS = {name: alternatives(listing) for name, listing in words.table("time").items()}
_MONTH = "(?P<month>" + alternatives(", ".join(_MONTHS.values())) + r")\.?"
_SUFFIX = r"(?:st|nd|rd|th|-?г?о|-?е)?"
_DAYS = (
    rf"(?<![\d.])(?P<first>\d\d?){_SUFFIX}"
    rf"(?:\s*(?:[-–—]|{_PATTERNS['until']})\s*(?:the\s+)?(?P<last>\d\d?){_SUFFIX})?(?!\w)"
)
_YEAR = rf"(?:,?\s+(?P<year>20\d\d)(?!\d|{MONEY_AFTER}))?"
_NOT_A_DAY = rf"(?!\s*(?:{_PATTERNS['nights']}|{_PATTERNS['people']}))"
_WRITTEN = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<first>\d\d)",
        rf"{_DAYS}[./](?P<month>0[1-9]|1[0-2]|(?<=/)\d\d|\d(?=[./]\d))"
        rf"(?:[./](?P<year>(?:20)?\d\d))?(?!\d|{MONEY_AFTER})",
        rf"{_DAYS}\s*(?:of\s+)?{_MONTH}{_YEAR}",
        rf"{_MONTH}\s+(?:the\s+)?{_DAYS}{_NOT_A_DAY}(?![.]\d){_YEAR}",
    )
]


@dataclass(frozen=True)
class When:
    start: date | None = None
    end: date | None = None
    nights: int | None = None
    assumed: bool = False  # The words were vague, so the reply should say what was taken.


class NoSuchDay(ValueError):
    pass


def read(text: str, today: date) -> When:
    nights = _nights(text)
    days = _written(text, today) or _named(text, today)
    start, end = (days[0], days[1] if days[1:] else None) if days else _vague(text, today)
    if start and nights and not days[1:]:
        end = start + timedelta(days=nights)
    return When(start, end, nights, assumed=bool(start and not days))


def _says(name: str, text: str) -> re.Match[str] | None:
    return re.search(_PATTERNS[name], text, re.IGNORECASE)


def _number_in(table: dict[int, str], word: str) -> int:
    return next(n for n, names in table.items() if re.fullmatch(alternatives(names), word, re.I))


def _written(text: str, today: date) -> list[date]:
    matches: list[re.Match[str]] = []
    for pattern in _WRITTEN:
        for match in pattern.finditer(text):
            matches.append(match)
            text = text[: match.start()] + "_" * len(match[0]) + text[match.end() :]
    matches.sort(key=re.Match.start)
    parts = [part for match in matches[:2] for part in _parts(match)][:2]

    days: list[date] = []
    for index, (day, month, year) in enumerate(parts):
        if not year and index == 0 and parts[-1][2]:  # "28 December to 5 January 2028"
            year = parts[-1][2] - (month > parts[-1][1])
        days.append(_next(day, month, year, after=days[-1] if days else today))
    return days


def _parts(match: re.Match[str]) -> Iterator[tuple[int, int, int]]:
    month = int(match["month"]) if match["month"].isdigit() else _number_in(_MONTHS, match["month"])
    year = 2000 + int(match["year"]) % 100 if match["year"] else 0
    first, last = int(match["first"]), int(match.groupdict().get("last") or 0)
    if not last:
        yield (month, first, year) if month > 12 else (first, month, year)  # 05/17 is American.
    elif first <= last:
        yield from [(first, month, year), (last, month, year)]
    elif match.start("month") > match.start("first"):  # «С 28 по 3 января» starts in December.
        yield from [(first, (month - 2) % 12 + 1, 0), (last, month, year)]
    else:
        yield from [(first, month, year), (last, month % 12 + 1, 0)]


def _next(day: int, month: int, year: int, after: date) -> date:
    for candidate in [year] if year else range(after.year, after.year + 2):
        with suppress(ValueError):
            if (found := date(candidate, month, day)) >= after or year:
                return found
    raise NoSuchDay(f"{day:02}.{month:02}")


def _named(text: str, today: date) -> list[date]:
    """Tomorrow, next Friday, in two weeks."""
    found: list[tuple[int, date]] = []
    for name, days in [("day_after_tomorrow", 2), ("tomorrow", 1), ("today", 0)]:
        if match := _says(name, text):
            found.append((match.start(), today + timedelta(days=days)))
            text = text.replace(match[0], "_" * len(match[0]))
    if match := re.search(
        rf"{_PATTERNS['from_now']}\s+(?:an?\s+)?{_length()}", text, re.IGNORECASE
    ):
        found.append((match.start(), today + timedelta(days=_days_in(match))))

    days_found = [day for _, day in sorted(found)]
    for match in re.finditer(alternatives(", ".join(_WEEKDAYS.values())), text, re.IGNORECASE):
        after = days_found[-1] if days_found else today
        day = after + timedelta(
            days=(_number_in(_WEEKDAYS, match[0]) - after.weekday() - 1) % 7 + 1
        )
        this_week = day.isocalendar().week == today.isocalendar().week
        skips = not days_found and this_week and _says("next", text)
        days_found.append(day + WEEK if skips else day)
    return days_found


def _vague(text: str, today: date) -> tuple[date | None, date | None]:
    for span, names in words.table("holidays").items():
        if re.search(alternatives(names), text, re.IGNORECASE):
            (day, month), (last_day, last_month) = (map(int, d.split(".")) for d in span.split("-"))
            end = _next(last_day, last_month, 0, after=today + timedelta(days=2))
            start = date(end.year - (month > last_month), month, day)
            return max(start, today), end
    if _says("weekend", text):
        friday = today + timedelta(days=FRIDAY - today.weekday())
        friday += WEEK if _says("next", text) or today.weekday() == 6 else timedelta()
        return max(friday, today), friday + timedelta(days=2)
    if _says("next_week", text):
        monday = today + timedelta(days=7 - today.weekday())
        return monday, monday + WEEK
    if _says("next_month", text):
        start = _next(10, today.month % 12 + 1, 0, after=today)
        return start, start + WEEK
    # "May" is a verb as well, so a month needs a word before it, or a clause to itself.
    month_alone = rf"(?:{_PATTERNS['during']}[\s-]+|(?:^|,)\s*(?=\w+(?: 20\d\d)?\s*(?:$|[,.?!])))"
    if match := re.search(rf"{month_alone}{_MONTH}{_YEAR}", text, re.IGNORECASE):
        month, year = _number_in(_MONTHS, match["month"]), int(match["year"] or 0)
        day = 1 if _says("early", match[0]) else 21 if _says("late", match[0]) else 10
        last_chance = _next(24, month, year, after=today)
        start = max(last_chance.replace(day=day), today + timedelta(days=1))
        return start, start + WEEK
    return None, None


def _length() -> str:
    return (
        rf"(?:(?P<count>{COUNT})[\s-]*)?(?:(?P<weeks>{_PATTERNS['weeks']})|{_PATTERNS['nights']})"
    )


def _days_in(match: re.Match[str]) -> int:
    return count(match["count"] or "1") * (7 if match["weeks"] else 1)


def _nights(text: str) -> int | None:
    if _says("fortnight", text):
        return 14
    for match in re.finditer(_length(), text, re.IGNORECASE):
        before = text[: match.start()].rstrip()
        is_distance = re.search(rf"{_PATTERNS['from_now']}(?:\s+an?)?$", before, re.IGNORECASE)
        is_stay = match["count"] or (match["weeks"] and re.search(r"\b(?:a|на)$", before, re.I))
        if is_stay and not is_distance:
            return _days_in(match)
    return None

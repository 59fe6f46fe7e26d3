"""Reads the days that a time phrase means: "last May", «прошлой зимой», "two weeks ago".

A month or season with no year is its latest occurrence, unless the text speaks of plans.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from memory.language.lexemes import lemma
from memory.language.text import words


class Period(NamedTuple):
    first: date
    last: date


def _numbered(*groups: str, start: int = 1) -> dict[str, int]:
    return {word: number for number, group in enumerate(groups, start) for word in group.split()}


MONTHS = _numbered(
    "january jan январь", "february feb февраль", "march март", "april apr апрель",
    "may май майский", "june jun июнь", "july jul июль", "august aug август",
    "september sep sept сентябрь", "october oct октябрь", "november nov ноябрь",
    "december dec декабрь",
)  # fmt: skip
SEASONS = {  # By their first month.
    "spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12,
    "весна": 3, "весной": 3, "лето": 6, "летом": 6,
    "осень": 9, "осенью": 9, "зима": 12, "зимой": 12,
}  # fmt: skip
COUNTS = _numbered(
    "a an one один", "two couple два пара пар", "three few several три несколько", "four четыре",
    "five пять", "six шесть", "seven семь", "eight восемь", "nine девять", "ten десять",
)  # fmt: skip
DAYS_IN = {
    "day": 1, "день": 1, "week": 7, "weekend": 7, "неделя": 7, "выходной": 7,
    "month": 30, "месяц": 30, "полгода": 182, "year": 365, "год": 365,
}  # fmt: skip
STEPS = {
    "позапрошлый": -2, "last": -1, "past": -1, "previous": -1, "прошлый": -1, "прошлое": -1,
    "минувший": -1, "this": 0, "этот": 0, "это": 0, "нынешний": 0, "next": 1, "следующий": 1,
}  # fmt: skip
DAYS_BACK = {"today": 0, "сегодня": 0, "yesterday": 1, "вчера": 1, "позавчера": 2}
# English words that are a month or a season only after a word such as "in" or "last".
AMBIGUOUS = {"may", "march", "fall", "spring", "jan", "jun"}
PLANS = re.compile(
    r"\b(will|ll|want|going|planning|need|would|book|хочу|хотим|хочется|буд(у|ет|ем|ут)|нуж\w+"
    r"|планиру\w+|собира[юе]\w+|(по)?(еду|едем|лечу|летим))\b",
    re.IGNORECASE,
)
MEMORIES = re.compile(r"\b(did|was|were|had|был[аио]?|говорила?)\b", re.IGNORECASE)

_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_SEASON = f"(?P<season>{'|'.join(SEASONS)})"
_UNIT = f"(?P<unit>{'|'.join(DAYS_IN)})s?"
_STEP = f"(?P<step>{'|'.join(STEPS)})"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th| го)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_OF_YEAR = f"(?: (?:of |в )?(?:{_YEAR}|(?P<year_step>{'|'.join(STEPS)}) (?:year|год)))?"
_ANCHORS = {"year", "year_step", "step"}  # The parts of a phrase that settle its year.
_LEAD = "(?P<lead>in|during|of|early|late|mid|since|the)"


def period_in(text: str, today: date) -> Period | None:
    """The period of the most exact time phrase in a text."""
    plain = " ".join(lemma(word) for word in words(text))
    ahead = PLANS.search(text) and not MEMORIES.search(text)
    for pattern, read in _PHRASES:
        for match in pattern.finditer(plain):
            parts = {name: part for name, part in match.groupdict().items() if part}
            with suppress(ValueError, OverflowError):  # 31 February is no date.
                period = read(parts, today)
                if period and ahead and period.last < today and _ANCHORS.isdisjoint(parts):
                    period = read(parts | {"year": str(period.last.year + 1)}, today)
                if period:
                    return period
    return None


def _months(year: int, month: int, count: int) -> Period:
    def start(months: int) -> date:
        return date(months // 12, months % 12 + 1, 1)

    first = year * 12 + month - 1
    return Period(start(first), start(first + count) - timedelta(1))


def _stated_year(parts: dict[str, str], today: date) -> int | None:
    if "year_step" in parts:
        return today.year + STEPS[parts["year_step"]]
    return int(parts["year"]) if "year" in parts else None


def _day(parts: dict[str, str], today: date) -> Period:
    month, day = MONTHS.get(parts["month"]) or int(parts["month"]), int(parts["day"])
    year = _stated_year(parts, today) or today.year - ((month, day) > (today.month, today.day))
    return Period(date(year, month, day), date(year, month, day))


def _month_or_season(parts: dict[str, str], today: date) -> Period | None:
    name = parts.get("month") or parts["season"]
    if name in AMBIGUOUS and len(parts) == 1:
        return None
    month, length = (MONTHS[name], 1) if name in MONTHS else (SEASONS[name], 3)
    if year := _stated_year(parts, today):
        # Most of "winter 2025" lies in 2025, so it begins the December before.
        return _months(year - (month + length > 13), month, length)
    latest = today.year - (month > today.month)
    under_way = _months(latest, month, length).last >= today
    step = STEPS.get(parts.get("step", ""))
    if step is None or (step == 0 and under_way):
        return _months(latest, month, length)
    if step == 0:
        return _months(today.year, month, length)
    return _months(latest + (step if under_way or step > 0 else step + 1), month, length)


def _calendar_unit(parts: dict[str, str], today: date) -> Period:
    step, days = STEPS[parts["step"]], DAYS_IN[parts["unit"]]
    if days == 365:
        return _months(today.year + step, 1, 12)
    if days >= 30:
        return _months(today.year, today.month + step * (days // 30), days // 30)
    first = today + timedelta(step * days - (today.weekday() if days == 7 else 0))
    return Period(first, first + timedelta(days - 1))


def _ago(parts: dict[str, str], today: date) -> Period:
    """People round, so "a year ago" reaches a couple of months either way."""
    count, unit = parts.get("count", "one"), DAYS_IN[parts["unit"]]
    middle = today - timedelta(unit * (COUNTS.get(count) or int(count)))
    slack = timedelta(min(unit // 2, 60))
    return Period(middle - slack, middle + slack)


def _near_day(parts: dict[str, str], today: date) -> Period:
    day = today - timedelta(DAYS_BACK[parts["near"]])
    return Period(day, day)


def _year(parts: dict[str, str], today: date) -> Period:
    return _months(int(parts["year"]), 1, 12)


_READERS: dict[str, Callable[[dict[str, str], date], Period | None]] = {
    rf"{_YEAR} (?P<month>[01]\d) (?P<day>[0-3]\d)": _day,
    rf"(?P<day>[0-3]\d) (?P<month>[01]\d) {_YEAR}": _day,
    f"{_DAY} (?:of )?{_MONTH}{_OF_YEAR}": _day,
    f"{_MONTH} {_DAY}{_OF_YEAR}": _day,
    f"(?:{_STEP} |{_LEAD} )?(?:{_MONTH}|{_SEASON}){_OF_YEAR}": _month_or_season,
    rf"(?:(?P<count>\d{{1,3}}|{'|'.join(COUNTS)}) (?:of )?)?{_UNIT} (?:ago|назад)": _ago,
    f"{_STEP} {_UNIT}": _calendar_unit,
    f"(?P<near>{'|'.join(DAYS_BACK)})": _near_day,
    rf"(?:in|during|of|в|за) {_YEAR}(?! (?:eur|usd|rub|евро|рубль|доллар))": _year,
}
_PHRASES = [(re.compile(rf"\b{phrase}\b"), read) for phrase, read in _READERS.items()]

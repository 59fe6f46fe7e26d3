"""Dates that are given by the trip's present ones: "a day later", "till the 20th", "in July"."""

from datetime import date, timedelta

from travel.agent.basic import dates
from travel.agent.basic.amounts import count
from travel.agent.basic.dates import DAY, LAST_DAY, LENGTH
from travel.agent.basic.words import regex, says

Span = tuple[date, date | None]


def read(text: str, today: date, held: Span, *, wants_end: bool = False) -> Span | None:
    """The trip's dates once the text is applied, or None if it does not revise them."""
    start, end = held
    text = regex(rf"@replaced\s+(?:\w{{1,4}} )?{DAY}(?!\s*(?:[-–.]|@month))").sub(
        "", dates.in_figures(text)
    )
    when, is_written = dates.read(text, today), dates.without(text) != text
    is_relative = says("@weekday|@later|@earlier", text)
    if when.start and not when.assumed and (is_written or not is_relative):
        is_return = (
            not when.end
            and when.start > start
            and (wants_end or says(r"@back\s+(?:\w+\s+){0,3}_", dates.without(text)))
        )
        return (start, when.start) if is_return else None
    if moved := _by_length(text, start, end) or _by_day(text, start, end):
        return moved
    if says(r"(?:\ba|one|на)? ?(?:month|месяц\w*) (?:@later|@earlier)", text):
        month = (start.month - 1 + (-1 if says("@earlier", text) else 1)) % 12 + 1
        first = dates.following(min(start.day, 28), month, 0, start - timedelta(days=40))
        return first, end and first + (end - start)
    if when.start and says("@month", text) and not says("@early|@late|@weekend|mid|серед", text):
        first = dates.following(min(start.day, 28), when.start.month, 0, today)
        nights = timedelta(days=when.nights) if when.nights else end and end - start
        return first, first + nights if nights else None
    if (wants_end or says("@longer|@shorter", text)) and not when.nights:
        bare = says(
            r"^\D{0,12}?(@count)\D{0,12}$" if wants_end else r"(?:to|до) (@count)\W*$", text
        )
        return (start, start + timedelta(days=count(bare[1]))) if bare else None
    return None


def _by_length(text: str, start: date, end: date | None) -> Span | None:
    for match in regex(LENGTH).finditer(text):
        days = timedelta(days=dates.days_in(match))
        before, after = text[: match.start()].split()[-5:], text[match.end() :].split()[:2]
        near = " ".join([*before, match[0], *after])
        if says(r"(?:\bto|\bдо) $", text[: match.start()]):  # "Cut it to 5 nights"
            return None
        if says("@later|@earlier", text) and not says("@longer|@shorter", near):
            days *= -1 if says("@earlier", text) else 1
            out, back = says("@out", " ".join(before)), says("@homeward", " ".join(before))
            if end and (
                (back and not out) or says(r"@out\s+(?:\w+ )?@same|@same\s+(?:\w+ )?@out", text)
            ):
                return start, end + days
            return start + days, end and (
                end if says("@same", text) and says("@back|@end", text) else end + days
            )
        if says("@longer|@shorter", near) and end:
            days *= -1 if says("@shorter", near) else 1
            is_early = says("@beginning", text) or (days.days > 0 and says("@earlier", text))
            return (start - days, end) if is_early else (start, end + days)
    return None


def _by_day(text: str, start: date, end: date | None) -> Span | None:
    month = start.replace(day=1)
    if says(r"@month|@child|\d[^\W\d]{1,3}\s+@position", text):
        return None
    if span := says(rf"{DAY}\s*(?:[-–]|@until)\s*{DAY}", text):
        first = dates.day_after(int(span[1]), month)
        return first, dates.day_after(int(span[2]), first)
    last, first_day = (
        says(LAST_DAY, text),
        says(rf"(?:\bс|from|\bthe|@out)\s+{DAY}|(\d\d?)(?:-?го|\s+числа)\b", text),
    )
    if first_day and not (last and last.start() <= first_day.start() < last.end()):
        first = dates.day_after(int(first_day[1] or first_day[2]), month)
        if last:
            return first, dates.day_after(int(last[1]), first)
        if (length := says(LENGTH, text)) and length["count"]:
            return first, first + timedelta(days=dates.days_in(length))
        keeps_end = end and first < end and (first_day[0].startswith("с") or says("@same", text))
        return first, end and (end if keeps_end else first + (end - start))
    # Not "at work till 5".
    is_plain = last and (len(text.split()) < 7 or says(r"the |\d[^\W\d]", last[0]))
    if last and is_plain and not says("@shorter", text):
        return start, dates.day_after(int(last[1]), start)
    if weekday := says(r"(@back\s+(?:\w+\s+){0,2}|that\s+)?(@weekday)", text):
        if weekday[1] and not weekday[1].startswith("that"):
            return start, dates.weekday_after(
                weekday[2], max(start, (end or start) - timedelta(days=4))
            )
        first = start if weekday[1] else dates.weekday_after(weekday[2], start - timedelta(days=4))
        return None if says("@next|this", text) else (first, end and first + (end - start))
    return None

"""Sums of money, and who is travelling."""

import re
from typing import Any

from memory.language import alternatives
from travel.agent.basic import words

_NUMBERS, _CURRENCIES = words.table("numbers"), words.table("currencies")
_SIGNS = {"€": "EUR", "$": "USD", "£": "GBP", "₽": "RUB", "₸": "KZT"}
_PATTERNS = {name: alternatives(listing) for name, listing in words.table("amounts").items()}

COUNT = rf"(?:(?<![\d.,])\d\d?(?![\d.,]\d|\d)|{alternatives(', '.join(_NUMBERS.values()))})"
_UNIT = alternatives(", ".join(_CURRENCIES.values())).removeprefix(r"(?<!\w)")
_CURRENCY = rf"(?:[{''.join(_SIGNS)}]|(?<![^\W\d]){_UNIT})"
MONEY_AFTER = rf"\s?{_CURRENCY}"

_THOUSAND = _PATTERNS["thousand"].removeprefix(r"(?<!\w)")
_AMOUNT = r"\d{1,3}(?:[ ,.\u00a0\u202f]\d{3}){1,3}(?!\d)|\d{1,10}(?:[.,]\d\d?)?(?!\d)"
_SUM = re.compile(
    rf"(?:{_CURRENCY}\s?)?(?<![\d.,])(?:(?P<low>{_AMOUNT})(?P<low_k>\s?{_THOUSAND})?(?:{MONEY_AFTER})?"
    rf"\s*(?:[-–—]|{_PATTERNS['range']})\s*(?:{_CURRENCY}\s?)?)?"
    rf"(?P<high>{_AMOUNT})(?P<high_k>\s?{_THOUSAND})?(?:{MONEY_AFTER})?",
    re.IGNORECASE,
)
LARGEST_SUM = 10**10
SMALLEST_BARE_SUM = 50  # Below this, a number with no currency is a day or a head count.


def count(word: str) -> int:
    if word.isdigit():
        return int(word)
    return next(n for n, names in _NUMBERS.items() if re.fullmatch(alternatives(names), word, re.I))


def budget(text: str, *, bare: bool = False) -> dict[str, Any] | None:
    """The last sum in the text. One with no currency counts only if the words call it a budget."""
    for match in reversed(list(_SUM.finditer(text))):
        high = _value(match["high"], match["high_k"])
        low = _value(match["low"], match["low_k"]) if match["low"] else None
        if low and match["high_k"] and not match["low_k"] and low * 1000 <= high:
            low *= 1000  # "100-150 thousand"
        currency = _currency(match[0])
        is_year = not currency and re.fullmatch(r"20[23]\d", match[0].strip())
        named = (bare or words.has("budget", text)) and high >= SMALLEST_BARE_SUM and not is_year
        if 0 < high < LARGEST_SUM and (currency or named):
            in_roubles = high >= 20_000 and re.search("[а-я]", text)
            return {
                "min": low if low and low <= high else None,
                "max": high,
                "currency": currency or ("RUB" if in_roubles else "EUR"),
                "per": "night" if words.has("per_night", text) else "trip",
            }
    return None


def party(text: str) -> dict[str, Any]:
    """`adults` and `children_ages`, as far as the text gives them. No ages yet is an empty list."""
    found: dict[str, Any] = {}
    child = re.search(rf"(?:({COUNT})\s+)?(?:\w+\s+)??{_PATTERNS['child']}", text, re.IGNORECASE)
    aged = re.findall(rf"({COUNT})[\s-]*(?:{_PATTERNS['year_old']})", text, re.IGNORECASE)
    if (child or aged) and not words.has("no_children", text):
        listed = re.match(_AGES, text[child.end() :], re.IGNORECASE) if child else None
        found["children_ages"] = ages(listed[0] if listed else " ".join(aged))

    adults = re.search(rf"({COUNT})\s+{_PATTERNS['adults']}", text, re.IGNORECASE)
    people = re.search(
        rf"({COUNT})\s+{_PATTERNS['people']}|{_PATTERNS['party_of']}\s+({COUNT})(?=\s*(?:$|[,.;!?]|{_PATTERNS['preposition']}))",
        text,
        re.IGNORECASE,
    )
    together = [int(size) for size in words.which("together", text)]
    if adults:
        found["adults"] = count(adults[1])
    elif size := (count(people[1] or people[2]) if people else max(together, default=0)):
        children = 0 if not people and size <= 2 else len(found.get("children_ages", []))
        found["adults"] = max(size - children, 1)
    return found


_AGES = (
    rf"[\s,:(—–-]*(?:{_PATTERNS['aged']}\s+)?{COUNT}(?:\s*(?:,|and|и|&)\s*{COUNT})*"
    rf"(?=\s*(?:$|[,.;!?)]|{_PATTERNS['years']}|{_PATTERNS['preposition']}))"
)


def ages(text: str) -> list[int]:
    return [age for age in map(count, re.findall(COUNT, text, re.IGNORECASE)) if age < 18]


def _value(digits: str, thousand: str | None) -> float:
    whole = re.sub(r"[ ,.\u00a0\u202f](?=\d{3})", "", digits)
    value = float(whole.replace(",", ".")) * (1000 if thousand else 1)
    return int(value) if value.is_integer() else value


def _currency(text: str) -> str | None:
    letters = re.sub(r"[\d.]", " ", text)
    named = [c for c, names in _CURRENCIES.items() if re.search(alternatives(names), letters, re.I)]
    return next(iter([code for sign, code in _SIGNS.items() if sign in text] + named), None)

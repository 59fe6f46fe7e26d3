"""Numbers and sums of money. A sum is read whole, or not at all."""

import re
from typing import Any

from memory.language import alternatives
from travel.agent.basic import words
from travel.agent.basic.words import regex, says

_CURRENCIES = words.table("currencies")
_SIGNS = {"CA$": "CAD", "C$": "CAD", "AU$": "AUD", "A$": "AUD", "US$": "USD", "$": "USD"}
_SIGNS |= {"€": "EUR", "£": "GBP", "₽": "RUB", "₸": "KZT", "₴": "UAH", "₺": "TRY", "₹": "INR"}

_UNIT = alternatives(", ".join(_CURRENCIES.values()))[len(r"(?<!\w)") : -len(r"(?!\w)")]
MOST_SUMS = 20  # The last so many numbers of a text are looked at.
_SIGN = "|".join(map(re.escape, _SIGNS))
# The lookahead spares trying every currency's name at each digit and space.
_CURRENCY = rf"(?:(?![\d\s])(?:{_SIGN}|(?<![^\W\d]){_UNIT}(?![^\W\d])))"
MONEY_AFTER = rf"\s?(?:in )?{_CURRENCY}"
_AMOUNT = r"\d{1,3}(?:[ ,.'’\u00a0\u202f]\d{3}){1,3}(?!\d)|\d{1,10}(?:[.,]\d\d?)?(?!\d)"
_SUM = (
    rf"(?:{_CURRENCY}\s?|(?<![\w.,:]))"
    rf"(?:(?P<low>{_AMOUNT})(?P<low_k>\s?@+thousand)?(?:{MONEY_AFTER})?"
    rf"\s*(?:[-–—]|@range)\s*(?:{_CURRENCY}\s?)?)?"
    rf"(?P<high>{_AMOUNT})(?P<high_k>\s?@+thousand(?! @to_whom))?"
    rf"(?:{MONEY_AFTER}|(?![\w:])|(?=pp|pn))"
)
LARGEST_SUM = 10**10
SMALLEST_BARE_SUM = 50  # Below this, a number with no currency is a day or a head count.
ROUBLES_FROM = {"trip": 20_000, "night": 3000}  # A bare sum this large, in Russian, is in roubles.
EUROS_UP_TO = {"trip": 9999, "night": 999}


def count(word: str) -> int:
    return int(word) if word.isdigit() else words.number_in("numbers", word)


def budget(text: str, *, bare: bool = False) -> dict[str, Any] | None:
    """The last sum in the text, unless it takes a question to know what it is."""
    found = limit(text, bare=bare)
    return found if found and found["currency"] and found["max"] else None


def limit(text: str, *, bare: bool = False, held: Any = None) -> dict[str, Any] | None:
    """Its `currency` or `max` is None if that is in doubt. `held` is the budget being corrected.

    A number with no currency counts only if the words call it a budget, or with `bare`.
    """
    text = _in_figures(words.compact(text))
    for match in list(regex(_SUM).finditer(text))[: -MOST_SUMS - 1 : -1]:
        high = _value(match["high"], match["high_k"])
        low = _value(match["low"], match["low_k"]) if match["low"] else None
        if low and match["high_k"] and not match["low_k"] and low * 1000 <= high:
            low *= 1000  # "100-150 thousand"
        before, after = text[: match.start()], text[match.end() :]
        currency = currency_in(match[0])
        is_year = re.fullmatch(r"202[6-9]", match[0].strip())
        named = (bare or words.has("budget", text)) and high >= SMALLEST_BARE_SUM and not is_year
        if not (0 < high < LARGEST_SUM and (currency or named)) or says(
            r"@replaced\s*$", before[-40:]
        ):
            continue
        per = (
            "night"
            if words.has("per_night", text) or says(r"^\s*/\s*(?:n|ноч|сут)", after)
            else "trip"
        )
        if held and 1 / 3 < high / held["max"] < 3 and not words.has("per_trip", text):
            per = "night" if held["per"] == "night" else per
        if not currency and not says(r"^\s?@other_money", after):
            currency = _likely_currency(high, per, text, held)
        is_floor = not low and (
            says(r"@at_least\s*$", before)
            or (says(r"@over\s*$", before) and not words.has("not|nothing", before))
        )
        return {
            "min": low if low and low <= high else None,
            "max": None if is_floor else high,
            "currency": currency,
            "per": per,
        }
    return None


def _likely_currency(amount: float, per: str, text: str, held: Any) -> str | None:
    if held and 1 / 5 < amount / held["max"] < 5:
        return str(held["currency"])
    if amount >= ROUBLES_FROM[per] and re.search("[а-я]", text):
        return "RUB"
    return "EUR" if amount <= EUROS_UP_TO[per] else None


def _in_figures(text: str) -> str:
    """«Тыщ 80», "two grand" and «1 миллион 200 тысяч» become plain numbers."""

    def added(match: re.Match[str]) -> str:
        total = 0
        for word in regex("@number|@hundred").findall(match[0]):
            total = max(total, 1) * 100 if says("@hundred", word) else total + count(word)
        return f" {total} "

    spelt, alone = (
        r"((?:(?:@number|@hundred)[\s-]*(?:(?<=hundred )and )?){1,6}+)",
        r"(?<![\d\s])\s*\b(?=\w{3})",
    )
    steps: list[tuple[str, Any]] = [
        (rf"\((?:in |в )?({_CURRENCY})\)", r"\1"),
        ("@one_and_a_half", "1.5"),
        ("@half_a_million", "500000"),
        (r"(\d+)\s?@+hundred", r"\g<1>00"),
        (
            rf"{spelt}(?=(?=\w{{3}})(?:@thousand|@million|{_CURRENCY})|@and_a_half)"
            rf"|(?=\w+ hundred){spelt}",
            added,
        ),
        (r"(\d+) +@and_a_half", r"\1.5"),
        (rf"{alone}@thousand\s+(?:до\s+)?{spelt}", lambda m: f"{added(m)}тыс "),
        (rf"{alone}@thousand\s+(?:до\s+)?(\d+(?:\s*[-–]\s*\d+)?)(?![.,]?\d)", r" \1 тыс"),
        (rf"{alone}(@thousand|@million)", r" 1 \1"),
        (
            rf"({_AMOUNT})\s*@+million(?:\s+(\d{{1,3}})\s*@+thousand)?",
            lambda m: str(round(_value(m[1], None) * 10**6 + int(m[2] or 0) * 1000)),
        ),
        (r"(\d+)\s*@+thousand\s+([1-9]\d\d)(?!\d)", r"\1\2"),
    ]
    for template, figures in steps:
        text = regex(template).sub(figures, text)
    return text.replace("  ", " ")


def _value(digits: str, thousand: str | None) -> float:
    whole = re.sub(r"[ ,.'’\u00a0\u202f](?=\d{3})", "", digits)
    value = round(float(whole.replace(",", ".")) * (1000 if thousand else 1), 2)
    return int(value) if value.is_integer() else value


def currency_in(text: str) -> str | None:
    letters = re.sub(r"[\d.]", " ", text)
    named = [c for c, names in _CURRENCIES.items() if re.search(alternatives(names), letters, re.I)]
    named.sort(key=lambda code: code in {"USD", "RUB"})  # "Canadian dollars"
    named += [code for sign, code in _SIGNS.items() if sign in text.upper()]
    return named[0] if named else "RUB" if re.search(r"(?i)т\.?р\b", text) else None

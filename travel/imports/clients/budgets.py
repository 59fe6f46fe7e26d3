"""Reads a cell as a budget. Its header may give the currency, the thousands or "a night"."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from travel.agent.basic import amounts

FEWEST_ROUBLES = 1000

_PER_PERSON = re.compile(r"(?i)\bpp\b|\dpp|person|each|per head|чел|каждого|\bс носа")
_PER_PERIOD = re.compile(r"(?i)year|annual|month|week|\bгод|мес|недел")
_PER_NIGHT = re.compile(r"(?i)night|ноч|сут")
_THOUSANDS = re.compile(r"(?i)тыс|thousand|\bk\b|т\.\s?р")
_ONLY_FIGURES = re.compile(r"(?i)(?:до|up to)?[\d\s.,–—-]+")
_FIGURE = re.compile(r"\d(?:[\d.,'’ ]*\d)?")
_TERM = re.compile(
    r"(?i)(?:тыс|млн|около|примерно|макс|ноч|сут|поездк"
    r"|about|around|under|max|thousand|night|trip|per)\w*"
)
_WORD = re.compile(r"[^\W\d]{3,}")


class NoCurrency(ValidationError):
    pass


def read(cell: str, header: str, currency: str) -> dict[str, Any]:
    """`currency` holds if neither the cell nor the header names one."""
    if _PER_PERSON.search(f"{cell} {header}"):
        raise ValidationError(_("A budget is for the whole party, not for one person."))
    if _PER_PERIOD.search(f"{cell} {header}"):
        raise ValidationError(_("A budget is for a trip or for a night."))
    own = amounts.currency_in(cell)
    text = f"{cell} тыс" if _ONLY_FIGURES.fullmatch(cell) and _THOUSANDS.search(header) else cell
    found = amounts.limit(text if own else f"{text} EUR", bare=True)  # The true one is set below.
    if not (found and found["max"]) or len(_FIGURE.findall(cell)) > (2 if found["min"] else 1):
        raise ValidationError(_("It is not one sum, or one range."))
    if not (named := own or amounts.currency_in(header) or currency):
        raise NoCurrency(_("Its currency is not given."))
    if not own and _WORD.search(_TERM.sub("", cell)):  # It may be a currency that we do not know.
        raise ValidationError(_("It is not one sum, or one range."))
    if named == "RUB" and found["max"] < FEWEST_ROUBLES:
        raise ValidationError(_("It is too small to be in roubles. It may be in thousands."))
    return found | {"currency": named} | ({"per": "night"} if _PER_NIGHT.search(header) else {})

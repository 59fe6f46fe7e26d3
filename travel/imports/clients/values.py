"""Reads one cell as the values of a fact. A cell is read whole, or refused with the cause."""

import re
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from memory import vocabulary
from memory.language import language_of
from memory.vocabulary import Choice, Flag, Key, Prose
from travel.agent.basic import amounts
from travel.agent.kinds import Budget, City, Country, Stars
from travel.imports.clients.words import lists, phrases, roots
from travel.reference import countries, places

_PER_PERSON = re.compile(r"(?i)\bpp\b|\dpp|person|each|per head|чел|каждого|\bс носа")
FEWEST_ROUBLES = 1000


class NoCurrency(ValidationError):
    pass


def is_blank(cell: str) -> bool:
    return not re.search(r"[^\W_]", cell) or _is(cell, "blank")


def read(key: Key, cell: str, *, header: str = "", currency: str = "") -> list[Any]:
    """`header` and `currency` say how to read a bare sum."""
    kind = key.kind
    if isinstance(kind, Flag) and (_is(cell, "yes") or _is(cell, "no")):
        return [_is(cell, "yes")]
    if is_blank(cell):
        return []
    found: list[Any]
    if isinstance(kind, Choice | Flag):
        found = [_choice(key.name, part) for part in _parts(cell, key)]
    elif isinstance(kind, Budget):
        found = [_budget(cell, header, currency)]
    elif isinstance(kind, City):
        found = [_city(cell)]
    elif isinstance(kind, Country):
        found = [_country(part) for part in _parts(cell, key)]
    elif isinstance(kind, Stars):
        lowest = re.fullmatch(r"(?i)(?:от |from |min\w* )?([1-5])(?: ?[-–] ?[1-5])?[^\d,.]*", cell)
        found = [lowest[1] if lowest else cell]
    elif key.many and not isinstance(kind, Prose):
        found = [part for part in re.split(r"\s*[;,\n]\s*", cell) if not is_blank(part)]
    else:
        found = [cell]
    return [kind.clean(each) for each in found]


def board(cell: str) -> str:
    """In Russian one word heads both a diet and a hotel's meal plan."""
    listed = lists()["boards"]
    return next((name for name in listed if roots(cell) in map(roots, phrases(listed[name]))), "")


def _is(cell: str, listed: str) -> bool:
    return cell.casefold().strip(" .!") in phrases(lists()[listed])


def _parts(cell: str, key: Key) -> list[str]:
    if not key.many or countries.find(cell):  # "Bosnia and Herzegovina"
        return [cell]
    return [part for part in re.split(r"\s*(?:[;,/+&\n]|\band\b|\bи\b)\s*", cell) if part]


def _choice(key: str, cell: str) -> Any:
    """Every word must belong to one choice, so that "not vegan" and "vegan wife" are none."""
    filler = roots(lists()["value_filler"])
    said = roots(cell) - filler
    named = {value for value, known in _wordings(key) if said and said == known - filler}
    if len(named) != 1:
        raise ValidationError(_("It is not clearly one of our choices."))
    return named.pop()


@cache
def _wordings(key: str) -> list[tuple[Any, frozenset[str]]]:
    kind = vocabulary.lookup(key).kind
    if isinstance(kind, Flag):
        labels = [(True, kind.yes), (False, kind.no)]
        return [
            (value, roots(e)) for value, label in labels for e in vocabulary.translations(label)
        ]
    assert isinstance(kind, Choice)
    return [
        (value, roots(wording))
        for value, label in kind.labels.items()
        for wording in [
            value,
            *vocabulary.translations(label),
            *kind.phrases(value),
            *phrases(lists()["values"].get(value, "")),
        ]
    ]


def _country(cell: str) -> str:
    """A "UK resident" is no citizen."""
    text = re.sub(r"(?i)\b(?:passport|citizen\w*|national|паспорт|граждан\w+)\b", "", cell).strip()
    named = [
        each.country for each in countries.mentions(text) if each.end - each.start == len(text)
    ]
    if code := countries.find(text) or next(iter(named), ""):
        return code
    raise ValidationError(_("It is not clearly one of our choices."))


def _budget(cell: str, header: str, currency: str) -> dict[str, Any]:
    if _PER_PERSON.search(f"{cell} {header}"):
        raise ValidationError(_("A budget is for the whole party, not for one person."))
    if re.search(r"(?i)year|annual|month|week|\bгод|мес|недел", f"{cell} {header}"):
        raise ValidationError(_("A budget is for a trip or for a night."))
    text = cell
    if re.fullmatch(r"(?i)(?:до|up to)?[\d\s.,–—-]+", cell) and re.search(
        r"(?i)тыс|thousand|\bk\b|т\.\s?р", header
    ):
        text += " тыс"
    named = amounts.currency_in(cell) or amounts.currency_in(header) or currency
    found = amounts.limit(text if amounts.currency_in(cell) else f"{text} EUR", bare=True)
    figures = re.findall(r"\d(?:[\d.,'’ ]*\d)?", cell)
    if not (found and found["max"]) or len(figures) > (2 if found["min"] else 1):
        raise ValidationError(_("It is not one sum, or one range."))
    if not named:
        raise NoCurrency(_("Its currency is not given."))
    if not amounts.currency_in(cell) and re.search(r"(?i)[^\W\d]{3,}", _without_terms(cell)):
        raise ValidationError(_("It is not one sum, or one range."))
    if named == "RUB" and found["max"] < FEWEST_ROUBLES:
        raise ValidationError(_("It is too small to be in roubles. It may be in thousands."))
    is_nightly = re.search(r"(?i)night|ноч|сут", header)
    return found | {"currency": named} | ({"per": "night"} if is_nightly else {})


def _without_terms(cell: str) -> str:
    """What is left beside a bare sum may be a currency that we do not know."""
    terms = (
        r"тыс|млн|около|примерно|макс|ноч|сут|поездк|about|around|under|max|thousand|night|trip|per"
    )
    return re.sub(rf"(?i)(?:{terms})\w*", "", cell)


def _city(cell: str) -> str:
    """A place that we know is given its usual name. Any other stays as it was typed."""
    text = re.sub(r"(?i)^(?:г\.|гор\.|г |город )\s*", "", cell)
    mentions = places.mentions(text) or places.mentions(text.title())
    if len({each.place.code for each in mentions}) > 1:
        raise ValidationError(_("It names more than one city."))
    if mentions and (mentions[0].start, mentions[0].end) == (0, len(text)):
        return mentions[0].place.label(language_of(text))
    return text

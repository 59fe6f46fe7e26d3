"""Reads one cell as the values of a fact. A cell is read whole, or refused with the cause."""

import re
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from memory import vocabulary
from memory.language import language_of
from memory.vocabulary import Choice, Flag, Key, Prose
from travel.agent.kinds import Budget, City, Country, Stars
from travel.imports.clients import budgets
from travel.imports.clients.words import lists, phrases, roots
from travel.reference import countries, places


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
        found = [budgets.read(cell, header, currency)]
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


def _city(cell: str) -> str:
    """A place that we know is given its usual name. Any other stays as it was typed."""
    text = re.sub(r"(?i)^(?:г\.|гор\.|г |город )\s*", "", cell)
    mentions = places.mentions(text) or places.mentions(text.title())
    if len({each.place.code for each in mentions}) > 1:
        raise ValidationError(_("It names more than one city."))
    if mentions and (mentions[0].start, mentions[0].end) == (0, len(text)):
        return mentions[0].place.label(language_of(text))
    return text

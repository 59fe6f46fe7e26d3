"""Countries by name, nickname or demonym, in Russian and English."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from babel import Locale
from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from travel.reference.names import ORDINARY, Names
from travel.reference.tables import DATA, items, rows

SCHENGEN = frozenset(
    "AT BE BG CH CZ DE DK EE ES FI FR GR HR HU IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK".split()  # noqa: SIM905
)

# Codes that the locale data gives to things that issue no passport.
_NOT_COUNTRIES = {"EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"}
_ORDINARY_WORDS = {"Chad", "Jersey", "Jordan", "Reunion", "Réunion", "Того", "Чад", "Мали", "Чили"}


@dataclass(frozen=True)
class Mention:
    country: str
    start: int
    end: int
    demonym: bool  # "Russian" may be a language or a cuisine; "Russia" is always the country.


@cache
def codes() -> frozenset[str]:
    return frozenset(filter(str.isalpha, Locale("en").territories)) - _NOT_COUNTRIES


def label(code: str, language: str | None = None) -> str:
    return Locale((language or get_language() or "en")[:2]).territories.get(code, code)


def find(text: str) -> str | None:
    """The ISO 3166 alpha-2 code of the country that the whole text names, if it names one."""
    text = text.strip()
    if text.upper() in codes():
        return text.upper()
    named = _names().get(text)
    return named[0] if named else None


def resolve(text: str) -> str:
    """Like `find`, but it also reads a phrase: «российский паспорт», "I'm British"."""
    if code := find(text):
        return code
    named = {mention.country for mention in mentions(text)}
    if len(named) != 1:
        raise ValidationError(_("Which country do you mean by “%s”?") % text.strip()[:60])
    return named.pop()


def mentions(text: str) -> list[Mention]:
    return [
        Mention(code, start, end, demonym)
        for (code, demonym), start, end in _names().find(text)
        if text[start:end] != "us"
    ]


@cache
def _names() -> Names[tuple[str, bool]]:
    return Names(_entries())


def _entries() -> Iterator[tuple[str, tuple[str, bool]]]:
    for row in rows(DATA / "countries.csv"):
        yield from ((name, (row["code"], False)) for name in items(row["also"]))
        yield from ((name, (row["code"], True)) for name in items(row["demonyms"]))
    for code in sorted(codes()):
        for language in ("en", "ru"):
            name = label(code, language).partition(" (")[0]
            yield (ORDINARY + name if name in _ORDINARY_WORDS else name), (code, False)

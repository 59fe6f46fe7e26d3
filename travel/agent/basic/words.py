"""Matches text against the word lists in `en.yaml` and `ru.yaml`, in any grammatical form."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from django.utils.translation import get_language

from memory.language import alternatives, morphology, root, sentences, words
from travel.agent.basic import spelling

LANGUAGES: dict[str, dict[str, Any]] = {
    code: yaml.load(Path(__file__).with_name(f"{code}.yaml").read_text("utf-8"), yaml.CSafeLoader)
    for code in ("en", "ru")
}


TABLES = ["month", "weekday", "number", "ordinal"]
START = "^"  # In a list, it ties a phrase to the beginning of the text.


def say(name: str, /, **values: Any) -> str:
    return LANGUAGES[(get_language() or "en")[:2]]["replies"][name].format(**values)


def verbatim(text: str) -> str:
    """Someone's own words, as one line of a reply in which none of them becomes markup."""
    return re.sub(r"[<*_`\\]|(?<=\])[(:]", r"\\\g<0>", " ".join(text.split()))


def compact(text: str) -> str:
    """Without long gaps and endless words, which mean nothing and make patterns backtrack."""
    return re.sub(r"(?<=\S{60})\S+|(?<=\s\s)\s+", "", text)


@cache
def table(name: str) -> dict[Any, str]:
    """A table of lists, such as the months, with the words of both languages in each row."""
    rows = defaultdict(list)
    for language in LANGUAGES.values():
        for key, listing in language.get(name, {}).items():
            rows[key].append(listing)
    return {key: ", ".join(listings) for key, listings in rows.items()}


def find(name: str, text: str) -> int | None:
    """The position of the first word in `text` that begins one of a list's phrases."""
    said, phrases = _spellings(text), _lists()[name]
    if phrases.keys().isdisjoint(_every_spelling(text)):
        return None
    for start, first in enumerate(said):
        for phrase in (each for form in first for each in phrases.get(form, [])):
            here = said[start : start + len(phrase)]
            if len(here) == len(phrase) and all(map(set.__contains__, here, phrase)):
                return start
    return None


@cache
def regex(template: str) -> re.Pattern[str]:
    """In the template, `@nights` is that entry of `patterns`, and `@count` a small number.

    `@+nights` may also be written on to what comes before it, as in "3nts".
    """
    listings = table("patterns") | {name: ", ".join(table(name + "s").values()) for name in TABLES}

    def expand(name: re.Match[str]) -> str:
        if name[2] == "count":
            return rf"(?:(?<![\d.,])\d\d?(?![\d.,]\d|\d)|{alternatives(listings['number'])})"
        whole = alternatives(listings[name[2]])
        return whole.replace(r"(?<!\w)", r"(?<![^\W\d])", 1) if name[1] else whole

    return re.compile(re.sub(r"@(\+?)([a-z_]+)", expand, template), re.IGNORECASE)


def says(template: str, text: str) -> re.Match[str] | None:
    return regex(template).search(text)


def corrected(template: str, text: str) -> re.Match[str] | None:
    """The first match that is not taken back, as in "3 adults, no wait, 4 adults"."""
    found = list(regex(template).finditer(text))
    while found[1:] and says("@correction", text[found[0].end() : found[1].start()]):
        del found[0]
    return found[0] if found else None


def number_in(name: str, word: str) -> int:
    """Of a word in one of the `TABLES`."""
    rows = table(name).items()
    return next(n for n, names in rows if re.fullmatch(alternatives(names), word, re.IGNORECASE))


def has(names: str, text: str) -> bool:
    """Whether the text has a phrase of a list, or of any of several: `has("noise|quiet", …)`."""
    return any(find(name, text) is not None for name in names.split("|"))


def which(group: str, text: str) -> list[str]:
    """The lists of a group that the text mentions: `which("diet", …)` may give ["vegan"]."""
    names = [name for name in _lists() if name.startswith(f"{group}.") and has(name, text)]
    return [name.removeprefix(f"{group}.") for name in names]


def negated(name: str, text: str) -> bool:
    """Whether a "not" comes shortly before the phrase, or right after it («завтрак не нужен»)."""
    start, said = find(name, text) or 0, [word for word, _ in _forms(text)]
    after = " ".join(said[start + 1 :])
    return has("not", " ".join(said[max(start - 6, 0) : start])) or has("not_after", after)


def wanted(group: str, text: str) -> list[str]:
    """Like `which`, less what is negated: "the window, not the aisle"."""
    return [name for name in which(group, text) if not negated(f"{group}.{name}", text)]


def after_command(text: str) -> str:
    """What follows "remember that" or «забудь про», up to the end of its sentence."""
    command = re.compile(
        rf"{alternatives(table('introductions')['command'])}[\s,:]*(?:что\s+)?", re.I
    )
    found = (match for sentence in sentences(text) if (match := command.search(sentence)))
    return next((match.string[match.end() :].strip(" .!?") for match in found), "")


@cache
def _lists() -> dict[str, dict[str, list[list[str]]]]:
    """Each list's phrases, filed under their first word."""
    lists: dict[str, dict[str, list[list[str]]]] = defaultdict(dict)
    for name, listing in table("words").items():
        for phrase in filter(None, map(_pattern, listing.split(","))):
            lists[name].setdefault(phrase[0], []).append(phrase)
    return dict(lists)


def _pattern(phrase: str) -> list[str]:
    return [each if re.search(r"[=*^]", each) else root(each) for each in phrase.split()]


@lru_cache(maxsize=256)
def _spellings(text: str) -> list[set[str]]:
    """For each word, the ways in which a list may name it: its root, `=word` or `beginning*`."""
    return [
        {stem, f"={word}", *(f"{word[:end]}*" for end in range(min(len(word), 30) + 1))}
        for word, stem in _forms(text)
    ]


@lru_cache(maxsize=256)
def _every_spelling(text: str) -> set[str]:
    return set().union(*_spellings(text))


_CONTRACTIONS = {
    r"\b(?:can'?t|cannot)\b": "can not",
    r"\bwon'?t\b": "will not",
    r"\b(do|does|did|is|was|are|were|have|has|could|would)n'?t\b": r"\1 not",
    r"\bi'?m\b": "i am",
    r"\b(she|he|wife|husband|son|daughter|mum|dad|partner)'s\b": r"\1 is",
    r"\b(s?he)s\b": r"\1 is",
    r"\bive\b": "i have",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'d\b": " would",
    r"'ll\b": " will",
}


@lru_cache(maxsize=256)
def _forms(text: str) -> list[tuple[str, str]]:
    text = text.casefold().replace("’", "'")
    for short, full in _CONTRACTIONS.items():
        text = re.sub(short, full, text)
    return [(word, root(word)) for word in [START, *map(as_meant, words(text))]]


@lru_cache(maxsize=10_000)
def as_meant(word: str) -> str:
    """A word of the lists, if this one misspells it: "vegitarian", «помниш»."""
    return spelling.mended(word, _is_listed)


def _is_listed(word: str) -> bool:
    plain, beginnings, listed_roots = _listed()
    if word in plain or word.startswith(beginnings):
        return True
    return (word.isascii() or morphology().word_is_known(word)) and root(word) in listed_roots


@cache
def _listed() -> tuple[set[str], tuple[str, ...], set[str]]:
    """The lists' whole words, their long beginnings, and their roots."""
    named = {word for each in _lists().values() for p in each.values() for w in p for word in w}
    plain = {word[1:] for word in named if word[0] == "="}
    beginnings = tuple(word[:-1] for word in named if word[-1] == "*" and len(word) > 6)
    return plain | set(words(table("patterns")["about_me"])), beginnings, named

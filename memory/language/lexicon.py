"""The word lists in `lexicon.yaml`, and what a project adds to them in `MEMORY["LEXICON"]`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from memory.conf import options


@cache
def read(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)


_OWN = Path(__file__).with_suffix(".yaml")
LISTS = read(_OWN)


def word_set(name: str) -> frozenset[str]:
    return frozenset(LISTS[name].split())


def alternatives(listing: str) -> str:
    """A regular expression for a comma-separated list, where `*` is the rest of a word.

    A letter that is doubled inside a long word may be typed once: "pasport", «алергия».
    """
    phrases = sorted((phrase.strip() for phrase in listing.split(",")), key=len, reverse=True)
    body = "|".join(re.escape(phrase) for phrase in phrases if phrase)
    body = re.sub(r"(?<=[^\W\d])([^\W\d])\1(?=\w{3})", r"\1\1?", body)
    for plain, loose in {r"\*": r"\w*", r"\ ": r"\s+", "е": "[её]", "'": "['’]?"}.items():
        body = body.replace(plain, loose)
    return rf"(?<!\w)(?:{body})(?!\w)"


def pattern(name: str, *files: Path) -> re.Pattern[str]:
    """Matches any phrase of a comma-separated list, here, in `files` or in the project's own."""
    return _pattern(name, (_OWN, *files, *options().LEXICON))


@cache
def _pattern(name: str, files: tuple[Path, ...]) -> re.Pattern[str]:
    listings = [read(path)[name] for path in files if name in read(path)] or [LISTS[name]]
    return re.compile(alternatives(",".join(listings)), re.IGNORECASE)

"""The word lists in `lexicon.yaml`."""

import re
from pathlib import Path
from typing import Any

import yaml

LISTS: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


def word_set(name: str) -> frozenset[str]:
    return frozenset(LISTS[name].split())


def alternatives(listing: str) -> str:
    """A regular expression for a comma-separated list, where `*` is the rest of a word."""
    phrases = sorted((phrase.strip() for phrase in listing.split(",")), key=len, reverse=True)
    body = "|".join(re.escape(phrase) for phrase in phrases if phrase)
    for plain, loose in {r"\*": r"\w*", r"\ ": r"\s+", "е": "[её]", "'": "['’]?"}.items():
        body = body.replace(plain, loose)
    return rf"(?<!\w)(?:{body})(?!\w)"


def pattern(name: str) -> re.Pattern[str]:
    return re.compile(alternatives(LISTS[name]), re.IGNORECASE)

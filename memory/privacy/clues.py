"""The words by which a text would give a forgotten thing away, held as keyed hashes.

A *name* is a whole phrase, in any inflection, and is blanked wherever it stands. An *echo* is a
share of some words, in any order. It is looked for only in what was made from the forgotten words,
such as the reply to them. The hashes are stored in tombstones, so `name_key` and `roots` are part
of that format.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from django.utils.crypto import salted_hmac

from memory.language.lexemes import capitalised, is_proper_noun, name_key
from memory.language.text import ROOT_LENGTH, roots
from memory.privacy.blanking import blank, blank_at
from memory.vocabulary import Kind, Prose

SHARE_OF_WORDS = 0.6  # Of a sentence, that makes another its echo.
DISTINCTIVE = 3  # A sentence with this many content words is as good as a name.

_WORD = re.compile(r"[^\W_]+")
_key = lru_cache(maxsize=50_000)(name_key)


def keyed_hash(client_id: int, text: str) -> str:
    return salted_hmac(f"tombstone.{client_id}", text, algorithm="sha256").hexdigest()[:16]


class Clues:
    def __init__(self, client_id: int) -> None:
        self.client_id = client_id
        self.names: list[list[str]] = []
        self.echoes: list[tuple[int, list[str]]] = []  # How many of which roots.
        self.search_words: list[list[str]] = []  # The names in plain words. Never stored.
        self._hashes: dict[str, str] = {}

    def add_name(self, name: str) -> None:
        """One word with a capital is matched only with it, so that Nice is not "nice"."""
        if found := _WORD.findall(name):
            is_sure = len(found) > 1 or (not name.isascii() and is_proper_noun(found[0]))
            case = "" if is_sure else _cases(found[0])[-1]
            self.names.append([self._hash(case + _key(word)) for word in found])
            self.search_words.append(sorted(found, key=len)[-3:])

    def add_echo(self, phrase: str, share: float = 1) -> None:
        if marks := sorted(set(map(self._hash, roots(phrase)))):
            self.echoes.append((math.ceil(share * len(marks)), marks))

    def add_value(self, kind: Kind, value: Any, *quotes: str) -> None:
        """Add the clues to one value, and to the client's words for it."""
        is_prose = isinstance(kind, Prose)
        names = kind.names(value)
        for name in names:
            self.add_name(name)
        known = {name.casefold() for name in names}
        for phrase in [] if is_prose else kind.phrases(value):
            if phrase.casefold() not in known:
                self.add_echo(phrase)
                self._add_derivatives(phrase)
        for text in [value, *quotes] if is_prose else []:
            self.add_echo(text, SHARE_OF_WORDS)
            for name in capitalised(text):
                self.add_echo(name)
            if len(set(roots(text))) >= DISTINCTIVE:
                self.add_name(text)

    def stored(self) -> dict[str, Any]:
        return {"names": self.names, "echoes": self.echoes}

    def load(self, stored: dict[str, Any]) -> None:
        self.names += stored.get("names", [])
        self.echoes += stored.get("echoes", [])

    def named_at(self, text: str) -> set[int]:
        return {at for start, end in self._mentions(text) for at in range(start, end)}

    def named_in(self, text: str) -> bool:
        return any(self._mentions(text))

    def echoed_in(self, text: str) -> bool:
        marks = set(map(self._hash, roots(text))) if self.echoes else set()
        return any(len(marks.intersection(phrase)) >= need for need, phrase in self.echoes)

    def given_away_by(self, text: str) -> bool:
        return self.named_in(text) or self.echoed_in(text)

    def touched_by(self, text: str) -> bool:
        """The loosest test, for a request to forget: it shares even one word."""
        marks = set(map(self._hash, roots(text)))
        return self.named_in(text) or any(marks.intersection(phrase) for _, phrase in self.echoes)

    def blank_names(self, text: str) -> str:
        return blank_at(text, self.named_at(text))

    def blank_echoes(self, text: str) -> str:
        return self.blank_names(blank(text, self.echoed_in))

    def _add_derivatives(self, word: str) -> None:
        """A short noun is stemmed further than what is made from it: «веган», «веганское»."""
        start = word.casefold()[:ROOT_LENGTH]
        if word.isalpha() and len(start) == ROOT_LENGTH and roots(word) != [start]:
            self.echoes.append((1, [self._hash(start)]))

    def _mentions(self, text: str) -> Iterator[tuple[int, int]]:
        found = list(_WORD.finditer(text)) if self.names else []
        marks = [{self._hash(case + _key(m[0])) for case in _cases(m[0])} for m in found]
        for name in self.names:
            for at in range(len(found) - len(name) + 1):
                if all(mark in marks[at + offset] for offset, mark in enumerate(name)):
                    yield found[at].start(), found[at + len(name) - 1].end()

    def _hash(self, text: str) -> str:
        if text not in self._hashes:
            self._hashes[text] = keyed_hash(self.client_id, text)
        return self._hashes[text]


def _cases(word: str) -> list[str]:
    """The marks of the patterns that a word satisfies: any case, a capital, and all capitals."""
    return ["", "^", "^^"][: 1 + word[0].isupper() + (word[0].isupper() and word.isupper())]

"""The keys by which staff find a word among all clients: in any inflection, in either alphabet.

They are stored, as hashes, so a change here needs a migration that makes them again.
"""

import re
from functools import lru_cache

from memory.language.lexemes import LONGEST_WORD, digest, lemma, root, transliterated
from memory.language.text import stem, words

# Where the usual ways of writing a Russian name in Latin letters part: Yulia, Julia, Iuliia.
_VARIANTS = [
    (re.compile(spelling), plain)
    for spelling, plain in [
        ("zh", "j"),
        ("ts", "s"),
        ("shch|sch", "sh"),
        ("^j(?=u)|i(?=[aeou])", ""),
        ("er$", "r"),
        ("(?<=..)[aeiou]+$", ""),
    ]
]


def stored(text: str) -> list[int]:
    return sorted({key for word in words(text) for key in of_word(word)})


def of_word(word: str) -> frozenset[int]:
    return _keys(word[:LONGEST_WORD], is_latin=word.isascii())


def sought(word: str) -> frozenset[int]:
    """A word is matched by its sound only in the other alphabet, so "plan" finds no "plane"."""
    return _keys(word[:LONGEST_WORD], is_latin=not word.isascii())


@lru_cache(maxsize=50_000)
def _keys(word: str, *, is_latin: bool) -> frozenset[int]:
    keys = {root(word), stem(word)}
    if len(word) > 2 and word.isalpha():
        keys |= {f"{is_latin:d}~{_heard(form)}" for form in (word, lemma(word))}
    return frozenset(map(digest, keys))


def _heard(word: str) -> str:
    heard = transliterated(word)
    for spelling, plain in _VARIANTS:
        heard = spelling.sub(plain, heard)
    return heard

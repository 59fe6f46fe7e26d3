"""Reads a word that no dictionary has as the known word that it is one common slip away from."""

import re
from collections.abc import Callable, Iterator

from memory.embedding import token_count
from memory.language import morphology

LONGEST = 20
_ALIKE = ["aeiou", "cs", "ck", "ао", "еия", "еэ", "шщ"]  # Letters that are taken for each other.


def is_ordinary(word: str) -> bool:
    """In English, the encoder's vocabulary serves as the dictionary."""
    if not word.isascii():
        return bool(morphology().word_is_known(word))
    stems = (
        {word, word[:-1], re.sub(r"(?:ed|ing|ly|es)$", "", word)}
        if re.search("(?:ed|ing|ly|s)$", word)
        else {word}
    )
    return any(token_count(each) == 1 for each in stems)


def mended(word: str, is_known: Callable[[str], bool]) -> str:
    shortest = 6 if word.isascii() else 5  # A shorter word is one slip away from too many others.
    if not shortest <= len(word) <= LONGEST or not word.isalpha() or is_known(word):
        return word
    meant = next(filter(is_known, _without_a_slip(word)), None)
    return meant if meant and not is_ordinary(word) else word


def _without_a_slip(word: str) -> Iterator[str]:
    """A letter for a like one, two swapped, one doubled or not, or a soft sign. Not the first."""
    for at in range(1, len(word)):
        start, letter, rest = word[:at], word[at], word[at + 1 :]
        alike = "".join(group for group in _ALIKE if letter in group)
        yield from (start + other + rest for other in alike if other != letter)
        yield start + rest[:1] + letter + rest[1:]
        yield start + letter * 2 + rest
        if letter in {start[-1], "ь"}:
            yield start + rest
        elif letter in "лнтшч":
            yield f"{start}{letter}ь{rest}"

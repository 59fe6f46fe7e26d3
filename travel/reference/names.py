"""Finds known names in Russian and English text, in whatever grammatical case they stand."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from memory.language import morphology

T = TypeVar("T")

# Put before a name that is also an ordinary word: "?Nice".
ORDINARY = "?"

_WORD = re.compile(r"[^\W\d_]+")
_JOINER = re.compile(r"\.?[\s\-–'’]*")
_INSIDE_SENTENCE = re.compile(r"[\w,]\s+$")
_AFTER_PREPOSITION = re.compile(r"(?i)\b(to|in|from|for|visit|в|во|из|до|на|лучше|давай)\s+$")
_ENDS_PHRASE = re.compile(
    r"\s*($|[\d,.!?])|\s+(in|on|for|from|to|with|next|this|в|на|с|из)\b", re.IGNORECASE
)
_BEFORE_NUMBER = re.compile(r",?\s+\d")


def fold(word: str) -> str:
    """Lower case without accents, so that Málaga is Malaga and Кёльн is Кельн."""
    letters = (c if c == "й" else unicodedata.normalize("NFD", c)[0] for c in word.lower())
    return "".join(letters)


@cache
def _forms(word: str) -> frozenset[str]:
    """Every case of a word that is given in the nominative."""
    forms = {word}
    if not fold(word).isascii():
        for reading in morphology().parse(word):
            if reading.tag.case == "nomn":
                forms |= {
                    form.word
                    for form in reading.lexeme
                    if form.tag.case
                    and (form.tag.POS == "ADJF" or form.tag.number == reading.tag.number)
                }
        # The dictionary lacks many foreign names, and they decline as regular nouns do.
        if word[-1] in "бвгджзклмнпрстфхцчш" and len(word) > 3:
            forms |= {word + ending for ending in ("а", "у", "е", "ом")}
        elif word[-1] in "ая" and len(word) > 4:
            endings = ("ы", "и", "е", "у", "ой") if word[-1] == "а" else ("и", "е", "ю", "ей")
            forms |= {word[:-1] + ending for ending in endings}
    return frozenset(map(fold, forms))


@dataclass(frozen=True)
class _Name(Generic[T]):
    words: tuple[frozenset[str], ...]
    spelling: tuple[str, ...]
    value: T
    ordinary: bool

    def starts(self, words: list[str]) -> bool:
        return len(words) >= len(self.words) and all(
            word in forms for word, forms in zip(words, self.words, strict=False)
        )


class Names(Generic[T]):
    """An index from names to the things they stand for."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        self._by_first_word: dict[str, list[_Name[T]]] = defaultdict(list)
        for text, value in entries:
            words = _WORD.findall(text.lower())
            name = _Name(
                words=tuple(map(_forms, words)),
                spelling=tuple(map(fold, words)),
                value=value,
                ordinary=text.startswith(ORDINARY),
            )
            for form in name.words[0]:
                self._by_first_word[form].append(name)

    def get(self, text: str) -> T | None:
        """What the whole text names."""
        words = [fold(word) for word in _WORD.findall(text)]
        name = self._longest(words)
        return name.value if name and len(name.words) == len(words) else None

    def find(self, text: str) -> Iterator[tuple[T, int, int]]:
        """Each thing named in running text, with where its name starts and ends."""
        tokens = list(_WORD.finditer(text))
        words = [fold(token[0]) for token in tokens]
        end = 0
        for index, token in enumerate(tokens):
            if token.start() < end or words[index] not in self._by_first_word:
                continue
            stop = index + 1
            while stop < min(len(tokens), index + 5) and _JOINER.fullmatch(
                text, tokens[stop - 1].end(), tokens[stop].start()
            ):
                stop += 1
            if name := self._longest(words[index:stop]):
                span = token.start(), tokens[index + len(name.words) - 1].end()
                if not name.ordinary or _reads_as_name(text, *span):
                    end = span[1]
                    yield name.value, *span

    def _longest(self, words: list[str]) -> _Name[T] | None:
        """Between equally long names, an exact spelling beats another name's case form."""
        candidates = self._by_first_word.get(words[0], []) if words else []
        return max(
            (name for name in candidates if name.starts(words)),
            key=lambda name: (len(name.words), name.spelling == tuple(words[: len(name.words)])),
            default=None,
        )


def _reads_as_name(text: str, start: int, end: int) -> bool:
    """Tells "to Nice in May" from "Nice hotel" and "to split the bill"."""
    before, after = text[max(0, start - 12) : start], text[end:]
    if text[start].isupper():
        return bool(_INSIDE_SENTENCE.search(before) or _BEFORE_NUMBER.match(after))
    return bool(_AFTER_PREPOSITION.search(before) and _ENDS_PHRASE.match(after))

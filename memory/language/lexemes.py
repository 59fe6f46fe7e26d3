"""The lexical half of search: the terms of a text, and BM25 over them.

A term is stored as a 32-bit hash, so an index holds no words and NumPy can compare terms in bulk.
"""

import re
import unicodedata
import zlib
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from pymorphy3 import MorphAnalyzer

from memory.language.text import stem, words

STOP_WORDS = frozenset(Path(__file__).with_name("stop_words.txt").read_text("utf-8").split())
LONGEST_WORD = 40
QUERY_CHARACTERS = 4000
QUERY_WORDS = 32

# BM25's usual constants: how soon repeats stop counting, and what a long text pays for it.
SATURATION = 1.2
LENGTH_PENALTY = 0.75

_RUSSIAN = re.compile(r"[а-я]+")
_LETTERS = zip("абвгдежзийклмнопрстуфхцыэюяwyq", "abvgdejziiklmnoprstufhsieuavik", strict=True)
_CLUSTERS = {"ч": "ch", "ш": "sh", "щ": "sh", "x": "ks", "ъ": "", "ь": ""}
_LATIN = {ord(letter): latin for letter, latin in [*_LETTERS, *_CLUSTERS.items()]}
_SPELLINGS = [
    (re.compile(spelling), heard)
    for spelling, heard in [
        ("c(?=[ei])", "s"),
        ("c(?!h)", "k"),
        ("ph", "f"),
        ("kh", "h"),
        ("th", "t"),
        (r"(.)\1", r"\1"),
    ]
]


@cache
def morphology() -> MorphAnalyzer:
    return MorphAnalyzer()


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    """The dictionary form of a Russian word. A stemmer alone parts «дети» from «ребёнок»."""
    if len(word) > LONGEST_WORD or not _RUSSIAN.fullmatch(word):
        return word
    return morphology().parse(word)[0].normal_form.replace("ё", "е")


def root(word: str) -> str:
    return stem(lemma(word))


def name_key(name: str) -> str:
    """The same for every case of a name: «Москва», «в Москве»; "Café", "cafe"."""
    lemmas = map(lemma, words(unicodedata.normalize("NFC", name)))
    # The dictionary guesses the endings of foreign names, and not always in the same way.
    return " ".join(_unaccented(re.sub(r"(?<=...)[аеиоуыьюя]+$", "", word)) for word in lemmas)


def _unaccented(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def capitalised(text: str) -> list[str]:
    """The words that have a capital in the middle of a sentence, which are probably names."""
    return re.findall(r"(?<=[\w,] )[A-ZА-ЯЁ]\w+", text[:QUERY_CHARACTERS])


def is_given_name(word: str) -> bool:
    return any("Name" in each.tag for each in morphology().parse(word))


def is_proper_noun(word: str) -> bool:
    """Whether a Russian word is most likely a name, even in lower case."""
    return bool({"Name", "Surn", "Geox"} & morphology().parse(word)[0].tag.grammemes)


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if lemma(word) not in STOP_WORDS]


def digest(term: str) -> int:
    return zlib.crc32(term.encode()) - 2**31


def transliterated(word: str) -> str:
    """A lower-case word as it sounds, in Latin letters: «Прага» and "Praga" come out the same.

    The index stores hashes of its output, so any change to it needs a new version of the index.
    """
    latin = _unaccented(word.translate(_LATIN))
    for spelling, heard in _SPELLINGS:
        latin = spelling.sub(heard, latin)
    return latin


def sound(word: str) -> str:
    """The start of a transliterated word, which is the same in every grammatical case."""
    return transliterated(word)[:5] if word.isalpha() else word


@lru_cache(maxsize=50_000)
def terms_of(word: str) -> tuple[int, int]:
    """Two terms for each word, so that a near miss still earns half."""
    return digest(root(word)), digest(f"~{sound(root(word))}")


def terms(text: str) -> list[int]:
    return [term for word in content_words(text) for term in terms_of(word)]


def query_terms(text: str) -> list[int]:
    """The terms of a query's first distinct words, in pairs."""
    pairs = list(dict.fromkeys(map(terms_of, content_words(text[:QUERY_CHARACTERS]))))
    return [term for pair in pairs[:QUERY_WORDS] for term in pair]


def rarity(frequency: np.ndarray, total: int) -> np.ndarray:
    """The inverse document frequency of terms found in `frequency` texts out of `total`."""
    return np.log1p((total - frequency + 0.5) / (frequency + 0.5))


def bm25(counts: np.ndarray, lengths: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
    """Score texts from `counts[term, text]`. Terms weigh by their rarity among these texts."""
    if weights is None:
        weights = rarity(np.count_nonzero(counts, axis=1), len(lengths))
    relative = lengths / max(lengths.mean(), 1)
    damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * relative)
    return weights @ (counts * (SATURATION + 1) / (counts + damping))

"""Words, stems and sentences of Russian and English text."""

import re
import threading

import Stemmer

from memory.language.lexicon import word_set

ROOT_LENGTH = 5

_WORD = re.compile(r"[^\W_]+")
_CYRILLIC = re.compile(r"[а-яё]", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n+")
_THOUSANDS = re.compile(r"(?<=\d)[ ,.\u00a0\u202f](?=\d{3}(?!\d))")
_FILLER = word_set("filler")
_PLEASANTRIES = word_set("pleasantries")

# Splitting on it keeps the breaks, as every second item.
CLAUSE_BREAK = re.compile(
    r"((?:(?<![.,;!?…])[.,;!?…]++(?:\s+|$)|(?<!\s)(?:[^\S\n]*+\n\s*|\s++(?=(?:and|but|и|а|но)\s)))"
    r"(?:(?:and|but|и|а|но)\s+)?)"
)


class _Stemmers(threading.local):
    """Snowball stemmers keep state, so each thread has its own."""

    def __init__(self) -> None:
        self.russian = Stemmer.Stemmer("russian")
        self.english = Stemmer.Stemmer("english")


_stemmers = _Stemmers()


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("ё", "е"))


def stem(word: str) -> str:
    stemmer = _stemmers.russian if _CYRILLIC.search(word) else _stemmers.english
    return stemmer.stemWord(word)


def stems(text: str) -> list[str]:
    return [stem(word) for word in words(text)]


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def language_of(text: str, default: str = "en") -> str:
    """Russian or English. Names, codes and borrowed terms say little, so doubt keeps `default`."""
    found = [word for word in _WORD.findall(text) if word.isalpha() and word.lower() != "ok"]
    russian = sum(bool(_CYRILLIC.search(word)) for word in found)
    latin = [word for word in found if word.isascii()]
    plain = sum(word.lower() in _FILLER or word.lower() in _PLEASANTRIES for word in latin)
    english = max(plain, sum(map(str.islower, latin)))
    if russian and russian >= english:
        return "ru"
    return "en" if english > 3 * russian and (plain or len(latin) > 1) else default


def roots(text: str) -> list[str]:
    """Coarser than stems: «веганка» meets «веганский», and «Артём» meets «Артёма»."""
    found = [word for word in words(_THOUSANDS.sub("", text)) if word not in _FILLER]
    return [word if word.isdigit() else stem(stem(word))[:ROOT_LENGTH] for word in found]


def overlap(one: str, other: str) -> float:
    """The share of the shorter text's roots that the longer has too."""
    shorter, longer = sorted([set(roots(one)), set(roots(other))], key=len)
    return len(shorter & longer) / len(shorter) if shorter else 0


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in CLAUSE_BREAK.split(text)[::2] if clause.strip()]


def is_small_talk(text: str) -> bool:
    return all(word in _PLEASANTRIES or word in _FILLER for word in words(text))


def storable(text: str) -> str:
    """Without the NUL bytes and half surrogates that PostgreSQL refuses."""
    return text.replace("\0", "").encode(errors="ignore").decode()

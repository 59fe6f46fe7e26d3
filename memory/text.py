"""Words, stems and sentences of Russian and English text."""

import re
import threading

import Stemmer

_WORD = re.compile(r"[^\W_]+")
_CYRILLIC = re.compile(r"[а-яё]", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n+")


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
    """Russian or English. Names and codes say little, so lower-case words count most."""
    found = [word for word in _WORD.findall(text) if word.isalpha()]
    russian = [word for word in found if _CYRILLIC.search(word)]
    english = [word for word in found if word.islower() and word not in russian]
    if russian:
        return "ru" if 2 * len(russian) >= len(english) else "en"
    return "en" if len(english) > 1 or (english and len(found) > 2) else default

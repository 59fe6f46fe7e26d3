"""The one ranking: a weighted sum of named signals, for every entry of a client."""

from dataclasses import dataclass
from datetime import date
from typing import Self

import numpy as np

from memory.lexemes import bm25, terms
from memory.recall.history import History
from memory.recall.periods import Period, period_in

WEIGHTS = {"meaning": 1.0, "words": 0.8, "previous": 0.3, "next": 0.15, "speaker": 1.5, "time": 2.0}


@dataclass(frozen=True)
class Query:
    terms: list[int]
    period: Period | None
    today: date

    @classmethod
    def parse(cls, text: str, today: date) -> Self:
        return cls(list(dict.fromkeys(terms(text)))[:32], period_in(text, today), today)


def _standard(values: np.ndarray) -> np.ndarray:
    return (values - values.mean()) / (values.std() or 1)


def signals(query: Query, history: History) -> dict[str, np.ndarray]:
    meaning = _standard(np.nan_to_num(history.similarity))
    words = _standard(bm25(history.counts, history.length))
    follows = (history.thread > 0) & (history.thread == np.roll(history.thread, 1))
    first, last = (day.toordinal() for day in query.period or (date.min, date.min))
    return {
        "meaning": meaning,
        "words": words,
        "previous": np.roll(meaning + words, 1) * follows,
        "next": np.roll((meaning + words) * follows, -1),
        "speaker": np.isin(history.speaker, query.terms),
        "time": (history.said_on >= first) & (history.said_on <= last),
    }


def scores(query: Query, history: History) -> np.ndarray:
    return np.sum(
        [WEIGHTS[name] * value for name, value in signals(query, history).items()], axis=0
    )


def matches(query: Query, history: History) -> np.ndarray:
    return (history.similarity >= 0.45) | (history.counts.any(axis=0) & (history.similarity >= 0.2))

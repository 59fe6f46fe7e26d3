"""Fits the ranking's weights: a softmax over each history, which should pick the evidence."""

from typing import NamedTuple

import numpy as np

from benchmarks.retrieval.datasets import Past
from memory.embedding import read_query
from memory.models import Message
from memory.recall.history import History
from memory.recall.query import Query
from memory.recall.ranking import FITTED, Ranking

NAMES = list(FITTED)


class Example(NamedTuple):
    signals: np.ndarray  # One row for each name, one column for each entry.
    target: np.ndarray  # The share of the evidence that each entry is.
    weight: float


def examples(past: Past, client_id: int, weight: float = 1) -> list[Example]:
    refs = dict(Message.objects.filter(client=client_id).values_list("pk", "ref"))
    found = []
    for question, evidence in past.questions:
        query = Query.parse(question, read_query(question), past.now.date())
        history = History.read(client_id, query.reading.vector, query.terms)
        ranking = Ranking(query, history, wanted=np.ones(len(history), bool))
        ranking.match_words(np.arange(len(history)))
        target = np.array([refs[item] in evidence for item in history["item"]])
        if target.any():  # Health details are kept out of recall.
            found.append(Example(ranking.signals(NAMES), target / target.sum(), weight))
    return found


def fit(training: list[Example]) -> dict[str, float]:
    """Damped Newton steps from zero on the cross-entropy, with a unit ridge."""
    weights = np.zeros(len(NAMES))
    for _ in range(20):
        gradient, curvature = weights.copy(), np.eye(len(NAMES))
        for signals, target, weight in training:
            scores = weights @ signals
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            expected = signals @ chances
            gradient += weight * (expected - signals @ target)
            curvature += weight * ((signals * chances) @ signals.T - np.outer(expected, expected))
        step = np.linalg.solve(curvature, gradient)
        weights -= step / max(1, np.abs(step).max() * 2)
    return dict(zip(NAMES, weights.round(2).tolist(), strict=True))

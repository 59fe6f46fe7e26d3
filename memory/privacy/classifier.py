"""Scores how surely a sentence discloses a health detail: kernel ridge regression over examples.

Two sentences are alike if their vectors are, the more so if both have a listed word, and if those
words are used alike. That last part tells "he is deaf" from "it fell on deaf ears". The fit takes
under a minute, once, and is kept beside the encoder.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from memory.conf import options
from memory.embedding import DIMENSIONS, Reading, encoder_name, read, ridge
from memory.language import lexicon
from memory.language.text import words

EXAMPLES = Path(__file__).with_name("health_examples.yaml")
TERMS = Path(__file__).with_name("health_terms.yaml")
RIDGE = 0.2


def scores(sentences: Sequence[str]) -> np.ndarray:
    """From about -1 for an ordinary sentence to about 1 for a health detail."""
    if not sentences:
        return np.zeros(0)
    examples, weights = _fitted(encoder_name(), options().LEXICON)
    return _kernel(_features(sentences), examples) @ weights


def _features(sentences: Sequence[str]) -> np.ndarray:
    """Each row is the sentence's vector, then the mean vector of its listed words, or zeros."""
    rows = np.zeros((len(sentences), 2 * DIMENSIONS + 1), np.float32)
    for row, reading in read(sentences):
        text = sentences[row]
        listed = [match for each in _patterns() for match in each.findall(text)]
        rows[row] = [*reading.vector, *_usage(listed, reading), bool(listed)]
    return rows


def _patterns() -> list[re.Pattern[str]]:
    return [lexicon.pattern("health"), lexicon.pattern("health_terms", TERMS)]


def _usage(listed: list[str], reading: Reading) -> np.ndarray:
    wanted = set(words(" ".join(listed)))
    said, vectors = reading.words() if wanted else ([], np.zeros((0, DIMENSIONS)))
    total = vectors[[at for at, word in enumerate(said) if wanted & set(words(word))]].sum(axis=0)
    return total / (np.linalg.norm(total) or 1)


def _kernel(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    meaning, usage, both_listed = (
        rows[:, part] @ others[:, part].T
        for part in (slice(DIMENSIONS), slice(DIMENSIONS, -1), slice(-1, None))
    )
    return np.exp(2 * (meaning - 1)) * (1 + both_listed / 2) + usage / 2 + both_listed + 1


@cache
def _fitted(encoder: str, additions: tuple[Path, ...]) -> tuple[np.ndarray, np.ndarray]:
    labels = {
        sentence: label
        for path in (EXAMPLES, *additions)
        for name, label in [("health_examples", 1), ("other_examples", -1)]
        for sentence in lexicon.read(path).get(name, "").splitlines()
    }
    lists = [each.pattern for each in _patterns()]

    def fit() -> list[np.ndarray]:
        rows = _features(list(labels))
        system = _kernel(rows, rows) + RIDGE * np.eye(len(rows))
        return [rows, np.linalg.solve(system, list(labels.values()))]

    rows, weights = ridge.kept("health", [labels, lists, Path(__file__).read_text("utf-8")], fit)
    return rows, weights

"""Sorts short messages by kernel ridge regression over examples: by meaning and by spelling."""

import hashlib
import itertools
import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock

from memory.conf import options
from memory.language.lexemes import root
from memory.language.text import words

BUCKETS = 2**16  # For runs of letters and pairs of words, which survive slang and typing errors.
SHARPNESS, RIDGE = 2.0, 0.2  # Chosen by cross-validation on examples.


class Fit(NamedTuple):
    names: np.ndarray
    vectors: np.ndarray
    rarity: np.ndarray  # Of each bucket.
    by_meaning: np.ndarray
    by_spelling: np.ndarray

    def rank(self, text: str, vector: np.ndarray) -> list[tuple[str, float]]:
        """Each name with its score, best first. An example scores about 1, and a stranger 0."""
        buckets, weights = _weighed(_pieces(text), self.rarity)
        scores = _nearness(vector, self.vectors) @ self.by_meaning
        scores += weights @ self.by_spelling[buckets]
        scored = zip(self.names.tolist(), scores.tolist(), strict=True)
        return sorted(scored, key=lambda each: -each[1])


def fit(labels: Sequence[str], texts: Sequence[str], vectors: np.ndarray, spelling: float) -> Fit:
    """`spelling` is the weight of how a text is spelled, where that of its meaning is 1."""
    names, pieces = np.unique(labels), [_pieces(text) for text in texts]
    counts = np.bincount([bucket for each in pieces for bucket in each], minlength=BUCKETS)
    rarity = (np.log(len(texts) / (1 + counts)) + 1).astype(np.float32)
    # Few texts share a bucket, so the kernel is added up a bucket at a time.
    holders: dict[int, dict[int, float]] = defaultdict(dict)
    for row, each in enumerate(pieces):
        for bucket, weight in zip(*_weighed(each, rarity), strict=True):
            holders[bucket][row] = spelling * weight
    columns = {
        at: (list(own), np.array([*own.values()], np.float32)) for at, own in holders.items()
    }
    kernel = _nearness(vectors, vectors)
    for rows, values in columns.values():
        kernel[np.ix_(rows, rows)] += np.outer(values, values)
    kernel[np.diag_indices(len(texts))] += RIDGE
    by_meaning = np.linalg.solve(kernel, (np.array(labels)[:, None] == names).astype(np.float32))
    by_spelling = np.zeros((BUCKETS, len(names)), np.float32)
    for bucket, (rows, values) in columns.items():
        by_spelling[bucket] = spelling * values @ by_meaning[rows]
    return Fit(names, vectors, rarity, by_meaning, by_spelling)


def kept(name: str, recipe: Any, make: Callable[[], Sequence[np.ndarray]]) -> list[np.ndarray]:
    """Arrays that are slow to make, kept on disk until the recipe or the encoder changes."""
    recipe = json.dumps([options().ENCODER, recipe, Path(__file__).read_text("utf-8")])
    digest = hashlib.sha256(recipe.encode()).hexdigest()[:12]
    file = options().CACHE.expanduser() / f"{name}-{digest}.npz"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{file}.lock"):
            if not file.exists():
                np.savez(draft := file.with_suffix(".new.npz"), *make())
                draft.replace(file)
    with np.load(file) as stored:
        return list(stored.values())


def _nearness(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.exp(SHARPNESS * (one @ other.T - 1))


def _pieces(text: str) -> dict[int, float]:
    padded = [f" {word} " for word in words(text)]
    runs = [w[at : at + n] for w in padded for n in (3, 4, 5) for at in range(len(w) + 1 - n)]
    said = ["^", *map(root, words(text)), "$"]
    pairs = [f"={each}" for each in [*said[1:-1], *map(" ".join, itertools.pairwise(said))]]
    weighted = dict.fromkeys(runs, 1.0) | dict.fromkeys(pairs, 1.5)
    return {zlib.crc32(piece.encode()) % BUCKETS: weight for piece, weight in weighted.items()}


def _weighed(pieces: dict[int, float], rarity: np.ndarray) -> tuple[list[int], np.ndarray]:
    weights = np.array([*pieces.values()], np.float32) * rarity[list(pieces)]
    return list(pieces), weights / np.linalg.norm(weights)

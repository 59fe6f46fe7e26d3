"""What a message wants: kernel ridge regression, fitted to the sentences in `examples.*.yaml`."""

import hashlib
import itertools
import re
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import yaml
from filelock import FileLock

from memory.conf import options
from memory.embedding import embed
from memory.language import words
from travel.agent.basic.words import regex
from travel.reference import countries, places

EXAMPLES = sorted(Path(__file__).parent.glob("examples.*.yaml"))
BUCKETS = 2**13  # For runs of letters and pairs of words, which survive slang and typing errors.
SHARPNESS, RIDGE, SPELLING = 2.0, 0.2, 0.7  # Chosen by cross-validation on the examples.


@lru_cache(maxsize=256)
def rank(text: str) -> list[tuple[str, float]]:
    """Each intent with its score, best first. A plain example scores about 1, and a stranger 0."""
    names, vectors, by_meaning, by_spelling = _fitted(options().ENCODER)
    masked = [_masked(text[:400])]
    scores = _nearness(embed(masked), vectors) @ by_meaning + _spellings(masked) @ by_spelling
    return sorted(zip(names.tolist(), scores[0].tolist(), strict=True), key=lambda each: -each[1])


def examples() -> list[tuple[str, str]]:
    listed = (yaml.safe_load(path.read_text("utf-8")) for path in EXAMPLES)
    return [(name, line) for each in listed for name in each for line in each[name].splitlines()]


@cache
def _fitted(encoder: str) -> list[np.ndarray]:
    """Fitting takes some seconds, so it is kept on disk until the examples or this file change."""
    sources = [*EXAMPLES, Path(__file__)]
    recipe = b"".join(path.read_bytes() for path in sources) + encoder.encode()
    file = options().CACHE.expanduser() / f"intents-{hashlib.sha256(recipe).hexdigest()[:12]}.npz"
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{file}.lock"):
        if not file.exists():
            labels, texts = zip(*((name, _masked(line)) for name, line in examples()), strict=True)
            names, vectors, spellings = np.unique(labels), embed(texts), _spellings(texts)
            kernel = _nearness(vectors, vectors)
            kernel += spellings @ spellings.T
            kernel[np.diag_indices(len(texts))] += RIDGE
            wanted = (np.array(labels)[:, None] == names).astype(np.float32)
            weights = np.linalg.solve(kernel, wanted)
            np.savez(
                draft := file.with_suffix(".new.npz"),
                names,
                vectors,
                weights,
                spellings.T @ weights,
            )
            draft.replace(file)
    with np.load(file) as stored:
        return list(stored.values())


def _masked(text: str) -> str:
    """One place, country, month or number is as good as another."""
    russian = bool(re.search("[а-я]", text.lower()))
    spans = {
        (m.start, m.end): ("Spain", "Испания") for m in countries.mentions(text) if not m.demonym
    }
    spans |= {(m.start, m.end): ("Rome", "Рим") for m in places.mentions(text)}
    for (start, end), standing in sorted(spans.items(), reverse=True):
        text = text[:start] + standing[russian] + text[end:]
    text = re.sub(r"\d{3,}", "900", re.sub(r"\b\d\d\b", "10", text.lower()))
    return regex("@month").sub("июня" if russian else "june", text)


def _nearness(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.exp(SHARPNESS * (one @ other.T - 1))


def _spellings(texts: Sequence[str]) -> np.ndarray:
    rows = np.zeros((len(texts), BUCKETS), np.float32)
    for row, text in zip(rows, texts, strict=True):
        said = ["^", *words(text), "$"]
        runs = [
            f" {w} "[at : at + n]
            for w in said[1:-1]
            for n in (3, 4)
            for at in range(len(w) + 3 - n)
        ]
        pairs = [*said[1:-1], *map(" ".join, itertools.pairwise(said))]
        for weight, pieces in [(1, runs), (1.5, [f"={each}" for each in pairs])]:
            row[[zlib.crc32(piece.encode()) % BUCKETS for piece in pieces]] = weight
    rows *= SPELLING / np.linalg.norm(rows, axis=1, keepdims=True)
    return rows

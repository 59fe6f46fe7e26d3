"""Runs the converted encoder. It is loaded on first use, once for all threads."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from ctranslate2 import Encoder as Transformer
from tokenizers import Tokenizer, Truncation

from memory.conf import options
from memory.embedding.conversion import fetch_encoder

MAX_TOKENS = 128  # The length that the encoder was trained on.
LANES = 2  # Batches that run at once, on one thread each. More threads to a batch were slower.
BULK_NICENESS = 5


@dataclass(frozen=True)
class Reading:
    """What the encoder made of a text: a vector for the whole, and a state for each token."""

    vector: np.ndarray
    tokens: list[str]
    states: np.ndarray

    def words(self) -> tuple[list[str], np.ndarray]:
        """The text's words, and a unit vector for each that says what it means here."""
        # SentencePiece marks the token that starts a word, and WordPiece those that go on with one.
        marks_starts = self.tokens[1].startswith("▁")
        words: list[str] = []
        starts = []
        for at, token in enumerate(self.tokens):
            goes_on = token[:1].isalnum() if marks_starts else token.startswith("##")
            if goes_on and words:
                words[-1] += token.lstrip("#")
            else:
                words.append(token.lstrip("▁"))
                starts.append(at)
        sums = np.add.reduceat(self.states, starts)[1:-1]  # Without the opening and closing marks.
        # Every state leans towards the whole text's vector. Taking most of that off sharpens it.
        return words[1:-1], _unit(sums - 0.7 * np.outer(sums @ self.vector, self.vector))


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


class Encoder:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding = None
        tokenizer.truncation = Truncation(MAX_TOKENS)
        self.tokenizer = tokenizer.compile()
        self._folder = folder
        self._prompt = self._load()
        self._loading_bulk = threading.Lock()

    def read(self, texts: list[str], *, bulk: bool = False) -> list[Reading]:
        batch = [self.tokenizer.encode(text).ids for text in texts]
        transformer = self._prompt
        if bulk:
            with self._loading_bulk:
                transformer = self._bulk
        padded = np.array(transformer.forward_batch(batch).last_hidden_state)
        states = [rows[: len(ids)] for ids, rows in zip(batch, padded, strict=True)]
        return [
            Reading(_unit(own.mean(axis=0)), self.tokenizer.decode_tokens(ids), own)
            for ids, own in zip(batch, states, strict=True)
        ]

    def _load(self) -> Transformer:
        return Transformer(str(self._folder), inter_threads=LANES, intra_threads=1)

    @cached_property
    def _bulk(self) -> Transformer:
        """A second copy, so that a query never queues behind an import or loses a core to it."""
        with ThreadPoolExecutor(1, initializer=_give_way) as thread:
            return thread.submit(self._load).result()


def _give_way() -> None:
    """On Linux a priority belongs to a thread, and passes to the threads that it starts."""
    if sys.platform == "linux":
        os.nice(BULK_NICENESS)


_loaded: dict[str, Encoder] = {}
_loading = threading.Lock()


def encoder() -> Encoder:
    name = options().ENCODER
    with _loading:
        if name not in _loaded:
            _loaded[name] = Encoder(fetch_encoder())
        return _loaded[name]

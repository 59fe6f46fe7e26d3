"""Text to unit vectors, with a sentence encoder that runs on the CPU of this process."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from ctranslate2 import Encoder as Transformer
from tokenizers import Tokenizer, Truncation

from memory.conf import options
from memory.embedding.conversion import DIMENSIONS, EncoderError, fetch_encoder
from memory.text import sentences

__all__ = [
    "DIMENSIONS", "MAX_TOKENS", "EncoderError", "Reading", "embed", "embed_query", "encoder_name",
    "fetch_encoder", "passages", "read", "read_query", "token_count",
]  # fmt: skip

MAX_TOKENS = 128  # The length that the encoder was trained on.
BATCH = 8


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


class _Encoder:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding = None
        tokenizer.truncation = Truncation(MAX_TOKENS)
        self.tokenizer = tokenizer.compile()
        # Two lanes share the weights. Bulk work keeps to one, so a query never queues behind it.
        self.transformer = Transformer(str(folder), inter_threads=2, intra_threads=1)
        self.bulk_lane = threading.Lock()

    def tokens(self, text: str) -> list[int]:
        return self.tokenizer.encode(text).ids

    def read(self, batch: list[list[int]]) -> Iterator[Reading]:
        padded = np.array(self.transformer.forward_batch(batch).last_hidden_state)
        for ids, states in zip(batch, padded, strict=True):
            own = states[: len(ids)]
            yield Reading(_unit(own.mean(axis=0)), self.tokenizer.decode_tokens(ids), own)


_loaded: dict[str, _Encoder] = {}
_loading = threading.Lock()


def _encoder() -> _Encoder:
    name = encoder_name()
    with _loading:
        if name not in _loaded:
            _loaded[name] = _Encoder(fetch_encoder())
        return _loaded[name]


def encoder_name() -> str:
    """Stored beside every vector, because those of two encoders cannot be compared."""
    return options().ENCODER


def read(texts: Sequence[str]) -> Iterator[tuple[int, Reading]]:
    """Each text's position and reading, shortest first, because a batch is padded to its longest.

    Only a text's first `MAX_TOKENS` count: see `passages`.
    """
    tokens = [_encoder().tokens(text) for text in texts]
    order = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        with _encoder().bulk_lane:
            readings = list(_encoder().read([tokens[row] for row in rows]))
        yield from zip(rows, readings, strict=True)


def read_query(text: str) -> Reading:
    encoder = _encoder()
    return next(encoder.read([encoder.tokens(text)]))


def embed(texts: Sequence[str]) -> np.ndarray:
    """One unit row for each text."""
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    for row, reading in read(texts):
        vectors[row] = reading.vector
    return vectors


def embed_query(text: str) -> np.ndarray:
    return read_query(text).vector


def token_count(text: str) -> int:
    return len(_encoder().tokenizer.encode(text, add_special_tokens=False, truncation=None))


def passages(text: str, size: int = MAX_TOKENS - 2) -> list[str]:
    """Cut a text into pieces of at most `size` tokens, between sentences wherever possible."""
    found: list[str] = []
    room = 0
    for piece, tokens in _pieces(text, size):
        if found and tokens <= room:
            found[-1] += f" {piece}"
        else:
            found.append(piece)
            room = size
        room -= tokens
    return found


def _pieces(text: str, size: int) -> Iterator[tuple[str, int]]:
    for sentence in sentences(text):
        if (tokens := token_count(sentence)) <= size:
            yield sentence, tokens
        else:
            yield from ((word, token_count(word)) for word in sentence.split())

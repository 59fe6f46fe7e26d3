"""Text to unit vectors, with a sentence encoder that runs on the CPU of this process."""

import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from ctranslate2 import Encoder as Transformer
from tokenizers import Tokenizer, Truncation

from memory.conf import options
from memory.embedding.conversion import DIMENSIONS, EncoderError, fetch_encoder
from memory.text import sentences

__all__ = [
    "DIMENSIONS",
    "EncoderError",
    "embed",
    "embed_query",
    "encoder_name",
    "fetch_encoder",
    "passages",
    "token_count",
]

MAX_TOKENS = 128  # The length that the encoder was trained on.
BATCH = 8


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

    def pool(self, batch: list[list[int]]) -> np.ndarray:
        states = np.asarray(self.transformer.forward_batch(batch).last_hidden_state)
        means = np.stack([states[row, : len(ids)].mean(axis=0) for row, ids in enumerate(batch)])
        return means / np.linalg.norm(means, axis=1, keepdims=True)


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


def embed(texts: Sequence[str]) -> np.ndarray:
    """One unit row for each text. Only a text's first `MAX_TOKENS` count: see `passages`."""
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    if not texts:
        return vectors
    encoder = _encoder()
    tokens = [encoder.tokens(text) for text in texts]
    # A batch is padded to its longest text, so texts of a like length go together.
    order = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        with encoder.bulk_lane:
            vectors[rows] = encoder.pool([tokens[row] for row in rows])
    return vectors


def embed_query(text: str) -> np.ndarray:
    encoder = _encoder()
    return encoder.pool([encoder.tokens(text)])[0]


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

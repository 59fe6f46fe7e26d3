"""Text to unit vectors, with a sentence encoder that runs on the CPU of this process."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np

from memory.conf import options
from memory.embedding.conversion import DIMENSIONS, EncoderError, fetch_encoder
from memory.embedding.encoder import LANES, MAX_TOKENS, Reading, encoder
from memory.jobs import release_connection
from memory.language.text import sentences

__all__ = [
    "DIMENSIONS", "MAX_TOKENS", "EncoderError", "Reading", "embed", "embed_query", "encoder_name",
    "fetch_encoder", "once", "passages", "read", "read_query", "token_count",
]  # fmt: skip

BATCH = 6

_known: ContextVar[dict[str, Reading]] = ContextVar("known")


def encoder_name() -> str:
    """Stored beside every vector, because those of two encoders cannot be compared."""
    return options().ENCODER


@contextmanager
def once() -> Iterator[None]:
    """Inside this, a text is embedded only the first time. Nothing is kept afterwards."""
    token = _known.set(_known.get({}))
    try:
        yield
    finally:
        _known.reset(token)


def read(texts: Sequence[str]) -> Iterator[tuple[int, Reading]]:
    """Each text's position and reading, in no set order. See `passages` for long texts."""
    if (known := _known.get(None)) is None:
        return _read(texts)
    new = [text for text in dict.fromkeys(texts) if text not in known]
    known |= {new[row]: reading for row, reading in _read(new)}
    return enumerate(known[text] for text in texts)


def _read(texts: Sequence[str]) -> Iterator[tuple[int, Reading]]:
    if len(texts) <= BATCH:
        yield from enumerate(encoder().read(list(texts)) if texts else [])
        return

    def read_batch(rows: list[int]) -> list[tuple[int, Reading]]:
        return list(zip(rows, encoder().read([texts[row] for row in rows], bulk=True), strict=True))

    # A batch is padded to its longest text, so texts of a like length go together.
    order = sorted(range(len(texts)), key=lambda row: -len(texts[row]))
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    release_connection()
    with ThreadPoolExecutor(LANES) as lanes:
        for batch in lanes.map(read_batch, batches):
            yield from batch


def read_query(text: str) -> Reading:
    return next(read([text]))[1]


def embed(texts: Sequence[str]) -> np.ndarray:
    """One unit row for each text."""
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    for row, reading in read(texts):
        vectors[row] = reading.vector
    return vectors


def embed_query(text: str) -> np.ndarray:
    return read_query(text).vector


def token_count(text: str) -> int:
    return len(encoder().tokenizer.encode(text, add_special_tokens=False, truncation=None))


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

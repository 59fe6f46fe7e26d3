"""Word-by-word matching, also known as late interaction.

A sentence's vector blurs a detail said in passing. So each word's vector is kept too, as one bit
a dimension, and each word of a query looks for its nearest word, in either language.
"""

from collections.abc import Collection, Sequence

import numpy as np

from memory.embedding import DIMENSIONS, Reading
from memory.language.lexemes import terms


def of_content(reading: Reading, without: Collection[int] = ()) -> tuple[list[str], np.ndarray]:
    """A text's words and their vectors, but for stop words and the terms in `without`."""
    words, vectors = reading.words()
    kept = [at for at, word in enumerate(words) if (own := terms(word)) and own[0] not in without]
    return [words[at] for at in kept], vectors[kept]


def pack(reading: Reading) -> bytes:
    _, vectors = of_content(reading)
    return np.packbits(vectors > 0).tobytes()


def nearest(asked: np.ndarray, packed: Sequence[bytes]) -> np.ndarray:
    """For each word asked and each text, the cosine of that text's nearest word."""
    bits = np.unpackbits(np.frombuffer(b"".join(packed), np.uint8)).reshape(-1, DIMENSIONS)
    cosines = asked @ (bits.T * np.float32(2) - 1) / DIMENSIONS**0.5

    sizes = np.array([len(each) * 8 // DIMENSIONS for each in packed], int)
    best = np.zeros((len(asked), len(packed)), np.float32)
    best[:, sizes > 0] = np.maximum.reduceat(cosines, (sizes.cumsum() - sizes)[sizes > 0], axis=1)
    return best

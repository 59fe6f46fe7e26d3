"""Word-by-word matching, also known as late interaction.

A sentence's vector blurs a detail said in passing. So each word's vector is kept too, as one bit
a dimension, and each word of a query looks for its nearest word, in either language.
"""

from collections.abc import Collection, Sequence

import numpy as np

from memory.embedding import DIMENSIONS, Reading
from memory.lexemes import terms


def of_content(reading: Reading, without: Collection[int] = ()) -> np.ndarray:
    """The vectors of a text's words, but for stop words and the terms in `without`."""
    words, vectors = reading.words()
    return vectors[[bool(found := terms(word)) and found[0] not in without for word in words]]


def pack(reading: Reading) -> bytes:
    return np.packbits(of_content(reading) > 0).tobytes()


def nearest(asked: np.ndarray, packed: Sequence[bytes]) -> np.ndarray:
    """For each word asked and each text, the cosine of that text's nearest word."""
    bits = np.unpackbits(np.frombuffer(b"".join(packed), np.uint8)).reshape(-1, DIMENSIONS)
    cosines = asked @ (bits.T * np.float32(2) - 1) / DIMENSIONS**0.5

    sizes = np.array([len(each) * 8 // DIMENSIONS for each in packed], int)
    best = np.zeros((len(asked), len(packed)), np.float32)
    best[:, sizes > 0] = np.maximum.reduceat(cosines, (sizes.cumsum() - sizes)[sizes > 0], axis=1)
    return best

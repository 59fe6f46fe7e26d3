"""Reads all of one client's entries from PostgreSQL in one query, as NumPy columns."""

from functools import cached_property
from typing import Self

import numpy as np
from django.utils import timezone
from pgvector import HalfVector

from memory.embedding import encoder_name
from memory.models.binary_sql import fetch

KINDS = ("message", "episode", "fact")

# `Entry.traits`: what ranking needs to know of the item. As columns, they doubled the scan's time.
TRAITS = np.dtype(
    [
        ("kind", "u1"),  # Its place in `KINDS`.
        ("item", "<i8"),
        ("conversation", "<i8"),  # Of a message, or else 0.
        ("said_on", "<i4"),  # Days are ordinals, in the client's time zone.
        ("about_from", "<i4"),  # The days that the passage names, or 0.
        ("about_to", "<i4"),
        ("speaker", "<i4"),  # The term of the speaker's first name, or 0.
        ("by_agent", "?"),
        ("asks", "?"),  # It ends in a question.
        ("importance", "i1"),
        ("length", "<i4"),  # How many terms it has.
    ]
)

# Each column comes back as one string of bytes, which costs far less than a row for each entry.
# Another encoder's vector counts for nothing, so until a reindex its entry is found by words.
_SCAN = """
    SELECT string_agg(int8send(id), ''),
           string_agg(traits, ''),
           string_agg(terms, ''),
           string_agg(float8send(
               CASE encoder WHEN %(encoder)s THEN -(vector <#> %(vector)s) ELSE 0 END), '')
    FROM memory_entry
    WHERE client_id = %(client)s
      AND NOT EXISTS (SELECT FROM memory_profile WHERE client_id = %(client)s AND NOT enabled)
      AND (fact_id IS NULL OR fact_id IN (
          SELECT id FROM memory_fact
          WHERE client_id = %(client)s AND valid_to IS NULL
            AND (expires_at IS NULL OR expires_at > %(now)s)))
"""
_WORD_VECTORS = """
    SELECT id, word_vectors FROM memory_entry WHERE id = ANY(%(ids)s) AND encoder = %(encoder)s
"""


class History:
    """A client's entries in the order of saying, and how each compares with one query."""

    def __init__(
        self, ids: np.ndarray, traits: np.ndarray, cosine: np.ndarray, counts: np.ndarray
    ) -> None:
        order = np.lexsort((ids, traits["item"], traits["conversation"]))
        self.ids = ids[order]
        self.traits = {name: traits[name][order] for name in TRAITS.names or ()}
        self.cosine = cosine[order].astype(np.float32)
        self.counts = counts[:, order]  # How often each of the query's terms is in each entry.

    @classmethod
    def read(cls, client_id: int, vector: np.ndarray, terms: list[int]) -> Self | None:
        parameters = {
            "client": client_id,
            "now": timezone.now(),
            "encoder": encoder_name(),
            "vector": HalfVector(vector).to_text(),
        }
        [(ids, packed, all_terms, cosines)] = fetch(_SCAN, parameters)
        if ids is None:
            return None
        traits = np.frombuffer(packed, TRAITS)
        counts = _count(terms, np.frombuffer(all_terms, "<i4"), traits["length"])
        return cls(np.frombuffer(ids, ">i8"), traits, np.frombuffer(cosines, ">f8"), counts)

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, trait: str) -> np.ndarray:
        return self.traits[trait]

    def word_vectors(self, rows: np.ndarray) -> list[bytes]:
        """Of a few entries only. They are too bulky to read for all."""
        ids = self.ids[rows].tolist()
        stored = dict(fetch(_WORD_VECTORS, {"ids": ids, "encoder": encoder_name()}))
        return [stored.get(pk, b"") for pk in ids]

    @cached_property
    def starts(self) -> np.ndarray:
        """Where each thread begins: a conversation, or an episode or a fact by itself."""
        conversation = self["conversation"]
        return np.flatnonzero((conversation == 0) | (np.diff(conversation, prepend=0) != 0))

    @cached_property
    def thread(self) -> np.ndarray:
        """Each entry's place in `starts`."""
        return np.repeat(np.arange(len(self.starts)), np.diff(self.starts, append=len(self)))

    def earlier(self, values: np.ndarray, steps: int) -> np.ndarray:
        """For each entry, the value `steps` before it in its thread, or else 0."""
        same_thread = np.roll(self.thread, steps) == self.thread
        same_thread[slice(steps) if steps > 0 else slice(steps, None)] = False
        return np.roll(values, steps, axis=-1) * same_thread


def _count(wanted: list[int], terms: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    ends = lengths.cumsum()
    counts = np.zeros((len(wanted), len(lengths)), np.float32)
    for row, term in zip(counts, wanted, strict=True):
        np.add.at(row, ends.searchsorted(np.flatnonzero(terms == term), side="right"), 1)
    return counts

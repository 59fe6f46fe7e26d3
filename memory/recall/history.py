"""Reads all of one client's entries from PostgreSQL in one query, as NumPy columns."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Annotated, Self, get_args

import numpy as np
from django.utils import timezone
from pgvector import HalfVector

from memory.binary_sql import fetch
from memory.embedding import encoder_name

KINDS = ("message", "episode", "fact")

# Each column comes back as one string of bytes, which costs far less than a row for each entry.
_PACKED = {
    ">i8": "int8send",
    ">i4": "int4send",
    ">i2": "int2send",
    ">f4": "float4send",
    "?": "boolsend",
}

_SCAN = """
    SELECT {columns}, string_agg(terms, '')
    FROM memory_entry
    WHERE client_id = %(client)s
      AND NOT EXISTS (SELECT FROM memory_profile WHERE client_id = %(client)s AND NOT enabled)
      AND (fact_id IS NULL OR fact_id IN (
          SELECT id FROM memory_fact
          WHERE client_id = %(client)s AND valid_to IS NULL
            AND (expires_at IS NULL OR expires_at > %(now)s)))
"""
_WORDS = (
    "SELECT id, word_vectors FROM memory_entry WHERE id = ANY(%(ids)s) AND encoder = %(encoder)s"
)


# A message's conversation. An episode or a fact has minus its place in `KINDS`.
_THREAD = "coalesce(conversation_id, CASE WHEN fact_id IS NULL THEN -1 ELSE -2 END)"
# Another encoder's vector counts for nothing, so until a reindex its entry is found by words.
_COSINE = "CASE encoder WHEN %(encoder)s THEN -(vector <#> %(vector)s) ELSE 'NaN' END::real"


@dataclass
class History:
    """One array for each property of the entries, in the order in which things were said."""

    entry: Annotated[np.ndarray, ">i8", "id"]
    item: Annotated[np.ndarray, ">i8", "coalesce(message_id, episode_id, fact_id)"]
    thread: Annotated[np.ndarray, ">i8", _THREAD]
    said_on: Annotated[np.ndarray, ">i4", "said_on"]
    about_from: Annotated[np.ndarray, ">i4", "about_from"]
    about_to: Annotated[np.ndarray, ">i4", "about_to"]
    speaker: Annotated[np.ndarray, ">i4", "speaker"]
    by_agent: Annotated[np.ndarray, "?", "by_agent"]
    asks: Annotated[np.ndarray, "?", "asks"]
    importance: Annotated[np.ndarray, ">i2", "importance"]
    length: Annotated[np.ndarray, ">i4", "length(terms) / 4"]
    similarity: Annotated[np.ndarray, ">f4", _COSINE]
    counts: np.ndarray  # How often each of the query's terms occurs in each entry.

    @classmethod
    def read(cls, client_id: int, vector: np.ndarray, terms: list[int]) -> Self | None:
        columns = {each.name: tags for each in fields(cls) if (tags := get_args(each.type)[1:])}
        packing = (f"string_agg({_PACKED[dtype]}({sql}), '')" for dtype, sql in columns.values())
        sql = _SCAN.format(columns=", ".join(packing))
        parameters = {
            "client": client_id,
            "now": timezone.now(),
            "encoder": encoder_name(),
            "vector": HalfVector(vector).to_text(),
        }
        [(*packed, all_terms)] = fetch(sql, parameters)
        if all_terms is None:
            return None

        arrays = {
            name: _unpack(data, dtype)
            for (name, (dtype, _)), data in zip(columns.items(), packed, strict=True)
        }
        counts = _count(terms, np.frombuffer(all_terms, "<i4"), arrays["length"])
        order = np.lexsort((arrays["entry"], arrays["item"], arrays["thread"]))
        return cls(
            **{name: array[order] for name, array in arrays.items()}, counts=counts[:, order]
        )

    def words_of(self, rows: np.ndarray) -> list[bytes]:
        """The word vectors of a few entries. They are too bulky to read for all."""
        ids = self.entry[rows].tolist()
        stored = dict(fetch(_WORDS, {"ids": ids, "encoder": encoder_name()}))
        return [stored.get(pk, b"") for pk in ids]

    @cached_property
    def starts(self) -> np.ndarray:
        """Where each conversation begins. An episode or a fact is a conversation by itself."""
        return np.flatnonzero((self.thread < 0) | (np.diff(self.thread, prepend=0) != 0))

    @cached_property
    def conversation(self) -> np.ndarray:
        """Each entry's place in `starts`."""
        return np.repeat(np.arange(len(self.starts)), np.diff(self.starts, append=len(self.entry)))

    def earlier(self, values: np.ndarray, steps: int) -> np.ndarray:
        """For each entry, the value `steps` before it in its conversation, or else 0."""
        same_conversation = np.roll(self.conversation, steps) == self.conversation
        same_conversation[slice(steps) if steps > 0 else slice(steps, None)] = False
        return np.roll(values, steps, axis=-1) * same_conversation

    @cached_property
    def kind(self) -> np.ndarray:
        """Each entry's place in `KINDS`."""
        return np.maximum(-self.thread, 0)


def _unpack(data: bytes, dtype: str) -> np.ndarray:
    return np.frombuffer(data, dtype).astype(np.dtype(dtype).newbyteorder("="))


def _count(wanted: list[int], terms: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    ends = lengths.cumsum()
    counts = np.zeros((len(wanted), len(lengths)), np.float32)
    for row, term in zip(counts, wanted, strict=True):
        np.add.at(row, ends.searchsorted(np.flatnonzero(terms == term), side="right"), 1)
    return counts

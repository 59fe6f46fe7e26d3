"""The chunks worth scoring: the nearest by meaning, and those with the rarest words."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from django.db import transaction
from pgvector import HalfVector

from memory.embedding import encoder_name
from memory.language.lexemes import rarity
from memory.models.binary_sql import fetch

FROM_EACH_INDEX = 30
COMMON = 300  # A term in this many chunks is common, and nobody needs to know just how common.

# A document gives way to its own translation into the asker's language, unless that is a sample.
_NO_TRANSLATION = """
    (document.language = %(language)s OR NOT EXISTS (
        SELECT FROM memory_document translation
        WHERE translation.topic = document.topic AND translation.language = %(language)s
          AND translation.sample <= document.sample))
"""
# An iterative scan goes on past rows that a filter drops, such as those of another encoder.
_TUNING = """
    SELECT set_config('hnsw.ef_search', '120', true),
           set_config('hnsw.iterative_scan', 'relaxed_order', true),
           (SELECT sum(size) FROM memory_document)
"""
_POSTINGS = """
    SELECT ARRAY(SELECT id FROM memory_chunk WHERE terms @> ARRAY[term] LIMIT %(common)s)
    FROM unnest(%(terms)s::int[]) term
"""
_CANDIDATES = f"""
    SELECT chunk.id, document.id, position, title, heading, text, language, terms,
           CASE encoder WHEN %(encoder)s THEN -(vector <#> %(vector)s) ELSE 'NaN' END,
           CASE encoder WHEN %(encoder)s THEN word_vectors ELSE '' END, sample
    FROM memory_chunk chunk JOIN memory_document document ON document.id = document_id
    WHERE {_NO_TRANSLATION} AND chunk.id = ANY(%(ids)s::bigint[] || ARRAY(
        SELECT id FROM memory_chunk WHERE encoder = %(encoder)s
        ORDER BY vector <#> %(vector)s LIMIT %(count)s))
    ORDER BY chunk.id
"""


class Candidate(NamedTuple):
    id: int
    document_id: int
    position: int
    title: str
    heading: str
    text: str
    language: str
    terms: list[int]
    cosine: float
    word_vectors: bytes
    sample: bool = False


@transaction.atomic
def candidates(
    vector: np.ndarray, terms: list[int], language: str, at_least: int
) -> tuple[list[Candidate], np.ndarray]:
    """The candidates, and how rare each term is in the whole base."""
    count = max(FROM_EACH_INDEX, 2 * at_least)
    [(_, _, total)] = fetch(_TUNING, {})
    postings = [ids for (ids,) in fetch(_POSTINGS, {"terms": terms, "common": COMMON})]
    frequency = np.array([len(ids) for ids in postings])
    rarities = rarity(frequency, max(total or 0, frequency.max(initial=0)))

    votes: Counter[int] = Counter()
    for ids, weight in zip(postings, rarities.tolist(), strict=True):
        if len(ids) < COMMON:
            votes.update(dict.fromkeys(ids, weight))
    rows = fetch(
        _CANDIDATES,
        {
            "ids": [pk for pk, _ in votes.most_common(count)],
            "vector": HalfVector(vector).to_text(),
            "encoder": encoder_name(),
            "language": language,
            "count": count,
        },
    )
    return [Candidate(*row) for row in rows], rarities

"""Hybrid search: two indexes each propose candidates, which are then scored exactly."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet, Sum
from pgvector import HalfVector
from pgvector.django import MaxInnerProduct

from memory.embedding import embed_query, encoder_name
from memory.lexemes import bm25, rarity, terms
from memory.models import Chunk, Document
from memory.text import language_of

CANDIDATES = 40
COMMON = 300


@dataclass(frozen=True)
class Fragment:
    id: int
    text: str
    heading: str
    source: str  # The document's title.
    url: str  # Where a client can read the fragment in its document.
    language: str
    score: float = 0
    confident: bool = False  # It very likely answers the question.


def search(
    query: str, *, limit: int = 6, vector: np.ndarray | None = None, language: str | None = None
) -> list[Fragment]:
    wanted = list(dict.fromkeys(terms(query)))[:32]
    if not wanted:
        return []
    vector = embed_query(query) if vector is None else vector
    language = language or language_of(query)
    distance = MaxInnerProduct("vector", HalfVector(vector))
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            "SET LOCAL hnsw.ef_search = 100; SET LOCAL hnsw.iterative_scan = relaxed_order"
        )
        ids = list(
            Chunk.objects.filter(encoder=encoder_name())
            .order_by(distance)
            .values_list("pk", flat=True)[:CANDIDATES]
        )
        cursor.execute(
            "SELECT ARRAY(SELECT id FROM memory_chunk WHERE terms @> ARRAY[term] LIMIT %s) FROM unnest(%s::int[]) term",
            [COMMON, wanted],
        )
        postings = [row[0] for row in cursor]
    total = Document.objects.aggregate(total=Sum("size"))["total"] or 0
    weights = rarity(np.array([len(p) for p in postings]), total)
    votes: Counter[int] = Counter()
    for weight, posting in zip(weights, postings, strict=True):
        votes.update(dict.fromkeys(posting, weight))
    ids += [pk for pk, _ in votes.most_common(CANDIDATES)]
    translated = Document.objects.filter(
        topic=OuterRef("document__topic"), language=language
    ).exclude(language=OuterRef("document__language"))
    chunks = list(_chunks().filter(~Exists(translated), pk__in=ids).annotate(distance=distance))
    if not chunks:
        return []
    counts = np.array([[chunk.terms.count(term) for chunk in chunks] for term in wanted])
    words = bm25(counts, np.array([len(chunk.terms) for chunk in chunks]), weights) / weights.sum()
    meaning = np.array([-chunk.distance for chunk in chunks])
    scores = meaning + 0.5 * words
    if scores.max() < 0.42:
        return []
    best = [at for at in np.argsort(-scores)[:limit] if scores[at] > 0.25]
    return [_fragment(chunks[at], float(scores[at]), bool(scores[at] > 0.7)) for at in best]


def everything() -> list[Fragment]:
    """Every fragment, in an order that changes only with the documents."""
    return [_fragment(chunk) for chunk in _chunks().order_by("document__name", "position")]


def _chunks() -> QuerySet[Chunk]:
    return Chunk.objects.select_related("document").defer("vector", "document__draft")


def _fragment(chunk: Chunk, score: float = 0, confident: bool = False) -> Fragment:
    document = chunk.document
    url = f"{document.get_absolute_url()}#fragment-{chunk.position}"
    return Fragment(
        chunk.pk,
        chunk.text,
        chunk.heading,
        document.title,
        url,
        document.language,
        score,
        confident,
    )

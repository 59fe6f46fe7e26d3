"""Hybrid search: two indexes propose candidates, which are then scored on four measures."""

from dataclasses import dataclass

import numpy as np

from memory.embedding import Reading, read_query, word_vectors
from memory.knowledge.candidates import Candidate, candidates
from memory.language.lexemes import bm25, capitalised, query_terms
from memory.language.text import language_of
from memory.models import Chunk, Document

# Each measure runs from 0 to about 1.
WEIGHTS = {"meaning": 0.35, "words": 0.15, "word_by_word": 0.5, "names": 0.1}

MATCH = 0.28  # Unless the best fragment scores this, the documents have nothing on the query.
RELATED = 0.15  # Below this a fragment is not worth its room, even behind a good one.
CONFIDENT = 0.4
RIVAL = 0.6  # With this share of the best score, a fragment is on the same subject.
SAME_NAME = 0.42  # Words this near are one name in two languages: «Япония» and "Japan".


@dataclass(frozen=True)
class Fragment:
    id: int
    text: str
    heading: str
    source: str  # The document's title.
    url: str  # Where a client can read the fragment in its document, if there is such a page.
    language: str
    score: float = 0
    confident: bool = False  # It very likely answers the question.


def search(
    query: str, *, limit: int = 6, reading: Reading | None = None, language: str | None = None
) -> list[Fragment]:
    """The best fragments for a query in either language, or none if nothing really matches."""
    ranked = rank(query, limit=limit, reading=reading, language=language)
    if not ranked or ranked[0][0].score < MATCH:
        return []
    return [fragment for fragment, _ in ranked if fragment.score >= RELATED]


def rank(
    query: str, *, limit: int, reading: Reading | None = None, language: str | None = None
) -> list[tuple[Fragment, dict[str, float]]]:
    """The best fragments, however poor, each with the measures behind its score."""
    terms = query_terms(query)
    if not terms:
        return []
    reading = reading or read_query(query)
    found, rarities = candidates(reading.vector, terms, language or language_of(query), limit)
    if not found:
        return []

    counts = np.array([[each.terms.count(term) for each in found] for term in terms])
    lengths = np.array([len(each.terms) for each in found])
    shared_words = bm25(counts, lengths, rarities) / rarities.sum()
    cosines = np.array([each.cosine for each in found])
    words, asked = word_vectors.of_content(reading)
    nearest = word_vectors.nearest(asked, [each.word_vectors for each in found])
    named = _names_found(query, found, dict(zip(words, nearest, strict=True)))
    measures = {
        # Until a reindex, another encoder's chunk has only its words to stand in for its meaning.
        "meaning": np.where(np.isnan(cosines), shared_words, cosines),
        "words": shared_words,
        "word_by_word": nearest.sum(axis=0) / max(len(nearest), 1),
        "names": named.sum(axis=0) / max(len(named), 1),
    }
    scores = np.sum([WEIGHTS[name] * values for name, values in measures.items()], axis=0)
    # What holds for Spain is no answer about Kenya, however alike the two questions sound.
    confident = (scores >= CONFIDENT) & named.all(axis=0)
    return [
        (
            _fragment(found[at], float(scores[at]), bool(confident[at])),
            {name: float(values[at]) for name, values in measures.items()},
        )
        for at in _in_order(found, scores, confident)[:limit]
    ]


def _in_order(found: list[Candidate], scores: np.ndarray, confident: np.ndarray) -> list[int]:
    """Best first, but the project's own word goes before a sample's, and an answer replaces it."""
    is_own = np.array([not each.sample for each in found])
    is_close = is_own & (scores >= max(MATCH, RIVAL * scores.max()))
    is_answered = (is_close & confident).any()
    return [at for at in np.lexsort((-scores, ~is_close)) if is_own[at] or not is_answered]


def _names_found(query: str, chunks: list[Candidate], nearest: dict[str, np.ndarray]) -> np.ndarray:
    """For each proper name in the query, which chunks have it, in either language."""
    names = {name: set(terms) for name in capitalised(query)[:8] if (terms := query_terms(name))}
    found = np.zeros((len(names), len(chunks)), bool)
    for row, (name, own) in zip(found, names.items(), strict=True):
        row[:] = [not own.isdisjoint(chunk.terms) for chunk in chunks]
        row |= nearest.get(name, 0) >= SAME_NAME
    return found


def everything() -> list[Fragment]:
    """Every fragment, in an order that changes only with the documents."""
    chunks = Chunk.objects.order_by("document__name", "position").values_list(
        "id", "text", "heading", "document__title", "document", "position", "document__language"
    )
    return [
        Fragment(pk, text, heading, title, _url(document_id, position), language)
        for pk, text, heading, title, document_id, position, language in chunks
    ]


def _fragment(chunk: Candidate, score: float, confident: bool) -> Fragment:
    url = _url(chunk.document_id, chunk.position)
    return Fragment(
        chunk.id,
        chunk.text,
        chunk.heading,
        chunk.title,
        url,
        chunk.language,
        score,
        confident,
    )


def _url(document_id: int, position: int) -> str:
    page = Document(pk=document_id).get_absolute_url()
    return page and f"{page}#fragment-{position}"

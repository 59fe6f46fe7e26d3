"""Finds what a client's past holds on a query. No language model takes part."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import islice

import numpy as np

from memory.embedding import Reading, read_query
from memory.language.text import is_small_talk
from memory.models import Episode, Fact, Message, Profile, Statement
from memory.recall.history import KINDS, History
from memory.recall.indexing import Item, said_at
from memory.recall.query import Query
from memory.recall.ranking import Ranking

_MODELS: dict[str, type[Item]] = {"message": Message, "episode": Episode, "fact": Fact}


@dataclass(frozen=True)
class Hit:
    kind: str
    id: int
    text: str
    at: datetime
    score: float
    # Only a message has these.
    ref: str = ""
    speaker: str = ""
    role: str = ""
    conversation_id: int | None = None
    # Only an episode or a fact has these. `source` is a `Statement.Kind`: on whose word it rests.
    source: str = ""
    happened_on: date | None = None


def search(
    client_id: int,
    query: str,
    *,
    limit: int = 10,
    kinds: Collection[str] | None = None,
    now: datetime | None = None,
    reading: Reading | None = None,
    exclude_messages: Collection[int] = (),
    strict: bool = False,
) -> list[Hit]:
    """The client's best messages, episodes and live facts for a query, best first.

    `now` is the client's local time, from which "last May" is counted. `reading` saves embedding
    the query again. `strict` drops the hits that are below an absolute threshold of closeness.
    """
    if not query.strip() or (strict and is_small_talk(query)):
        return []
    now = now or (Profile.objects.filter(client=client_id).first() or Profile()).local()
    parsed = Query.parse(query, reading or read_query(query), now.date())
    history = History.read(client_id, parsed.reading.vector, parsed.terms)
    if history is None:
        return []

    wanted = np.isin(history["kind"], [KINDS.index(kind) for kind in kinds or KINDS])
    wanted &= ~((history["conversation"] > 0) & np.isin(history["item"], list(exclude_messages)))
    ranking = Ranking(parsed, history, wanted)
    scores = ranking.scores()
    if strict:
        wanted &= ranking.matches()
    best = list(islice(_best_items(history, scores, wanted), limit))
    return _hits(_corrections_first(best)[:limit] if not kinds or "episode" in kinds else best)


def _best_items(
    history: History, scores: np.ndarray, wanted: np.ndarray
) -> Iterator[tuple[str, int, float]]:
    """Each item once, at the rank of its best passage."""
    rows, kinds, seen = np.flatnonzero(wanted), history["kind"], set()
    for row in rows[np.argsort(-scores[rows])]:
        item = KINDS[kinds[row]], int(history["item"][row])
        if item not in seen:
            seen.add(item)
            yield *item, float(scores[row])


def _corrections_first(best: list[tuple[str, int, float]]) -> list[tuple[str, int, float]]:
    """A corrected episode goes just above the message that it was first taken from."""
    messages = [pk for kind, pk, _ in best if kind == "message"]
    corrected = Episode.objects.filter(sources__in=messages).exclude(kind=Statement.Kind.SAID)
    links = list(corrected.values_list("sources", "pk"))
    ordered: dict[tuple[str, int], float] = {}
    for kind, pk, score in best:
        for message, episode in links:
            if (kind, pk) == ("message", message):
                ordered.setdefault(("episode", episode), score)
        ordered.setdefault((kind, pk), score)
    return [(kind, pk, score) for (kind, pk), score in ordered.items()]


def _hits(best: list[tuple[str, int, float]]) -> list[Hit]:
    """The text comes from the items themselves, so what was just forgotten cannot be returned."""
    items = {
        kind: model.objects.in_bulk([pk for of_kind, pk, _ in best if of_kind == kind])
        for kind, model in _MODELS.items()
    }
    return [
        Hit(kind, pk, item.recall_text, said_at(item), score, **_origin(item))
        for kind, pk, score in best
        if (item := items[kind].get(pk)) and item.recall_text
    ]


def _origin(item: Item) -> dict:
    if isinstance(item, Fact):
        return {"source": item.source.kind}
    if isinstance(item, Episode):
        return {"source": item.kind, "happened_on": item.happened_on}
    return {name: getattr(item, name) for name in ("ref", "speaker", "role", "conversation_id")}

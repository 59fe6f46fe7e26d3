"""Finds what a client's past holds on a query. No language model takes part."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

import numpy as np

from memory.conf import options
from memory.embedding import Reading, read_query
from memory.language.text import is_small_talk
from memory.models import Episode, Fact, Message, Profile, Statement
from memory.recall.history import KINDS, History
from memory.recall.indexing import Item, said_at
from memory.recall.query import Query
from memory.recall.ranking import Ranking

_MODELS: dict[str, type[Item]] = {"message": Message, "episode": Episode, "fact": Fact}

SPARE = 20  # Further items that are read, to take the places of stock replies.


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
    source: str = ""  # A `Statement.Kind`: on whose word it rests. Empty for a message as said.
    happened_on: date | None = None  # Of an episode.
    passage: int = 0  # Which of a long text's passages matched best.


class _Found(NamedTuple):
    kind: str
    id: int
    score: float
    passage: int = 0
    has_code: bool = False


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
    best = list(islice(_best_items(ranking, scores, wanted), limit + SPARE))
    if not kinds or "episode" in kinds:
        best = _corrections_first(best)
    read = _read(best)
    stock = set() if parsed.asks_of_agent else _stock_replies(read)
    return [_hit(each, read[each]) for each in sorted(read, key=stock.__contains__)[:limit]]


def search_any(client_id: int, queries: list[str], *, limit: int, **scope: Any) -> list[Hit]:
    """`search` for several phrasings, which take turns to give their best."""
    rankings = [search(client_id, query, limit=limit, **scope) for query in queries]
    hits: dict[tuple[str, int], Hit] = {}
    for hit in filter(None, chain.from_iterable(zip_longest(*rankings))):
        hits.setdefault((hit.kind, hit.id), hit)
    return list(hits.values())[:limit]


def _best_items(ranking: Ranking, scores: np.ndarray, wanted: np.ndarray) -> Iterator[_Found]:
    """Each item once, at the rank of its best passage."""
    history, rows, seen = ranking.history, np.flatnonzero(wanted), set()
    kinds, items, has_code = history["kind"], history["item"], ranking.code()
    for row in rows[np.argsort(-scores[rows])]:
        item = KINDS[kinds[row]], int(items[row])
        if item not in seen:
            seen.add(item)
            first = row
            while first and (kinds[first - 1], items[first - 1]) == (kinds[row], items[row]):
                first -= 1
            yield _Found(*item, float(scores[row]), int(row - first), bool(has_code[row]))


def _corrections_first(best: list[_Found]) -> list[_Found]:
    """A corrected episode goes just above the message that it was first taken from."""
    messages = [each.id for each in best if each.kind == "message"]
    corrected = Episode.objects.filter(sources__in=messages).corrected()
    links = list(corrected.values_list("sources", "pk"))
    ordered: dict[tuple[str, int], _Found] = {}
    for each in best:
        for message, episode in links:
            if each[:2] == ("message", message):
                ordered.setdefault(("episode", episode), _Found("episode", episode, each.score))
        ordered.setdefault(each[:2], each)
    return list(ordered.values())


def _read(best: list[_Found]) -> dict[_Found, Item]:
    """The text comes from the items themselves, so what was just forgotten cannot be returned."""
    items = {
        kind: model.objects.in_bulk([each.id for each in best if each.kind == kind])
        for kind, model in _MODELS.items()
    }
    return {
        each: item for each in best if (item := items[each.kind].get(each.id)) and item.recall_text
    }


def _stock_replies(read: dict[_Found, Item]) -> set[_Found]:
    """A template, a pleasantry, or words that the agent has used twice, echo what was asked."""
    replies = {
        each: item
        for each, item in read.items()
        if isinstance(item, Message) and item.role == Message.Role.ASSISTANT
        if not (item.speaker or each.has_code)
    }
    uses = Counter(reply.text for reply in replies.values())
    return {
        each
        for each, reply in replies.items()
        if reply.mode in options().STOCK_MODES or uses[reply.text] > 1 or is_small_talk(reply.text)
    }


def _hit(found: _Found, item: Item) -> Hit:
    kind, pk, score, passage, _ = found
    return Hit(kind, pk, item.recall_text, said_at(item), score, passage=passage, **_origin(item))


def _origin(item: Item) -> dict:
    if isinstance(item, Fact):
        return {"source": item.source.kind}
    if isinstance(item, Episode):
        return {"source": item.kind, "happened_on": item.happened_on}
    said = {name: getattr(item, name) for name in ("ref", "speaker", "role", "conversation_id")}
    return said | {"source": Statement.Kind.STAFF if item.is_noted else ""}

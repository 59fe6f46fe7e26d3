"""Waymark and its peers behind one interface, on one PostgreSQL and with one encoder."""

import importlib.util
import os
from collections import Counter, defaultdict
from datetime import datetime
from typing import Protocol

import numpy as np
from django.contrib.auth.models import User
from django.db import connection
from pgvector import HalfVector

from benchmarks.retrieval.datasets import Past, Turn
from memory import recall, transcripts
from memory.embedding import DIMENSIONS, embed, embed_query
from memory.language.lexemes import bm25, content_words, root


class System(Protocol):
    name: str

    def add(self, client: str, began: datetime, turns: list[Turn]) -> None: ...

    def search(self, past: Past, question: str, limit: int) -> list[str]:
        """The refs of the best messages."""


class Waymark:
    name = "Waymark"

    def __init__(self) -> None:
        self.ids: dict[str, int] = {}

    def add(self, client: str, began: datetime, turns: list[Turn]) -> None:
        """Redact, store and index. Extraction is left out, as it is for Mem0."""
        user, _ = User.objects.get_or_create(username=client)
        self.ids[client] = user.pk
        lines = [transcripts.Line(turn.role, turn.text, turn.speaker, turn.ref) for turn in turns]
        conversation = transcripts.import_conversation(user, started_at=began, lines=lines)
        recall.index(conversation.messages.all())

    def search(self, past: Past, question: str, limit: int, strict: bool = False) -> list[str]:
        hits = recall.search(
            self.ids[past.name],
            question,
            limit=limit,
            kinds=["message"],
            now=past.now,
            strict=strict,
        )
        return [hit.ref for hit in hits]


def _labelled(turn: Turn) -> str:
    return f"{turn.speaker}: {turn.text}" if turn.speaker else turn.text


class Vectors:
    name = "Plain pgvector"

    def __init__(self) -> None:
        with connection.cursor() as cursor:
            cursor.execute(f"CREATE TABLE plain (client text, ref text, v vector({DIMENSIONS}))")
            cursor.execute("CREATE INDEX ON plain (client)")

    def add(self, client: str, began: datetime, turns: list[Turn]) -> None:
        vectors = embed([_labelled(turn) for turn in turns])
        rows = [
            (client, t.ref, HalfVector(v).to_text()) for t, v in zip(turns, vectors, strict=True)
        ]
        with connection.cursor() as cursor:
            cursor.executemany("INSERT INTO plain VALUES (%s, %s, %s)", rows)

    def search(self, past: Past, question: str, limit: int) -> list[str]:
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT ref FROM plain WHERE client = %s ORDER BY v <#> %s LIMIT %s",
                [past.name, HalfVector(embed_query(question)).to_text(), limit],
            )
            return [ref for (ref,) in cursor]


class Words:
    name = "BM25, in memory"

    def __init__(self) -> None:
        self.bags: dict[str, dict[str, Counter[str]]] = defaultdict(dict)

    def add(self, client: str, began: datetime, turns: list[Turn]) -> None:
        for turn in turns:
            self.bags[client][turn.ref] = Counter(map(root, content_words(_labelled(turn))))

    def search(self, past: Past, question: str, limit: int) -> list[str]:
        refs, bags = zip(*self.bags[past.name].items(), strict=True)
        asked = sorted(set(map(root, content_words(question)))) or [""]
        counts = np.array([[bag[word] for bag in bags] for word in asked])
        scores = bm25(counts, np.array([bag.total() for bag in bags]))
        return [refs[at] for at in np.argsort(-scores)[:limit]]


class Mem0:
    """Raw turns (`infer=False`) on pgvector, with spaCy, and each turn's date in its text."""

    name = "Mem0"

    def __init__(self) -> None:
        folder = os.environ["WAYMARK_HOME"]
        os.environ |= {"MEM0_TELEMETRY": "False", "MEM0_DIR": folder}
        from mem0 import Memory

        # It insists on a model and an embedder. The first is never called, the second is replaced.
        unused = {"api_key": "unused", "openai_base_url": "http://127.0.0.1:9"}
        store = {
            "connection_string": os.environ["DATABASE_URL"],
            "embedding_model_dims": DIMENSIONS,
        }
        self.memory = Memory.from_config(
            {
                # An exact scan, like ours: with HNSW, other clients' rows would crowd its results.
                "vector_store": {"provider": "pgvector", "config": store | {"hnsw": False}},
                "llm": {"provider": "openai", "config": unused},
                "embedder": {"provider": "openai", "config": unused},
                "history_db_path": f"{folder}/mem0.sqlite",
            }
        )
        self.memory.embedding_model = self

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return embed_query(text).tolist()

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        return embed(texts).tolist()

    def add(self, client: str, began: datetime, turns: list[Turn]) -> None:
        for turn in turns:
            message = {"role": turn.role, "content": f"[{began:%d %B %Y}] {_labelled(turn)}"}
            self.memory.add([message], user_id=client, metadata={"ref": turn.ref}, infer=False)

    def search(self, past: Past, question: str, limit: int) -> list[str]:
        found = self.memory.search(
            question, filters={"user_id": past.name}, top_k=limit, threshold=0
        )
        return [each["metadata"]["ref"] for each in found["results"]]


def peers() -> list[System]:
    if all(map(importlib.util.find_spec, ["mem0", "en_core_web_sm"])):
        return [Mem0(), Vectors(), Words()]
    print("Mem0 is left out: it needs the `peers` extra and spaCy's en_core_web_sm.")
    return [Vectors(), Words()]

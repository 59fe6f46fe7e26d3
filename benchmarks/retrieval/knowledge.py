"""Knowledge search: is the right fragment found, and does the index hold up at scale?"""

from collections.abc import Iterator
from statistics import mean

import numpy as np
import yaml
from django.db import connection, transaction
from pgvector import HalfVector

from benchmarks.retrieval.datasets import DATA, Past
from benchmarks.retrieval.report import medians, table
from memory import knowledge
from memory.embedding import embed_query, encoder_name
from memory.knowledge import documents
from memory.knowledge.candidates import candidates
from memory.knowledge.searching import rank
from memory.models import Chunk, Document
from travel.reference import starter

LABELS = yaml.safe_load((DATA / "knowledge_questions.yaml").read_text("utf-8"))
UNANSWERED = LABELS.pop("unanswered")


def questions() -> Iterator[tuple[str, set[int]]]:
    """Each question, with the chunks that answer it. Translations keep the order of sections."""
    for topic, sections in LABELS.items():
        english, russian = (_sections(f"sample/{topic}.{code}.md") for code in ("en", "ru"))
        translated = dict(zip(english, russian.values(), strict=True))
        for heading, asked in sections.items():
            yield from ((question, english[heading] | translated[heading]) for question in asked)


def _sections(name: str) -> dict[str, set[int]]:
    sections: dict[str, set[int]] = {}
    for chunk in Chunk.objects.filter(document__name=name):
        sections.setdefault(chunk.heading, set()).add(chunk.pk)
    return sections


def accuracy() -> None:
    starter.load()
    labelled = list(questions())
    rows = []
    for title, dropped in [("Both languages", ""), ("English only", "ru"), ("Russian only", "en")]:
        with transaction.atomic():
            Document.objects.filter(language=dropped).delete()
            rows.append([title, *_measure(labelled)])
            transaction.set_rollback(True)
    header = ["Top 5", "First", "Confident", "Confident and right"]
    unanswered = [f"Of {len(UNANSWERED)} unanswerable: nothing found", "confident"]
    table([f"Documents ({len(labelled)} questions)", *header, *unanswered], *rows)


def _measure(labelled: list[tuple[str, set[int]]]) -> list[float]:
    results = [(knowledge.search(question, limit=5), right) for question, right in labelled]
    firsts = [(found[0], right) for found, right in results if found]
    strays = [knowledge.search(question, limit=1) for question in UNANSWERED]
    return [
        mean(float(any(each.id in right for each in found)) for found, right in results),
        sum(first.id in right for first, right in firsts) / len(results),
        sum(first.confident for first, _ in firsts) / len(results),
        sum(first.confident and first.id in right for first, right in firsts) / len(results),
        sum(not found for found in strays),
        sum(found[0].confident for found in strays if found),
    ]


def scale(pasts: list[Past], size: int) -> None:
    starter.load()
    asked = [question for question, _ in questions()]
    asked += [question for past in pasts for question, _ in past.questions[:20]]
    _fill([turn.text for past in pasts for _, turns in past.conversations for turn in turns], size)

    def top_ten() -> list[tuple[set[int], set[int]]]:
        return [({each.id for each, _ in rank(q, limit=10)}, _nearest(q)) for q in asked]

    indexed = top_ten()
    times = medians(
        {"embedding": embed_query, "search": lambda question: knowledge.search(question, limit=10)},
        [(question,) for question in asked],
    )
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("DROP INDEX chunk_vector")
        exact = top_ten()
        transaction.set_rollback(True)
    overlaps = [
        mean(len(got[part] & want[part]) / 10 for got, want in zip(indexed, exact, strict=True))
        for part in (0, 1)
    ]
    table(
        ["Chunks", "Of the exact top 10", "By vector alone", "Median ms", "Times one embedding"],
        [Chunk.objects.count(), *overlaps, times["search"], times["search"] / times["embedding"]],
    )


def _nearest(question: str) -> set[int]:
    """The ten nearest that the vector index proposes, with no help from words."""
    found, _ = candidates(embed_query(question), [], language="", at_least=10)
    return {each.id for each in sorted(found, key=lambda each: each.cosine)[-10:]}


def _fill(texts: list[str], size: int) -> None:
    """Synthetic chunks, clustered as real ones are: each is a real text, tinged by two others."""
    document = Document.objects.create(
        name="synthetic", topic="synthetic", language="en", size=size
    )
    real = [Chunk(document=document, text=text) for text in texts]
    documents.encode(real)
    real += Chunk.objects.all()
    vectors = np.array([chunk.vector for chunk in real], np.float32)
    picks = np.random.default_rng(0).integers(len(real), size=(size, 3))
    [index] = [index for index in Chunk._meta.indexes if index.name == "chunk_vector"]
    columns = "document_id, position, heading, text, terms, encoder, vector, word_vectors"

    with connection.schema_editor() as editor, connection.cursor() as cursor:
        editor.remove_index(Chunk, index)
        with cursor.copy(f"COPY memory_chunk ({columns}) FROM STDIN") as copy:
            for position, rows in enumerate(picks):
                blend = np.array([1, 0.6, 0.4]) @ vectors[rows]
                vector = HalfVector(blend / np.linalg.norm(blend)).to_text()
                main, second = real[rows[0]], real[rows[1]]
                words = bytes(main.word_vectors) + bytes(second.word_vectors)
                text, terms = f"{main.text} {second.text}", main.terms + second.terms
                copy.write_row(
                    [document.pk, position, "", text, terms, encoder_name(), vector, words]
                )
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL maintenance_work_mem = '1GB'")
        editor.add_index(Chunk, index)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE memory_chunk")

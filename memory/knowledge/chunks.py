"""Cuts a document's blocks into chunks, and makes them searchable."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from memory.embedding import MAX_TOKENS, encoder_name, passages, read, token_count, word_vectors
from memory.formats import Block
from memory.language.lexemes import terms
from memory.models import Chunk


def encode(chunks: list[Chunk]) -> None:
    """Give chunks their terms and vectors. Both take in the headings, which the text relies on."""
    texts = [_in_context(chunk.document.title, chunk.heading, chunk.text) for chunk in chunks]
    for row, reading in read(texts):
        chunk = chunks[row]
        chunk.terms, chunk.encoder = terms(texts[row]), encoder_name()
        chunk.vector, chunk.word_vectors = reading.vector, word_vectors.pack(reading)


def _in_context(title: str, heading: str, text: str) -> str:
    return ". ".join(filter(None, [title, heading, text]))


def cut(title: str, blocks: Iterable[Block]) -> Iterator[tuple[str, str]]:
    """Chunks fit the encoder with their headings, and never cross from one section to the next."""
    for heading, section in groupby(blocks, key=lambda block: block.heading):
        size = max(MAX_TOKENS - 4 - token_count(_in_context(title, heading, "")), MAX_TOKENS // 2)
        yield from ((heading, text) for text in _pack(section, size))


def _pack(blocks: Iterable[Block], size: int) -> list[str]:
    """Short paragraphs, such as the items of a list, share a chunk. Long ones are split."""
    texts: list[str] = []
    room = 0
    for block in blocks:
        tokens = token_count(block.text)
        if block.alone and tokens > size:
            texts, room = texts + _split_row(block.text, size), 0
        elif tokens <= room and not block.alone:
            texts[-1] += f"\n{block.text}"
            room -= tokens
        else:
            texts += passages(block.text, size)
            room = 0 if block.alone else size - tokens
    return texts


def _split_row(row: str, size: int) -> list[str]:
    """A wide row is cut between its values, and each part repeats the first, which names it."""
    name, *values = row.split("; ")
    room = size - token_count(name) - 1
    if not values or room < size / 2:
        return passages(row, size)
    parts = _pack((Block("", f"{value};") for value in values), room)
    return [f"{name}; {' '.join(part.splitlines()).removesuffix(';')}" for part in parts]

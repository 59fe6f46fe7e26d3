"""Takes the offending clauses out of a text and leaves the rest as it was."""

import re
from collections.abc import Callable, Iterator, Set
from itertools import groupby
from typing import Any

from memory.language.text import CLAUSE_BREAK, sentences

BLANK = "[…]"
_SEVERAL = re.compile(r"\[…\](?:[\s,;]+(?:(?:and|but|и|а|но)\s+)?\[…\])+")


def blank(text: str, offends: Callable[[str], bool]) -> str:
    if not offends(text):
        return text
    pieces = CLAUSE_BREAK.split(text)
    pieces[::2] = [BLANK if clause and offends(clause) else clause for clause in pieces[::2]]
    text = "".join(pieces)
    for sentence in sentences(text):  # A long phrase can be spread over several clauses.
        if BLANK not in sentence and offends(sentence):
            text = text.replace(sentence, BLANK)
    return _SEVERAL.sub(BLANK, text)


def span_of(quote: str, text: str) -> set[int]:
    """The positions at which a quote stands in its message. Either may have been blanked since."""
    positions: set[int] = set()
    start = 0
    for piece in quote.split(BLANK):
        if (piece := piece.strip(" \n.,;!?")) and (
            match := re.compile(rf"(?<!\w){re.escape(piece)}(?!\w)").search(text, start)
        ):
            positions.update(range(*match.span()))
            start = match.end()
    return positions


def clause_spans(text: str) -> Iterator[tuple[str, set[int]]]:
    start = 0
    for index, piece in enumerate(CLAUSE_BREAK.split(text)):
        if piece and index % 2 == 0:
            yield piece, set(range(start, start + len(piece)))
        start += len(piece)


def blank_at(text: str, positions: Set[int]) -> str:
    """Each run of the positions that holds a word becomes one blank."""
    if not positions:
        return text
    pieces = []
    for is_cut, run in groupby(enumerate(text), key=lambda each: each[0] in positions):
        piece = "".join(letter for _at, letter in run)
        pieces.append(re.sub(r"(?s)[^\s.,;!?](?:.*[^\s.,;!?])?", BLANK, piece) if is_cut else piece)
    return _SEVERAL.sub(BLANK, "".join(pieces))


def everywhere(data: Any, edit: Callable[[str], str]) -> Any:
    """Apply an edit to every string in a JSON value."""
    if isinstance(data, dict):
        return {key: everywhere(value, edit) for key, value in data.items()}
    if isinstance(data, list):
        return [everywhere(value, edit) for value in data]
    return edit(data) if isinstance(data, str) else data

"""Takes the offending clauses out of a text and leaves the rest as it was."""

import re
from collections.abc import Callable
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


def everywhere(data: Any, edit: Callable[[str], str]) -> Any:
    """Apply an edit to every string in a JSON value."""
    if isinstance(data, dict):
        return {key: everywhere(value, edit) for key, value in data.items()}
    if isinstance(data, list):
        return [everywhere(value, edit) for value in data]
    return edit(data) if isinstance(data, str) else data

"""A supplier's words as plain text, which is safe in a prompt, an email and a page."""

import html
import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator

LONGEST_NAME = 300
LONGEST_PARAGRAPH = 4000

_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"[\r\n]|</?(?:br|p|li|div|tr|h\d)\b[^<>]*>", re.IGNORECASE)
# "Children <12" keeps its meaning, and nothing can open a tag or a markdown link.
_INERT = str.maketrans("<>[]", "‹›()")


def one_line(text: str, limit: int = LONGEST_NAME) -> str:
    """Without markup, line breaks or invisible characters. A second pass changes nothing."""
    text, before = text[: 4 * limit], None
    while text != before:  # Text can be escaped twice, or have a tag inside a tag.
        before = text
        text = _TAG.sub(" ", html.unescape(text))
        if not text.isprintable():
            text = "".join(map(_visible, text))
    return " ".join(text.translate(_INERT).split())[:limit].rstrip()


def paragraphs(*texts: object) -> tuple[str, ...]:
    """The distinct paragraphs of plain or HTML texts. Whatever is not a text has none."""
    parts = (part for text in texts if isinstance(text, str) for part in _BREAK.split(text))
    return tuple(dict.fromkeys(filter(None, (one_line(part, LONGEST_PARAGRAPH) for part in parts))))


def _visible(character: str) -> str:
    if character.isprintable():
        return character
    return "" if unicodedata.category(character) == "Cf" else " "


Line = Annotated[str, AfterValidator(lambda text: one_line(text))]
Paragraphs = Annotated[tuple[str, ...], AfterValidator(lambda texts: paragraphs(*texts))]

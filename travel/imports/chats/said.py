import unicodedata
from typing import NamedTuple

from memory.language import storable

_UNSEEN = dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202c\u2068\u2069\ufeff"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u202f"), " ")


class Said(NamedTuple):
    """A message of an export. One with no words, such as a picture, has an empty text."""

    date: str  # As it was written: the order of day and month is not yet known.
    time: str  # ISO, with an offset if the export has one.
    sender: str
    text: str
    chat: int = 0  # An export of a whole account has many.
    forwarded_from: str = ""


def plain(text: str) -> str:
    return unicodedata.normalize("NFC", storable(text)).translate(_UNSEEN | _SPACES)

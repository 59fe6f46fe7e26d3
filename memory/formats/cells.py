"""A table's cell, and what sort of thing it holds."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u00ad\u200b\ufeff"))
_COLUMN_NAMES = re.compile(
    r"\b(?:{})\b".format(
        "|".join(Path(__file__).with_name("column_names.txt").read_text("utf-8").split())
    ).replace("*", r"\w*")
)
_NUMBER = r"\d[\d .,]*"
_CURRENCY = r"(?:[€$£₽¥₺%]|eur\w*|usd|gbp|rub|евро|руб\w*|р|долл\w*|у\.е)\.?"
_ABOUT = r"(?:from|up to|от|до|[~≈+<>−-])? ?"
_SHAPES = {
    shape: re.compile(pattern)
    for shape, pattern in {
        "answer": r"[-–—+✓✔x×]|yes|no|n/a|none|free|included|on request|sold out|closed|да|нет"
        r"|есть|бесплатно|включ[её]н[аоы]?|по запросу|нет мест",
        "time": r"(?:\w+ )?\d\d?:\d\d.{0,12}",
        "date": r"(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}|[0-3]\d\.[01]\d ?[-–] ?\d).{0,14}",
        "range": r"\d{1,3} ?(?:[-–] ?\d{1,3}|\+)(?: \w+)?",
        "money": rf"{_ABOUT}(?:{_CURRENCY} ?{_NUMBER}|{_NUMBER}{_CURRENCY})(?:[ /].{{0,20}})?",
        "number": rf"{_ABOUT}\d[\d .,()-]*\*?",
        "measure": rf"{_ABOUT}{_NUMBER}[^\d]{{1,15}}",
        "address": r"[^\s@]+@\S+|https?://\S+",
    }.items()
}


def tidy(text: str) -> str:
    encodable = text.translate(_INVISIBLE).encode(errors="ignore").decode()
    return " ".join(unicodedata.normalize("NFC", encodable).split())


@dataclass(eq=False)
class Cell:
    """A merged cell is one object, which stands at every place that it covers."""

    text: str = ""
    marked: bool = False  # The file calls it a header.
    bold: bool = False

    def __post_init__(self) -> None:
        self.text = tidy(self.text)

    def __bool__(self) -> bool:
        return bool(self.text)

    @cached_property
    def shape(self) -> str:
        """One of `_SHAPES`, or else "text"."""
        text = self.text.casefold() if len(self.text) < 80 else ""
        return next((shape for shape, form in _SHAPES.items() if form.fullmatch(text)), "text")

    @property
    def names_a_column(self) -> bool:
        is_short = self.shape == "text" and len(self.text.split()) <= 5 and "?" not in self.text
        return is_short and bool(_COLUMN_NAMES.search(self.text.casefold()))


Row = list[Cell]


def filled(row: Row) -> Row:
    """Each cell that has text, once."""
    return list(dict.fromkeys(filter(None, row)))

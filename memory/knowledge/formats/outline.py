"""What every format is read into: a title, and blocks of plain text under their headings."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from django.core.exceptions import ValidationError

LONGEST_HEADING = 200
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u00ad\u200b\ufeff"))


class Unreadable(ValidationError):
    """A file cannot be loaded. The message names the cause, for the person who sent it."""


class Block(NamedTuple):
    heading: str
    text: str
    alone: bool = False  # A table's row answers its own question, so it shares no chunk.


def tidy(text: str) -> str:
    encodable = text.translate(_INVISIBLE).encode(errors="ignore").decode()
    return " ".join(unicodedata.normalize("NFC", encodable).split())


@dataclass
class Outline:
    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    _open: dict[int, str] = field(default_factory=dict)

    def heading(self, level: int, text: str) -> None:
        text = tidy(text)
        if len(text) > LONGEST_HEADING:
            self.paragraph(text)
        elif level <= 1 and not (self.title or self.blocks or self._open):
            self.title = text
        elif text:
            self._open = {above: name for above, name in self._open.items() if above < level}
            self._open[level] = text

    def paragraph(self, text: str, *, alone: bool = False) -> None:
        if text := tidy(text):
            self.blocks.append(Block(" › ".join(self._open.values()), text, alone))

    def table(self, cells: Iterable[Sequence[str]]) -> None:
        """Each row becomes "column: value; …". Narrow rows above the header are its caption."""
        rows = [[tidy(cell) for cell in row] for row in cells if any(map(tidy, row))]
        widths = [sum(map(bool, row)) for row in rows]
        full = max(2, max(widths, default=0) // 2 + 1)
        start = next((at for at, width in enumerate(widths[:-1]) if width >= full), len(rows))
        for at, row in enumerate(rows[:start]):
            if at == 0 and len(rows) > 1:
                self._caption(" ".join(row))
            else:
                self.paragraph(" ".join(row), alone=True)
        for row in rows[start + 1 :]:
            if row != rows[start]:  # A printed report repeats its header on every page.
                pairs = zip_longest(rows[start], row, fillvalue="")
                filled = (f"{name}: {value}" if name else value for name, value in pairs if value)
                self.paragraph("; ".join(filled), alone=True)

    def _caption(self, text: str) -> None:
        if self.title or self.blocks or self._open:
            self.paragraph(text)
        else:
            self.heading(1, text)

"""What every format is read into: a title, and blocks of plain text under their headings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from memory.formats import limits, tables
from memory.formats.cells import Cell, tidy
from memory.formats.remarks import Remark, Unreadable

__all__ = ["LONGEST_HEADING", "Block", "Outline", "Unreadable", "tidy"]

LONGEST_HEADING = 200
MOST_WARNINGS = 20
PAGE_NUMBER = re.compile(
    r"(?i)(?:page|стр\.?|страница)?[ –—-]*\d{1,3}(?: ?(?:of|из|/) ?\d+)?[ –—-]*"
)


class Block(NamedTuple):
    heading: str
    text: str
    alone: bool = False  # A table's row answers its own question, so it shares no chunk.


@dataclass
class Outline:
    title: str = ""
    blocks: list[Block] = field(default_factory=list)
    _open: dict[int, str] = field(default_factory=dict)
    warnings: list[Remark] = field(default_factory=list)
    _is_bare: bool = False  # Nothing stands under the latest heading yet.
    _characters: int = 0

    def heading(self, level: int, text: str) -> None:
        text = tidy(text)
        if len(text) > LONGEST_HEADING:
            self.paragraph(text)
        elif level <= 1 and self._is_empty:
            self.title = text
        elif text:
            if self._open and level <= max(self._open):
                self._keep_bare_heading()
            self._open = {above: name for above, name in self._open.items() if above < level}
            self._open[level], self._is_bare = text, True

    def paragraph(self, text: str, *, alone: bool = False, under: Iterable[str] = ()) -> None:
        if text := tidy(text):
            self._characters += len(text)
            limits.check_characters(self._characters)
            self.blocks.append(Block(" › ".join([*self._open.values(), *under]), text, alone))
            self._is_bare = False

    def table(self, cells: Iterable[Sequence[Cell | str]], caption: str = "") -> None:
        """Each row becomes a block, under the captions and the group that it belongs to."""
        rows = [[Cell(each) if isinstance(each, str) else each for each in row] for row in cells]
        given = tidy(caption) or self._lead_in()
        captions: list[str] = []
        group, has_rows, is_warned = "", False, False
        for kind, text in tables.read(rows):
            if kind == "caption" and self._is_empty and not given:
                self.heading(1, text)
            elif kind == "caption":
                captions, group, has_rows = [*([] if has_rows else captions), text], "", False
            elif kind == "group":
                group = text
            else:
                above = [given, *captions, "" if kind == "note" else group]
                self.paragraph(text, alone=True, under=filter(None, above))
                has_rows = has_rows or kind != "note"
            if kind == "bare" and not is_warned:
                is_warned = True
                self.warn(
                    _(
                        "The table with “%s” has no clear header, so its rows have no labels. "
                        "If it has one, make it bold."
                    ),
                    text[:40],
                )

    def warn(self, text: str, detail: object = "") -> None:
        remark = Remark(text, str(detail))
        if remark not in self.warnings and len(self.warnings) < MOST_WARNINGS:
            self.warnings.append(remark)

    def close(self) -> None:
        """End every section."""
        self._keep_bare_heading()
        self._open = {}
        if not self.blocks:
            self.paragraph(self.title)

    @property
    def _is_empty(self) -> bool:
        return not (self.title or self.blocks or self._open)

    def _keep_bare_heading(self) -> None:
        """A heading with nothing under it is itself the message: "Emergency line 112"."""
        if self._is_bare:
            self.paragraph(self._open.pop(max(self._open)))

    def _lead_in(self) -> str:
        """The line that introduces a table: "Prices in EUR, for two:"."""
        last = self.blocks[-1] if self.blocks and not self._is_bare else Block("", "")
        is_one = last.text.endswith(":") and len(last.text) <= 120 and not last.alone
        return last.text.rstrip(":") if is_one else ""

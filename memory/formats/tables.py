"""The one reading of tables: each row becomes a line in which every value has its own label."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice, pairwise, takewhile
from typing import Literal, NamedTuple

from memory.formats import headers
from memory.formats.cells import Cell, Row, filled

DITTO = {'"', "〃", '-"-', "-//-", "—//—", "ditto", "то же"}


class Line(NamedTuple):
    # A caption names a table, and a group some of its rows. A bare row has no labels.
    kind: Literal["caption", "group", "note", "row", "bare"]
    text: str


def read(cells: Sequence[Sequence[Cell]]) -> Iterator[Line]:
    """A sheet may hold several tables, parted by empty rows or by captions."""
    return _Reader(_grid(cells)).lines()


class _Reader:
    """Goes down a sheet's rows, and keeps what is known of the table that it is in."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows, self.is_grouped = rows, _has_groups(rows)
        self.after_a_break = True  # A table may begin here.
        self._begin([], [])

    def lines(self) -> Iterator[Line]:
        at = 0
        while at < len(self.rows):
            if depth := self._take_header(at):
                at += depth
            else:
                yield from self._below_header(at)
                at += 1

    def _begin(self, labels: list[str], header: list[Row]) -> None:
        self.labels, self.header = labels, [_texts(row) for row in header]
        self.body: list[Row] = []  # Its latest rows.

    def _take_header(self, at: int) -> int:
        """How many rows from here are a header, or its line of units."""
        row = self.rows[at]
        if not any(row):
            return 0
        if _texts(row) in self.header:  # A printed report repeats its header on every page.
            self.after_a_break = False
            return 1
        if self.after_a_break and not (_is_lone(row) and row[0]):
            labels, depth = headers.find(_run(self.rows, at))
            if depth:
                self._begin(labels, self.rows[at : at + depth])
                self.after_a_break = False
                return depth
        if self.labels and not self.body and (units := headers.units(row, _run(self.rows, at)[1:])):
            pairs = zip(self.labels, units, strict=True)
            self.labels = [", ".join(filter(None, pair)) for pair in pairs]
            return 1
        return 0

    def _below_header(self, at: int) -> Iterator[Line]:
        row = self.rows[at]
        if not any(row):
            self.after_a_break = True
        elif _is_lone(row) and not self._may_be_a_record(row):
            yield _lone_line(self.rows, at, under_a_header=bool(self.labels))
            self.after_a_break = True
        elif self.after_a_break and not self.labels and _is_preamble(self.rows, at):
            yield Line("note", " ".join(_texts(filled(row))))
        else:
            if self.after_a_break and self.body and not headers.agree(row, self.body):
                self._begin([], [])  # Another table, with no header.
                if not _is_lone(self.rows[at - 1]):
                    yield Line("caption", "")
            yield Line("row", _labelled(self.labels, row)) if self.labels else _bare(row)
            self.body, self.after_a_break = [*self.body[-headers.SAMPLE :], row], False

    def _may_be_a_record(self, row: Row) -> bool:
        """Whether a row of one cell is an ordinary row, whose other values are missing."""
        is_inside = bool(self.labels) and not self.after_a_break
        return is_inside and not (self.is_grouped or _is_set_off(row) or _is_a_note(row))


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row]


def _grid(cells: Sequence[Sequence[Cell]]) -> list[Row]:
    """Rows of one width, without empty columns, and with no two empty rows together."""
    used = sorted({at for row in cells for at, cell in enumerate(row) if cell})
    nothing = Cell()
    rows = [
        [row[at] if at < len(row) else nothing for at in used]
        for above, row in zip([(), *cells], cells, strict=False)
        if any(row) or any(above)
    ]
    if not any(map(any, rows[1::2])):  # Double-spaced.
        rows = rows[::2]
    for above, row in pairwise(rows):
        row[:] = [
            up if up and cell.text in DITTO else cell for up, cell in zip(above, row, strict=True)
        ]
    return rows


def _run(rows: list[Row], start: int) -> list[Row]:
    """The rows that would make up a table that began here, without its groups' names."""
    run = [rows[start]]
    for row in rows[start + 1 : start + headers.SAMPLE]:
        if any(row) and not _is_lone(row):
            run.append(row)
        elif len(run) > headers.DEEPEST or any(c.shape != "text" for each in run[1:] for c in each):
            break  # Until values have come, these may all be rows of the header.
    return run


def _is_lone(row: Row) -> bool:
    return len(filled(row)) == 1


def _is_set_off(row: Row) -> bool:
    """By a merge across the table, or by its type."""
    return bool(row[0]) and (row[0] is row[-1] or row[0].bold)


def _is_a_note(row: Row) -> bool:
    text = row[0].text
    return text.startswith("*") or ": " in text or len(text.split()) > 6


def _has_groups(rows: list[Row]) -> bool:
    """A row with one cell names a group only where the whole body is laid out in groups."""
    present = list(dropwhile(_is_lone, filter(any, rows)))
    # One letter a row: 1 for a row of one cell, and n for any other.
    plan = "".join("1" if _is_lone(row) else "n" for row in present)
    depth = headers.find(_run(present, 0))[1] if present else 0
    return plan.count("1n") > 1 and plan.startswith("n" * (depth or 1) + "1n")


def _lone_line(rows: list[Row], at: int, under_a_header: bool) -> Line:
    """It names what follows, unless it follows a table as a note or reads as a sentence."""
    text = filled(rows[at])[0].text
    ahead = [row for row in rows[at + 1 : at + 6] if any(row)]
    lone = len(list(takewhile(_is_lone, ahead)))
    is_next = at + 1 < len(rows) and any(rows[at + 1])
    trails = at > 0 and any(rows[at - 1]) and not _is_lone(rows[at - 1]) and not is_next
    is_inside = under_a_header and any(rows[at - 1]) and not _is_set_off(rows[at])
    is_a_remark = text.startswith("*") or len(text) > 120 or (is_inside and _is_a_note(rows[at]))
    if lone == len(ahead) or trails or is_a_remark:
        return Line("note", text)
    start = next(islice((n for n in range(at + 1, len(rows)) if any(rows[n])), lone, None))
    begins_a_table = not under_a_header or headers.find(_run(rows, start))[1]
    return Line("caption" if begins_a_table else "group", text)


def _is_preamble(rows: list[Row], at: int) -> bool:
    """A narrow line above the header, such as a name and a date."""
    below = [n for n in range(at + 1, min(at + 6, len(rows))) if any(rows[n])]
    wider = next((n for n in below if len(filled(rows[n])) > len(filled(rows[at]))), None)
    return wider is not None and bool(headers.find(_run(rows, wider))[1])


def _labelled(labels: list[str], row: Row) -> str:
    pairs = dict.fromkeys((label, cell) for label, cell in zip(labels, row, strict=True) if cell)
    return "; ".join(f"{label}: {cell.text}" if label else cell.text for label, cell in pairs)


def _bare(row: Row) -> Line:
    """Two cells are a key and its value. More stand as they are, gaps and all."""
    places = [at for at, cell in enumerate(row) if cell]
    cells = [cell.text for cell in dict.fromkeys(row[: places[-1] + 1]) if cell or len(places) > 1]
    if len(cells) == 2 and all(cells):
        key, value = cells
        return Line("row", f"{key} {value}" if key.endswith(("?", ":")) else f"{key}: {value}")
    return Line("bare", " | ".join(cells))

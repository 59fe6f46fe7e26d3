"""Decides whether a table's first rows are its header. In doubt they are not."""

import re
from itertools import pairwise

from memory.formats.cells import Cell, Row, filled

DEEPEST = 3
SAMPLE = 30  # Rows of the body that a header is compared with.
_SUMS = {"money", "number"}


def find(rows: list[Row]) -> tuple[list[str], int]:
    """Each column's label, and how many rows they take: 0 if they open with no header."""
    if not (depth := _marked_depth(rows) or _inferred_depth(rows)):
        return [], 0
    levels = [*map(_spread, rows[: depth - 1], rows[1:depth]), rows[depth - 1]]
    columns = zip(*levels, strict=True)
    labels = [", ".join(dict.fromkeys(c.text.rstrip(":") for c in each if c)) for each in columns]
    return labels, depth


def units(row: Row, body: list[Row]) -> list[str]:
    """Each column's unit, if the row just under the header gives only those."""
    found = [cell.text if cell.shape == "text" else "" for cell in row]
    is_units = all(
        cell.text in {"-", "–", "—"}
        or (unit and len(unit) < 12 and set(_shapes(body, at)) == {"number"})
        for at, (cell, unit) in enumerate(zip(row, found, strict=True))
        if cell
    )
    return found if is_units and any(found) else []


def agree(row: Row, body: list[Row]) -> bool:
    """Whether a row holds the same sorts of thing as the rows before it."""
    columns = [(cell, _shapes(body, at)) for at, cell in enumerate(row) if cell]
    used = sum(map(any, zip(*body, strict=True)))
    return len(columns) > used / 2 and all(
        _sort(cell) in shapes or cell.shape == "answer" or "answer" in shapes
        for cell, shapes in columns
        if shapes
    )


def _marked_depth(rows: list[Row]) -> int:
    is_marked = [all(cell.marked for cell in filled(row)) for row in rows]
    depth = is_marked.index(False) if False in is_marked else 0
    return depth if depth <= DEEPEST else 0


def _inferred_depth(rows: list[Row]) -> int:
    for depth in range(min(DEEPEST, len(rows) - 1), 0, -1):
        if all(_groups(above, below) for above, below in pairwise(rows[:depth])):
            columns = zip(*rows[:depth], strict=True)
            lowest = [(filled(list(column)) or [Cell()])[-1] for column in columns]
            if _is_header(lowest, rows[depth:]):
                return depth
    return 0


def _groups(above: Row, below: Row) -> bool:
    """Whether some cell of the upper row stands over several of the lower."""
    if any(cell.shape == "money" for cell in above):
        return False
    if any(left and left is right for left, right in pairwise(above)):
        return True
    # With no merges to go by, as in CSV, the lower row must need the upper to be understood.
    names = [cell.text for cell in filled(below)]
    is_incomplete = len(set(names)) < len(names) or not (below[0] and above[0])
    return is_incomplete and _spread(above, below) != above


def _spread(above: Row, below: Row) -> Row:
    """Carry a group's name rightwards, over the empty cells that its merge left."""
    spread = list(above)
    for at in range(2, len(above)):
        if not above[at] and spread[at - 1] and below[at] and below[at - 1]:
            spread[at] = spread[at - 1]
    return spread


def _is_header(row: Row, body: list[Row]) -> bool:
    cells = filled(row)
    if len(cells) < 2 or any(each[0].marked for each in body):
        return _is_a_matrix(row, body) and all(cell.shape == "text" for cell in cells)
    if all(cell.bold for cell in cells) and not all(cell.bold for cell in filled(body[0])):
        return True
    body = [each for each in body if [c.text for c in each] != [c.text for c in row]] or body
    votes = [_vote(row, at, body) for at, cell in enumerate(row) if cell]
    if -1 in votes or cells[0].text.endswith((":", "?")):
        return False
    named = sum(cell.names_a_column for cell in cells)
    if len(cells) == 2 and not _is_a_matrix(row, body):
        # "Venue | Old Mill" over "Guests | 40" is a key and a value, however like a header.
        return cells[1].names_a_column
    is_all_text = all(cell.shape == "text" for cell in cells)
    return sum(votes) >= (1 if is_all_text else 2) or (is_all_text and named >= len(cells) / 2)


def _is_a_matrix(row: Row, body: list[Row]) -> bool:
    """Its corner is empty, and every row has a name."""
    return not row[0] and len(filled(row)) > 1 and all(each[0] for each in body)


def _vote(row: Row, at: int, body: list[Row]) -> int:
    """1 if the cell is unlike the values under it, -1 if it is one of them, or else 0."""
    cell, shapes = row[at], _shapes(body, at)
    if _is_in_a_series(row, at):
        return int(all(each[at].text != cell.text for each in body))
    if cell.shape in {"money", "answer", "address"} or len(cell.text) > 80:
        return -1
    if cell.shape != "text" and _sort(cell) in shapes:
        return -1
    if any(each[at].text == cell.text for each in body):
        return -1
    return int(bool(shapes) and shapes.count("text") < len(shapes) / 2)


def _is_in_a_series(row: Row, at: int) -> bool:
    """Years in a row, such as 2026 and 2027."""
    years = {int(cell.text) for cell in row if re.fullmatch(r"20\d\d", cell.text)}
    own = int(row[at].text) if re.fullmatch(r"20\d\d", row[at].text) else 0
    return not years.isdisjoint([own - 1, own + 1])


def _shapes(body: list[Row], at: int) -> list[str]:
    return [_sort(row[at]) for row in body if row[at]]


def _sort(cell: Cell) -> str:
    return "number" if cell.shape in _SUMS else cell.shape

"""Takes one page of a PDF apart into lines and tables, in the order of reading."""

import re
import statistics
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from pdfplumber.page import Page
from pdfplumber.utils import cluster_objects, extract_words

from memory.formats.cells import Cell, Row
from memory.formats.markup import raised

Shape = dict[str, Any]  # pdfplumber's record of a character, a word or a rule.

STRUCK = "\N{ZERO WIDTH SPACE}"  # It keeps its width, or its place would pass for a gutter.
GUTTER = 1.2  # A gap this many times the type's size parts two columns.
PROSE = 5  # Words in a line, from which a column is running text.
TIGHT = 0.35  # The gap between the lines of one paragraph is under this.
NEW_COLUMN = 4  # A jump up the page of this many times the type's size.


class Line(NamedTuple):
    text: str
    size: int
    top: float


class Table(NamedTuple):
    rows: list[Row]
    top: float


def parts(page: Page, characters: list[Shape]) -> list[Line | Table]:
    ruled = [each for each in page.find_tables() if len(each.rows) > 1 and len(each.columns) > 1]
    found: list[Line | Table] = []
    for table in sorted(ruled, key=lambda each: each.bbox[1]):
        inside = [each for each in characters if _is_in(each, table.bbox)]
        rest = [each for each in characters if not _is_in(each, table.bbox)]
        found += _unruled([each for each in rest if each["top"] < table.bbox[1]], page.hyperlinks)
        found.append(Table(_grid([*table.cells, *_open_cells(table)], inside), table.bbox[1]))
        characters = [each for each in rest if each["top"] >= table.bbox[1]]
    return [*found, *_unruled(characters, page.hyperlinks)]


def unstruck(page: Page) -> list[Shape]:
    """The page's characters, with `STRUCK` for those that a rule passes through."""
    rules: dict[int, list[Shape]] = {}
    for each in [*page.lines, *page.rects]:
        if each["height"] < 2 < each["width"]:
            rules.setdefault(round(each["top"]), []).append(each)

    def is_struck(character: Shape) -> bool:
        top, height = character["top"], character["height"]
        middle = (character["x0"] + character["x1"]) / 2
        heights = range(round(top + 0.35 * height), round(top + 0.65 * height) + 1)
        return height < 30 and any(
            rule["x0"] <= middle <= rule["x1"] for y in heights for rule in rules.get(y, ())
        )

    return [each | {"text": STRUCK} if rules and is_struck(each) else each for each in page.chars]


def _is_in(shape: Shape, box: tuple[float, ...]) -> bool:
    x, y = (shape["x0"] + shape["x1"]) / 2, (shape["top"] + shape["bottom"]) / 2
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def _open_cells(table: Any) -> Iterator[tuple[float, ...]]:
    """A merged cell that a page's end cuts through has no rule under it, so it was not found."""
    bottom = table.bbox[3]
    for left, right in pairwise([*sorted({box[0] for box in table.cells}), table.bbox[2]]):
        lowest = max(box[3] for box in table.cells if box[0] <= left < box[2])
        if lowest < bottom:
            yield left, lowest, right, bottom


def _grid(boxes: Sequence[tuple[float, ...]], characters: list[Shape]) -> list[Row]:
    """A cell's box covers as many rows and columns as begin inside it."""
    lefts, tops = (sorted({box[side] for box in boxes}) for side in (0, 1))
    grid = [[Cell() for _left in lefts] for _top in tops]
    for (top, bottom), band in groupby(sorted(boxes, key=lambda b: b[1::2]), lambda b: b[1::2]):
        level = [each for each in characters if top - 2 <= each["top"] < bottom]
        for box in band:
            own = [each for each in level if _is_in(each, box)]
            cell = _cell([word for line in _lines(_words(own)) for word in line])
            for row in (row for row, y in zip(grid, tops, strict=True) if top <= y < bottom):
                row[:] = [
                    cell if box[0] <= x < box[2] else other
                    for x, other in zip(lefts, row, strict=True)
                ]
    return grid


def _is_bold(characters: list[Shape]) -> bool:
    return all("bold" in each["fontname"].lower() for each in characters if each["text"].strip())


def _unruled(characters: list[Shape], links: list[Shape]) -> Iterator[Line | Table]:
    """Lines that break at the same places are a table with no rules, or columns of text."""
    for flow in _flows(characters):
        words = _words(flow)
        for link in links:
            box = link["x0"], link["top"], link["x1"], link["bottom"]
            covered = [word for word in words if _is_in(word, box)]
            if covered and link["uri"].rstrip("/") not in "".join(each["text"] for each in covered):
                covered[-1]["link"] = f" ({link['uri']})"
        for run in _runs([_pieces(line) for line in _lines(words)]):
            columns = _columns(run)
            if sum(len(line) > 1 for line in run) < 2 or len(columns) < 2:
                yield from (_line(_flat(line)) for line in run)
            elif all(statistics.median(map(len, _within(run, each))) >= PROSE for each in columns):
                yield from (_line(piece) for column in columns for piece in _within(run, column))
            else:
                rows = [[_cell(_flat(_within(row, c))) for c in columns] for row in _rows(run)]
                yield Table(rows, run[0][0][0]["top"])


def _flows(characters: list[Shape]) -> Iterator[list[Shape]]:
    """Text is drawn in the order of reading, so a jump up and to the right begins a column."""
    start = 0
    for at, (last, this) in enumerate(pairwise(characters), 1):
        if last["top"] - this["top"] > NEW_COLUMN * last["size"] and this["x0"] > last["x1"]:
            yield characters[start:at]
            start = at
    yield characters[start:]


def _words(characters: list[Shape]) -> list[Shape]:
    return extract_words(characters, return_chars=True, x_tolerance_ratio=0.15, y_tolerance=5)


def _lines(words: list[Shape]) -> list[list[Shape]]:
    lines = cluster_objects(words, "bottom", 4)
    return [sorted(line, key=lambda word: word["x0"]) for line in lines]


def _flat(pieces: list[list[Shape]]) -> list[Shape]:
    return [word for piece in pieces for word in piece]


Piece = list[Shape]  # Words of one line with no wide gap between them.


def _pieces(words: list[Shape]) -> list[Piece]:
    pieces = [words[:1]]
    for left, right in pairwise(words):
        is_a_bullet = len(pieces[-1]) == len(pieces) == 1 and _is_a_bullet(left["text"])
        if right["x0"] - left["x1"] > GUTTER * left["height"] and not is_a_bullet:
            pieces.append([])
        pieces[-1].append(right)
    return pieces


def _is_a_bullet(text: str) -> bool:
    return (len(text) <= 6 and text.endswith((".", ")"))) or (len(text) == 1 and not text.isalnum())


def _runs(lines: list[list[Piece]]) -> Iterator[list[list[Piece]]]:
    """Lines stay together while they are close and leave the gutters between columns open."""
    start = 0
    while start < len(lines):
        end = start + 1
        for at in range(start + 1, len(lines) if len(lines[start]) > 1 else 0):
            count, line = len(_columns(lines[start:at])), lines[at]
            if _gap(lines[at - 1], line) > 2 or len(_columns(lines[start : at + 1])) < count:
                break
            if len(line) == 1 and line[0][0]["height"] > 1.1 * lines[start][0][0]["height"]:
                break  # A heading.
            if len(line) > 1 or (end == at and _gap(lines[at - 1], line) < TIGHT):
                end = at + 1
        yield lines[start:end]
        start = end


def _rows(run: list[list[Piece]]) -> list[list[list[Piece]]]:
    """A cell that wraps takes several lines, which lie closer together than rows do."""
    gaps = [_gap(above, line) for above, line in pairwise(run)]
    rows = [run[:1]]
    for gap, line in zip(gaps, run[1:], strict=True):
        is_wrapped = gap < TIGHT < max(gaps) - 0.25 and len(line) < max(map(len, run))
        if gap < -0.2 or is_wrapped or (len(line) == 1 and line[0][0]["text"].islower()):
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def _gap(above: list[Piece], line: list[Piece]) -> float:
    """In heights of the type."""
    return (line[0][0]["top"] - above[0][0]["bottom"]) / (above[0][0]["height"] or 1)


def _columns(lines: list[list[Piece]]) -> list[list[float]]:
    columns: list[list[float]] = []
    for left, right in sorted((p[0]["x0"], p[-1]["x1"]) for line in lines for p in line):
        if columns and left <= columns[-1][1]:
            columns[-1][1] = max(columns[-1][1], right)
        else:
            columns.append([left, right])
    return columns


def _within(lines: list[list[Piece]], column: list[float]) -> list[Piece]:
    return [piece for line in lines for piece in line if column[0] <= piece[0]["x0"] <= column[1]]


def _cell(words: list[Shape]) -> Cell:
    characters = [each for word in words for each in word["chars"]]
    if not characters:
        return Cell()
    return Cell(re.sub(r"(?<=\w-) (?=\w)", "", _line(words).text), bold=_is_bold(characters))


def _line(words: list[Shape]) -> Line:
    size = statistics.mode(round(each["size"]) for word in words for each in word["chars"])
    texts, marks = [], []
    for word in words:
        first = word["chars"][0]
        small = "".join(
            each["text"]
            for each in word["chars"]
            if each["size"] < 0.9 * first["size"] and each["bottom"] < first["bottom"] - 1
        )
        text = word["text"]
        if small.isdigit() and text != small and text.rstrip(".,;").endswith(small):
            before, _small, after = text.rpartition(small)
            power = raised(small, before)
            text = before + (power or "") + after
            marks += [] if power else [f"[{small}]"]
        texts.append(text + word.get("link", ""))
    return Line(" ".join(texts + marks), size, words[0]["top"])

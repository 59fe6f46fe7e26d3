"""Takes one page of a PDF apart into lines and tables, in the order of reading."""

import statistics
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from pdfplumber.page import Page
from pdfplumber.utils import cluster_objects, extract_text, extract_words

from memory.formats.cells import Cell, Row
from memory.formats.markup import raised

Shape = dict[str, Any]  # pdfplumber's record of a character, a word or a rule.

GUTTER = 1.2  # A gap this many times the type's size parts two columns.
PROSE = 5  # Words in a line, from which a column is running text.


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
        found.append(Table(_grid(table.cells, inside), table.bbox[1]))
        characters = [each for each in rest if each["top"] >= table.bbox[1]]
    return [*found, *_unruled(characters, page.hyperlinks)]


def unstruck(page: Page) -> list[Shape]:
    """The characters that no rule passes through."""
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

    return [each for each in page.chars if not (rules and is_struck(each))]


def _is_in(shape: Shape, box: tuple[float, ...]) -> bool:
    x, y = (shape["x0"] + shape["x1"]) / 2, (shape["top"] + shape["bottom"]) / 2
    return box[0] <= x < box[2] and box[1] <= y < box[3]


def _grid(boxes: Sequence[tuple[float, ...]], characters: list[Shape]) -> list[Row]:
    """A cell's box covers as many rows and columns as begin inside it."""
    lefts, tops = (sorted({box[side] for box in boxes}) for side in (0, 1))
    grid = [[Cell() for _left in lefts] for _top in tops]
    for (top, bottom), band in groupby(sorted(boxes, key=lambda b: b[1::2]), lambda b: b[1::2]):
        level = [each for each in characters if top - 2 <= each["top"] < bottom]
        for box in band:
            own = [each for each in level if _is_in(each, box)]
            cell = Cell(extract_text(own).replace("-\n", "-"), bold=_is_bold(own))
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
    words = extract_words(characters, return_chars=True, x_tolerance_ratio=0.15, y_tolerance=5)
    for link in links:
        box = link["x0"], link["top"], link["x1"], link["bottom"]
        covered = [word for word in words if _is_in(word, box)]
        if covered and link["uri"].rstrip("/") not in "".join(word["text"] for word in covered):
            covered[-1]["link"] = f" ({link['uri']})"
    lines = [_pieces(line) for line in cluster_objects(words, "bottom", 4)]
    for run in _runs(lines):
        columns = _columns(run)
        if len(run) < 2 or len(columns) < 2:
            yield from (_line([word for piece in line for word in piece]) for line in run)
        elif all(statistics.median(map(len, _within(run, each))) >= PROSE for each in columns):
            yield from (_line(piece) for column in columns for piece in _within(run, column))
        else:
            rows = [[_cell(_within([line], column)) for column in columns] for line in run]
            yield Table(rows, run[0][0][0]["top"])


Piece = list[Shape]  # Words of one line with no wide gap between them.


def _pieces(words: list[Shape]) -> list[Piece]:
    words = sorted(words, key=lambda word: word["x0"])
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
    run: list[list[Piece]] = []
    for line in lines:
        if run:
            above, word, count = run[-1][0][0], line[0][0], len(_columns(run))
            is_close = word["top"] - above["bottom"] < 2 * above["height"]
            is_prose = statistics.median(len(p) for each in run[:9] for p in each) >= PROSE
            fits = len(_columns([*run, line])) >= max(count, len(line))
            if not (count > 1 and fits and (is_prose or (is_close and len(line) > 1))):
                yield run
                run = []
        run.append(line)
    if run:
        yield run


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


def _cell(pieces: list[Piece]) -> Cell:
    words = [word for piece in pieces for word in piece]
    characters = [each for word in words for each in word["chars"]]
    return Cell(_line(words).text, bold=_is_bold(characters)) if words else Cell()


def _line(words: list[Shape]) -> Line:
    size = statistics.mode(round(each["size"]) for word in words for each in word["chars"])
    texts, marks = [], []
    for word in words:
        small = "".join(each["text"] for each in word["chars"] if each["size"] < 0.8 * size)
        text = word["text"]
        if small.isdigit() and text != small and text.rstrip(".,;").endswith(small):
            before, _small, after = text.rpartition(small)
            power = raised(small, before)
            text = before + (power or "") + after
            marks += [] if power else [f"[{small}]"]
        texts.append(text + word.get("link", ""))
    return Line(" ".join(texts + marks), size, words[0]["top"])

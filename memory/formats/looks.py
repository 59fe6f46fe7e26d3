"""How a workbook's cells look, which calamine leaves out: 0.15 may be shown as 15%, or hidden."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

import xlrd
from lxml import etree

from memory.formats import limits

_BUILT_IN = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%"}
_ON = {"1", "true"}
# One part of a number format. Whatever a group catches is shown beside the number.
_FORMAT_PART = re.compile(
    r"""
    "([^"]*)" | \\(.) | ([€$£₽¥])
    | \[\$([^\]-]*)[^\]]*\]  # A currency and its locale.
    | \[[^\]]*\]             # A colour or a condition.
    | [_*].                  # A gap as wide as that character, or a filling of it.
    | .
    """,
    re.VERBOSE,
)


class Look(NamedTuple):
    format: str = ""  # Excel's code for it, such as `#,##0.00 "руб."`.
    is_bold: bool = False
    is_unseen: bool = False

    def number(self, value: float) -> str:
        """As Excel shows a positive number: its decimals, its leading zeros and its unit."""
        parts = list(_FORMAT_PART.finditer(self.format.partition(";")[0]))
        unit = "".join(each[each.lastindex] for each in parts if each.lastindex).strip(" ()-")
        digits = "".join(each[0] for each in parts if each[0] in "0#.%")
        if "%" in digits:
            value, unit = value * 100, "%"
        whole, _point, fraction = digits.partition(".")
        text = f"{value:.15g}"
        if "0" in digits:
            text = f"{value:0{whole.count('0')}.{len(re.findall('[0#]', fraction))}f}"
        return f"{text}{'' if unit == '%' else ' '}{unit}"


@dataclass
class Looks:
    """Of one sheet. Rows and columns count from 0."""

    cells: dict[tuple[int, int], Look] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    lacks_results: bool = False  # Some formula has never been worked out.

    def at(self, top: int, left: int) -> Look:
        if top in self.hidden_rows or left in self.hidden_columns:
            return Look(is_unseen=True)
        return self.cells.get((top, left)) or Look()


def of_sheets(data: bytes) -> dict[str, Looks]:
    if not data.startswith(b"PK"):
        return dict(_of_xls(data))
    archive = zipfile.ZipFile(io.BytesIO(data))
    return dict(_of_ods(archive) if "content.xml" in archive.namelist() else _of_xlsx(archive))


def _of_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, Looks]]:
    styles = _xlsx_styles(archive) if "xl/styles.xml" in archive.namelist() else []
    paths = {e.get("Id"): e.get("Target") for e in _part(archive, "xl/_rels/workbook.xml.rels")}
    for sheet in _part(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        path = posixpath.join("xl", paths[_attributes(sheet)["id"]]).lstrip("/")
        looks, tree = Looks(), _part(archive, path)
        for each in tree.iterfind("{*}cols/{*}col"):
            if each.get("hidden") in _ON:
                looks.hidden_columns.update(range(int(each.get("min")) - 1, int(each.get("max"))))
        # A row that a filter hides for the moment is still part of the list.
        is_filtered = tree.find("{*}autoFilter/{*}filterColumn") is not None
        top = -1
        for row in tree.iterfind("{*}sheetData/{*}row"):
            top, left = int(row.get("r", top + 2)) - 1, -1
            if row.get("hidden") in _ON and not is_filtered:
                looks.hidden_rows.add(top)
            for cell in row:
                left = _column(cell.get("r")) if cell.get("r") else left + 1
                if (style := int(cell.get("s", 0))) and len(cell) and style < len(styles):
                    looks.cells[top, left] = styles[style]
        formulas = (each.getparent() for each in tree.iter("{*}f"))
        looks.lacks_results = any(not (c.findtext("{*}v") or c.get("t")) for c in formulas)
        yield sheet.get("name"), looks


def _xlsx_styles(archive: zipfile.ZipFile) -> list[Look]:
    tree = _part(archive, "xl/styles.xml")
    own = {e.get("numFmtId"): e.get("formatCode") for e in tree.iterfind("{*}numFmts/{*}numFmt")}
    fonts = [
        {etree.QName(each).localname for each in font if each.get("val", "1") in _ON}
        for font in tree.iterfind("{*}fonts/{*}font")
    ]
    formats, styles = _BUILT_IN | own, []
    for style in tree.iterfind("{*}cellXfs/{*}xf"):
        font = fonts[int(style.get("fontId", 0))] if fonts else set()
        styles.append(Look(formats.get(style.get("numFmtId"), ""), "b" in font, "strike" in font))
    return styles


def _of_xls(data: bytes) -> Iterator[tuple[str, Looks]]:
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO())
    styles = []
    for style in book.xf_list:
        code, font = book.format_map[style.format_key].format_str, book.font_list[style.font_index]
        styles.append(Look(code or "", font.weight > 500, font.struck_out))
    for sheet in book.sheets():
        cells = {
            (top, left): styles[cell.xf_index]
            for top, row in enumerate(sheet.get_rows())
            for left, cell in enumerate(row)
            if cell.value != ""
        }
        rows = {top for top, row in sheet.rowinfo_map.items() if row.hidden}
        columns = {left for left, column in sheet.colinfo_map.items() if column.hidden}
        yield sheet.name, Looks(cells, rows, columns)


def _of_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Looks]]:
    tree = _part(archive, "content.xml")
    fonts = {
        _attributes(each.getparent()).get("name"): _attributes(each)
        for each in tree.iter("{*}text-properties")
    }

    def look(cell: dict[str, str]) -> Look:
        font = fonts.get(cell.get("style-name"), {})
        units = {"percentage": "%", "currency": f'"{cell.get("currency", "")}"'}
        is_struck = font.get("text-line-through-style", "none") != "none"
        return Look(units.get(cell["value-type"], ""), font.get("font-weight") == "bold", is_struck)

    for sheet in tree.iter("{*}table"):
        looks = Looks()
        for places, column, _element in _repeated(sheet.iter("{*}table-column"), "columns"):
            if column.get("visibility") == "collapse":
                looks.hidden_columns.update(places)
        for tops, row, cells in _repeated(sheet.iter("{*}table-row"), "rows"):
            if row.get("visibility") == "collapse":
                looks.hidden_rows.update(tops[: limits.MAX_ROWS])
            for lefts, cell, _element in _repeated(cells, "columns"):
                if "value-type" in cell:
                    looks.cells |= dict.fromkeys(product(tops, lefts), look(cell))
        yield _attributes(sheet)["name"], looks


def _repeated(elements: Any, axis: str) -> Iterator[tuple[range, dict[str, str], Any]]:
    """OpenDocument writes a run of like rows or cells once."""
    places = range(0)
    for element in elements:
        given = _attributes(element)
        places = range(places.stop, places.stop + int(given.get(f"number-{axis}-repeated", 1)))
        yield places, given, element


def _attributes(element: Any) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _part(archive: zipfile.ZipFile, name: str) -> Any:
    return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False))


def _column(reference: str) -> int:
    letters = reference.rstrip("0123456789")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1

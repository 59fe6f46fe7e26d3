"""How a workbook's cells look, which calamine leaves out: 0.15 may be shown as 15%, or hidden."""

import io
import posixpath
import re
import zipfile
from typing import Any, NamedTuple

from django.utils.translation import gettext_noop as _
from lxml import etree

from memory.formats.outline import Outline

_BUILT_IN = {"1": "0", "2": "0.00", "3": "0", "4": "0.00", "9": "0%", "10": "0.00%"}
_ON = {"1", "true"}


class Look(NamedTuple):
    format: str = ""  # Excel's code for it, such as `#,##0.00 "руб."`.
    is_bold: bool = False
    is_unseen: bool = False

    def number(self, value: float) -> str:
        code = self.format.partition(";")[0]
        literals = re.findall(r'"([^"]*)"|\[\$([^\]-]*)|([€$£₽¥])|\\(.)|\[[^\]]*\]', code)
        unit = "".join(map("".join, literals)).strip(" ()-")
        digits = re.sub(r'"[^"]*"|\[[^\]]*\]|\\.', "", code)
        if "%" in digits:
            value, unit = value * 100, "%"
        if "0" in digits:
            value = round(value, len(re.findall("[0#]", digits.partition(".")[2])))
        return f"{value:.15g}{'' if unit == '%' else ' '}{unit}"


class Looks:
    """Of an XLSX file. For the other formats it only warns."""

    def __init__(self, data: bytes, outline: Outline) -> None:
        self.outline, self.paths = outline, {}
        self.archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        names = self.archive.namelist() if self.archive else []
        if pictures := sum(
            bool(re.match(r"xl/(media/.|charts/chart)|Pictures/.", n)) for n in names
        ):
            outline.warn(_("Pictures were not read: %s."), pictures)
        if any(name.startswith("xl/comments") for name in names):
            outline.warn(_("Comments were not read."))
        if "xl/workbook.xml" in names:
            self.paths = self._paths()
            self.styles = self._styles() if "xl/styles.xml" in names else []
        else:
            outline.warn(
                _(
                    "In XLS and ODS files, hidden rows are read, and a cell's format is not: a sum "
                    "loses its currency, and a percentage is a fraction. XLSX is read in full."
                )
            )

    def of(self, sheet: str) -> dict[tuple[int, int], Look]:
        """By row and column, from 0. Column -1 is the row itself."""
        if sheet not in self.paths:
            return {}
        looks, tree = {}, self._part(self.paths[sheet])
        hidden = [
            range(int(each.get("min")) - 1, int(each.get("max")))
            for each in tree.iterfind("{*}cols/{*}col")
            if each.get("hidden") in _ON
        ]
        # A row that a filter hides for the moment is still part of the list.
        is_filtered = tree.find("{*}autoFilter/{*}filterColumn") is not None
        top = -1
        for row in tree.iterfind("{*}sheetData/{*}row"):
            top, left = int(row.get("r", top + 2)) - 1, -1
            if row.get("hidden") in _ON and not is_filtered:
                looks[top, -1] = Look(is_unseen=True)
            for cell in row.iterfind("{*}c"):
                left = _column(cell.get("r")) if cell.get("r") else left + 1
                if (
                    cell.find("{*}f") is not None
                    and not cell.findtext("{*}v")
                    and not cell.get("t")
                ):
                    self.outline.warn(_("A formula has no saved result. Save the file in Excel."))
                if any(left in columns for columns in hidden):
                    looks[top, left] = Look(is_unseen=True)
                elif len(cell) and (style := int(cell.get("s", 0))) < len(self.styles):
                    looks[top, left] = self.styles[style]
        if any(look.is_unseen for look in looks.values()):
            self.outline.warn(_("Cells that are hidden or struck out were left out."))
        return looks

    def _paths(self) -> dict[str, str]:
        targets = {e.get("Id"): e.get("Target") for e in self._part("xl/_rels/workbook.xml.rels")}
        return {
            sheet.get("name"): posixpath.join("xl", targets[value]).lstrip("/")
            for sheet in self._part("xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
            for name, value in sheet.items()
            if name.endswith("}id")
        }

    def _styles(self) -> list[Look]:
        tree = self._part("xl/styles.xml")
        own = {
            e.get("numFmtId"): e.get("formatCode") for e in tree.iterfind("{*}numFmts/{*}numFmt")
        }
        fonts = [
            {etree.QName(each).localname for each in font if each.get("val", "1") in _ON}
            for font in tree.iterfind("{*}fonts/{*}font")
        ]
        return [
            Look((_BUILT_IN | own).get(style.get("numFmtId"), ""), "b" in font, "strike" in font)
            for style in tree.iterfind("{*}cellXfs/{*}xf")
            for font in [fonts[int(style.get("fontId", 0))] if fonts else set()]
        ]

    def _part(self, name: str) -> Any:
        assert self.archive
        return etree.fromstring(self.archive.read(name), etree.XMLParser(resolve_entities=False))


def _column(reference: str) -> int:
    letters = reference.rstrip("0123456789")
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1

"""Excel and OpenDocument workbooks. calamine gives the values, and each sheet is a table."""

import io
import re
import zipfile
from datetime import datetime, time, timedelta

from django.utils.translation import gettext_noop as _
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from memory.formats import limits, looks
from memory.formats.cells import Cell, Row
from memory.formats.looks import Look, Looks
from memory.formats.outline import Outline
from memory.formats.remarks import refusal


def read_workbook(data: bytes) -> Outline:
    workbook = _opened(data)
    outline, sheets = Outline(), _shown_sheets(workbook)
    for each in workbook.sheets_metadata:
        if not _is_shown(each):
            outline.warn(_("The sheet “%s” is hidden or a chart, and was not read."), each.name)
    rows = [row for sheet in sheets for row in sheet.iter_rows() if any(row)]
    limits.check_rows(len(rows))
    limits.check_characters(sum(len(str(value)) for row in rows for value in row))
    _warn_of_extras(data, outline)
    every_look = looks.of_sheets(data)
    for sheet in sheets:
        if len(sheets) > 1:
            outline.heading(2, sheet.name)
        outline.table(_grid(sheet, every_look[sheet.name], outline))
    return outline


def read_values(data: bytes) -> dict[str, list[list[str]]]:
    """Each visible sheet's rows, whatever they look like: a filter may be hiding most of them."""
    return {
        sheet.name: [list(map(_value, row)) for row in sheet.to_python(skip_empty_area=False)]
        for sheet in _shown_sheets(_opened(data))
    }


def _shown_sheets(workbook: CalamineWorkbook) -> list[CalamineSheet]:
    """Those that are not empty."""
    sheets, cells = [], 0
    for each in filter(_is_shown, workbook.sheets_metadata):
        if (sheet := _sheet(workbook, each.name)).end:
            cells += (sheet.end[0] + 1) * (sheet.end[1] + 1)
            limits.check_cells(cells)
            sheets.append(sheet)
    return sheets


def _is_shown(sheet: SheetMetadata) -> bool:
    return sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet


def _value(value: object) -> str:
    return f"{value:.15g}" if type(value) in (int, float) else _text(value, Look())


def _opened(data: bytes) -> CalamineWorkbook:
    try:
        return CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise refusal(_("The file is encrypted. Remove its password and try again.")) from error


def _warn_of_extras(data: bytes, outline: Outline) -> None:
    names = zipfile.ZipFile(io.BytesIO(data)).namelist() if data.startswith(b"PK") else []
    if pictures := sum(bool(re.match(r"xl/(media/.|charts/chart)|Pictures/.", n)) for n in names):
        outline.warn(_("Pictures were not read: %s."), pictures)
    if any(name.startswith("xl/comments") for name in names):
        outline.warn(_("Comments were not read."))


def _sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(name)
    except CalamineError as error:
        if beyond := re.match(r"Cell limit exceeded \((\d+)", str(error)):
            limits.check_cells(int(beyond[1]))
        raise


def _grid(sheet: CalamineSheet, own: Looks, outline: Outline) -> list[Row]:
    def cell(value: object, top: int, left: int) -> Cell:
        look = own.at(top, left)
        is_merged = (top, left) in corners and not own.cells.get((top, left), Look()).is_unseen
        if look.is_unseen and not is_merged:
            outline.warn(_("Hidden or struck cells of the sheet “%s” were left out."), sheet.name)
            return nothing
        return Cell(_text(value, look), bold=look.is_bold)

    if own.lacks_results:
        outline.warn(_("A formula on the sheet “%s” has no result. Save it in Excel."), sheet.name)
    merges, nothing = sheet.merged_cell_ranges or [], Cell()
    corners = {corner for corner, _end in merges}  # What they cover may still be in sight.
    grid = [
        [nothing if value == "" else cell(value, top, left) for left, value in enumerate(row)]
        for top, row in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    for (top, left), (bottom, right) in merges:
        for row in grid[top : bottom + 1]:
            row[left : right + 1] = grid[top][left : left + 1] * len(row[left : right + 1])
    return [
        [each for left, each in enumerate(row) if left not in own.hidden_columns]
        for top, row in enumerate(grid)
        if top not in own.hidden_rows
    ]


def _text(value: object, look: Look) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case int() | float():
            return look.number(value)
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        case time():
            return f"{value:%H:%M}"
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(value)

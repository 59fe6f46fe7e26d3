"""How large a file may be, judged from its sizes alone."""

import io
import zipfile

from django.utils.translation import gettext_noop as _

from memory.formats.remarks import refusal

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_CHARACTERS = 2_000_000
MAX_PAGES = 300
MAX_TAGS = 300_000
MAX_CELLS = 500_000
MAX_ROWS = 25_000

# Two bytes a letter, as in Russian. More than that is over the limit on characters.
_TEXT_MEGABYTES = dict.fromkeys([".md", ".markdown", ".txt", ".csv", ".tsv"], 4)
# Of the XML inside. Pictures are never unpacked.
_UNPACKED_MEGABYTES = {".docx": 12, ".xlsx": 25, ".xls": 25, ".ods": 25}
_OLE = b"\xd0\xcf\x11\xe0"  # The container of both old Office files and encrypted new ones.


def check(suffix: str, data: bytes) -> None:
    megabytes = _TEXT_MEGABYTES.get(suffix, MAX_MEGABYTES)
    if len(data) > megabytes * 2**20:
        raise refusal(_("The file is too large: the limit is %s MB."), megabytes)
    if not data.strip():
        raise refusal(_("The file is empty."))
    if suffix in {".html", ".htm"} and data.count(b"<") > MAX_TAGS:
        raise refusal(_("The file is too large: the limit is %s tags."), MAX_TAGS)
    if suffix == ".docx" and data.startswith(_OLE):
        raise refusal(_("The file is encrypted, or an old .doc. Save it as an ordinary .docx."))
    if (limit := _UNPACKED_MEGABYTES.get(suffix)) and _unpacked(data) > limit * 2**20:
        raise refusal(_("The file is too large: it unpacks to over %s MB."), limit)


def check_characters(count: int) -> None:
    if count > MAX_CHARACTERS:
        raise refusal(_("The file is too large: the limit is %s characters."), MAX_CHARACTERS)


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise refusal(_("The file is too large: the limit is %s cells."), MAX_CELLS)


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise refusal(_("The file is too large: the limit is %s rows."), MAX_ROWS)


def check_tables(*tables: list[list[str]]) -> None:
    """Empty rows do not count as rows. Every row counts as many cells as the widest."""
    check_rows(sum(any(row) for rows in tables for row in rows))
    check_cells(sum(len(rows) * max(map(len, rows), default=0) for rows in tables))


def is_xml(part: str) -> bool:
    return part.endswith((".xml", ".rels"))


def _unpacked(data: bytes) -> int:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return 0  # Its reader will say what it is.
    return sum(part.file_size for part in parts if is_xml(part.filename))

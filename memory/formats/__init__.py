"""Reads a file, as people really save it, into an `Outline`. It needs no database."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import PurePath
from pkgutil import resolve_name

from django.utils.translation import gettext_noop as _

from memory.files import BadFile, NotText, csv_rows, decode
from memory.formats import limits, people
from memory.formats.limits import MAX_BYTES, MAX_CHARACTERS, MAX_MEGABYTES
from memory.formats.outline import LONGEST_HEADING, Block, Outline
from memory.formats.remarks import Remark, Unreadable, refusal

__all__ = [
    "MAX_BYTES", "MAX_CHARACTERS", "MAX_MEGABYTES", "READERS", "TABLES", "Block", "Outline",
    "Remark", "Unreadable", "check", "read", "read_rows",
]  # fmt: skip


def _lazy(reader: str) -> Callable[[bytes], Outline]:
    """The formats' libraries are slow to load, and most processes read no file."""
    return lambda data: resolve_name(f"{__name__}.{reader}")(data)


READERS = {
    ".md": _lazy("plain:read_markdown"),
    ".markdown": _lazy("plain:read_markdown"),
    ".txt": _lazy("plain:read_text"),
    ".html": _lazy("plain:read_html"),
    ".htm": _lazy("plain:read_html"),
    ".csv": _lazy("plain:read_csv"),
    ".tsv": _lazy("plain:read_csv"),
    ".pdf": _lazy("pdf:read_pdf"),
    ".docx": _lazy("word:read_docx"),
    ".xlsx": _lazy("workbook:read_workbook"),
    ".xls": _lazy("workbook:read_workbook"),
    ".ods": _lazy("workbook:read_workbook"),
}
TABLES = [".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"]


def check(name: str, data: bytes) -> None:
    """Refuse what can be refused from a file's type and sizes, without parsing it."""
    suffix = PurePath(name).suffix.lower()
    if suffix == ".doc":
        raise refusal(_("The file is encrypted, or an old .doc. Save it as an ordinary .docx."))
    if suffix not in READERS:
        raise refusal(_("This type of file is not supported. Use %s."), ", ".join(READERS))
    limits.check(suffix, data)


def read(name: str, data: bytes) -> Outline:
    """In this process. `capped.read` does the same in another, for a file that is not ours."""
    check(name, data)
    path = PurePath(name)
    with _refusing(path.suffix):
        outline = READERS[path.suffix.lower()](data)

    outline.close()
    if not outline.blocks:
        raise refusal(_("The file has no text to search."))
    if people.are_listed_in(outline.blocks):
        outline.warnings.insert(0, people.warning())
    outline.title = outline.title or path.stem[:LONGEST_HEADING]
    return outline


def read_rows(name: str, data: bytes) -> dict[str, list[list[str]]]:
    """A table's cells as text, by sheet, with its empty rows. A CSV file's sheet has no name."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in TABLES:
        raise refusal(_("This type of file is not supported. Use %s."), ", ".join(TABLES))
    limits.check(suffix, data)
    with _refusing(suffix):
        if suffix in {".xlsx", ".xls", ".ods"}:
            sheets = resolve_name(f"{__name__}.workbook:read_values")(data)
        else:
            sheets = {"": [row for _line, row in csv_rows(decode(data))]}
    limits.check_tables(*sheets.values())
    return sheets


@contextmanager
def _refusing(suffix: str) -> Iterator[None]:
    try:
        yield
    except (Unreadable, MemoryError):
        raise
    except NotText as error:
        raise refusal(_("This is not a text file. Save it as UTF-8 and try again.")) from error
    except BadFile as error:
        raise refusal(_("The table is damaged: %s."), error.__cause__) from error
    except Exception as error:  # Parsers answer a damaged file with errors of every kind.
        raise refusal(_("The file is damaged, or is not a %s file."), suffix) from error

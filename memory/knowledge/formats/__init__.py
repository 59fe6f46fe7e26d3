"""Reads a file, as people really save it, into an `Outline`."""

from collections.abc import Callable
from pathlib import PurePath
from pkgutil import resolve_name

from django.utils.translation import gettext as _

from memory.files import BadFile, NotText
from memory.knowledge.formats.outline import LONGEST_HEADING, Block, Outline, Unreadable

__all__ = ["MAX_BYTES", "READERS", "Block", "Outline", "Unreadable", "read"]

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_CHARACTERS = 2_000_000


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
    ".pdf": _lazy("office:read_pdf"),
    ".docx": _lazy("office:read_docx"),
}


def read(name: str, data: bytes) -> Outline:
    path = PurePath(name)
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise Unreadable(_("This type of file is not supported. Use %s.") % ", ".join(READERS))
    if len(data) > MAX_BYTES:
        raise Unreadable(_("The file is too large: the limit is %d MB.") % MAX_MEGABYTES)
    if not data.strip():
        raise Unreadable(_("The file is empty."))
    try:
        outline = reader(data)
    except Unreadable:
        raise
    except NotText as error:
        raise Unreadable(_("This is not a text file. Save it as UTF-8 and try again.")) from error
    except BadFile as error:
        raise Unreadable(_("The table is damaged: %s.") % error.__cause__) from error
    except Exception as error:  # Parsers answer a damaged file with errors of every kind.
        raise Unreadable(_("The file is damaged, or is not a %s file.") % path.suffix) from error

    if not outline.blocks:
        raise Unreadable(_("The file has no text to search, only headings or pictures."))
    if sum(len(block.text) for block in outline.blocks) > MAX_CHARACTERS:
        raise Unreadable(_("The file is too large: the limit is %d characters.") % MAX_CHARACTERS)
    outline.title = outline.title or path.stem[:LONGEST_HEADING]
    return outline

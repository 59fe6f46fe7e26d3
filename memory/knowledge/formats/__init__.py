"""Reads a file, as people really save it, into an `Outline`."""

from pathlib import PurePath

from django.utils.translation import gettext as _

from memory.files import BadFile, NotText
from memory.knowledge.formats import office, plain
from memory.knowledge.formats.outline import LONGEST_HEADING, Block, Outline, Unreadable

__all__ = ["MAX_BYTES", "READERS", "Block", "Outline", "Unreadable", "read"]

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_CHARACTERS = 2_000_000

READERS = {
    ".md": plain.read_markdown,
    ".markdown": plain.read_markdown,
    ".txt": plain.read_text,
    ".html": plain.read_html,
    ".htm": plain.read_html,
    ".csv": plain.read_csv,
    ".tsv": plain.read_csv,
    ".pdf": office.read_pdf,
    ".docx": office.read_docx,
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

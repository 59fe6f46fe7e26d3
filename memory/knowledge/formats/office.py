"""PDF and Word files."""

import io
import re
import statistics
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

import docx
from django.utils.translation import gettext as _
from docx.table import Table
from docx.text.paragraph import Paragraph
from pypdf import PageObject, PdfReader

from memory.knowledge.formats.outline import Outline, Unreadable

MAX_PAGES = 300
MAX_UNPACKED_MB = 100
_OLE = b"\xd0\xcf\x11\xe0"  # The container of both old .doc files and encrypted new ones.


class _Line(NamedTuple):
    text: str
    size: int
    y: float


def read_pdf(data: bytes) -> Outline:
    pdf = PdfReader(io.BytesIO(data))
    if pdf.is_encrypted and not pdf.decrypt(""):
        raise Unreadable(_("The file is encrypted. Remove its password and try again."))
    if len(pdf.pages) > MAX_PAGES:
        raise Unreadable(_("The file is too large: the limit is %d pages.") % MAX_PAGES)
    lines = [line for page in pdf.pages for line in _lines(page)]
    if not any(character.isalpha() for line in lines for character in line.text):
        raise Unreadable(_("The PDF has no text: it looks scanned. Run it through OCR first."))

    # A PDF has no structure, only type: whatever is larger than the body is a heading.
    body = statistics.mode(line.size for line in lines for _letter in line.text)
    larger = sorted({line.size for line in lines if line.size > body * 1.1}, reverse=True)
    outline = Outline()
    for paragraph in _paragraphs(lines):
        if paragraph.size in larger:
            outline.heading(larger.index(paragraph.size) + 1, paragraph.text)
        else:
            outline.paragraph(paragraph.text)
    return outline


def _lines(page: PageObject) -> list[_Line]:
    lines: list[_Line] = []

    def visit(text: str, page_matrix: Any, text_matrix: Any, font: Any, size: float) -> None:
        y = text_matrix[5] * page_matrix[3] + page_matrix[5]
        height = round(abs(size * text_matrix[3] * page_matrix[3]))
        if lines and (abs(lines[-1].y - y) < height / 2 or not text.strip()):
            lines[-1] = lines[-1]._replace(text=lines[-1].text + text)
        elif text.strip():
            lines.append(_Line(text, height, y))

    page.extract_text(visitor_text=visit)
    return lines


def _paragraphs(lines: list[_Line]) -> Iterator[_Line]:
    """Join lines until the type changes or a gap opens."""
    paragraph = lines[0]
    for line in lines[1:]:
        if line.size == paragraph.size and paragraph.y - line.y < 1.7 * line.size:
            paragraph = line._replace(text=f"{paragraph.text} {line.text}")
        else:
            yield paragraph
            paragraph = line
    yield paragraph


def read_docx(data: bytes) -> Outline:
    if data.startswith(_OLE):
        raise Unreadable(_("The file is encrypted, or an old .doc. Save it as an ordinary .docx."))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
            raise Unreadable(
                _("The file is too large: it unpacks to over %d MB.") % MAX_UNPACKED_MB
            )
    outline = Outline()
    for part in docx.Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(part, Table):
            outline.table([cell.text for cell in row.cells] for row in part.rows)
        elif (level := _heading_level(part)) is not None:
            outline.heading(level, part.text)
        else:
            outline.paragraph(part.text)
    return outline


def _heading_level(paragraph: Paragraph) -> int | None:
    style = paragraph.style.name if paragraph.style else ""
    if heading := re.fullmatch(r"Title|Heading (\d)", style or ""):
        return int(heading[1] or 0)
    return None

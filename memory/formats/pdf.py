"""PDF files. A PDF has no structure, only type: whatever is larger than the body is a heading."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import dropwhile, pairwise
from typing import Any

import pdfplumber
from django.utils.translation import gettext_noop as _
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdftypes import resolve1
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import PdfminerException
from pymorphy3 import MorphAnalyzer

from memory.formats import limits, pdf_pages
from memory.formats.outline import PAGE_NUMBER, Outline
from memory.formats.pdf_pages import Line, Table
from memory.formats.remarks import refusal

Part = Line | Table

MARGIN = 0.08  # Of a page's height, at its top and its bottom.
_LEADER = re.compile(r" ?\.(?: ?\.){4,} ?")  # The dots between an item and its price.
_HYPHENATED_PREFIXES = {"all", "check", "e", "ex", "half", "non", "self", "well", "wi"}


def read_pdf(data: bytes) -> Outline:
    outline = Outline()
    parts = _without_furniture(_pages(data, outline))
    larger = _heading_sizes(parts)
    for part in _joined(parts):
        if isinstance(part, Table):
            outline.table(part.rows)
        elif part.size in larger and not part.text.endswith((".", "!")):
            outline.heading(larger.index(part.size) + 1, part.text)
        else:
            outline.paragraph(part.text)
    return outline


def _heading_sizes(parts: list[Part]) -> list[int]:
    """Largest first. The body's size is the one in which most is written."""
    sizes: Counter[int] = Counter()
    for part in parts:
        if isinstance(part, Line) and part.size:  # A running header's size is 0.
            sizes[part.size] += len(part.text)
    body = max(sizes, key=lambda size: sizes[size], default=0)
    if any(isinstance(part, Table) for part in parts) and sizes.total() < 200:
        body = min(body, 12)  # The only lines may be the tables' headings.
    return sorted((size for size in sizes if size > body * 1.1), reverse=True)


def _pages(data: bytes, outline: Outline) -> list[tuple[list[Part], float]]:
    """Each page's parts, and its height."""
    pages, scanned, pictures, characters = [], [], 0, 0
    pdf = _opened(data)  # To close it is to load every page, so they are counted first.
    if resolve1(resolve1(pdf.doc.catalog["Pages"])["Count"]) > limits.MAX_PAGES:
        raise refusal(_("The file is too large: the limit is %s pages."), limits.MAX_PAGES)
    with pdf:
        for page in pdf.pages:
            limits.check_characters(characters := characters + len(page.chars))
            if _is_scanned(page):
                scanned.append(page.page_number)
            else:
                pictures += len(page.images)
            kept = pdf_pages.unstruck(page)
            if kept != page.chars:
                outline.warn(_("Text that is struck out was left out."))
            legible = [each for each in kept if not each["text"].startswith("(cid:")]
            if len(legible) < len(kept):
                outline.warn(
                    _("Some letters could not be read: a font does not say what they are.")
                )
            pages.append((pdf_pages.parts(page, legible), float(page.height)))
            page.close()
    if not any(parts for parts, _height in pages) or len(scanned) == len(pages):
        raise refusal(_("The PDF has no text: it looks scanned. Run it through OCR first."))
    if scanned:
        numbers = ", ".join(map(str, scanned))
        outline.warn(_("These pages look scanned, and were not read: %s."), numbers)
    if pictures:
        outline.warn(_("Pictures were not read: %s."), pictures)
    return pages


def _opened(data: bytes) -> pdfplumber.PDF:
    try:
        return pdfplumber.open(io.BytesIO(data))
    except PdfminerException as error:
        if isinstance(error.args[0], PDFEncryptionError):
            raise refusal(_("The file is encrypted. Remove its password and try again.")) from error
        raise


def _is_scanned(page: Page) -> bool:
    """A scanner may stamp a few words of its own on the picture."""
    pictured = sum(each["width"] * each["height"] for each in page.images)
    if pictured > page.width * page.height / 2:
        return len(page.chars) < 40
    return bool(page.images) and not page.chars


def _without_furniture(pages: list[tuple[list[Part], float]]) -> list[Part]:
    """Page numbers go, and a running header goes last. Tables that a page break cut are joined."""
    kept: list[Part] = []
    counts: Counter[Any] = Counter(
        part for parts, _height in pages for part in parts if isinstance(part, Line)
    )
    for parts, height in pages:
        is_first = True
        for part in parts:
            if _is_in_margin(part, height) and (counts[part] > 1 or _is_a_number(part)):
                continue
            last = kept[-1] if kept and is_first else None
            if isinstance(part, Table) and isinstance(last, Table) and _goes_on(last, part):
                _continue(last, part)
            else:
                kept.append(part)
            is_first = False
    running = [line for line, count in counts.items() if count > 1 and not _is_a_number(line)]
    return kept + [each._replace(size=0) for each in running if _is_in_margin(each, pages[0][1])]


def _is_in_margin(part: Part, height: float) -> bool:
    return isinstance(part, Line) and not MARGIN < part.top / height < 1 - MARGIN


def _is_a_number(part: Part) -> bool:
    return isinstance(part, Line) and bool(PAGE_NUMBER.fullmatch(part.text))


def _continue(table: Table, rest: Table) -> None:
    """The header may be printed again, and a merged first cell may go on from the last page."""
    header = [[cell.text for cell in row] for row in table.rows[:3]]
    rows = list(dropwhile(lambda row: [cell.text for cell in row] in header, rest.rows))
    has_merges = any(a and b and a[0] is b[0] for a, b in pairwise(table.rows[-30:]))
    if rows and has_merges and not rows[0][0]:
        rows[0][0].text = table.rows[-1][0].text
    table.rows.extend([[], *rows])


def _goes_on(table: Table, rest: Table) -> bool:
    return len(table.rows[-1]) == len(rest.rows[0])


def _joined(parts: list[Part]) -> Iterator[Part]:
    """Lines are joined until the type changes or a gap opens."""
    lines = [part.text for part in parts if isinstance(part, Line)]
    words = set(re.findall(r"\w+(?:-\w+)*", " ".join(lines).casefold()))
    run: list[Line] = []
    for part in [*parts, None]:
        if run and not (isinstance(part, Line) and _follows(run[-1], part)):
            text = "\n".join(line.text for line in run)
            mended = re.sub(r"\b(\w+)[-\u00ad]\n(\w+)", lambda m: _mend(m[1], m[2], words), text)
            yield run[0]._replace(text=_LEADER.sub(": ", mended))
            run = []
        if isinstance(part, Line):
            run.append(part)
        elif part:
            yield part


def _follows(above: Line, line: Line) -> bool:
    if _LEADER.search(above.text):
        return False
    if line.top < above.top:  # On a new page or in a new column, only a sentence goes on.
        return line.size == above.size and line.text[:1].islower()
    return line.size == above.size and line.top - above.top < 1.7 * line.size


def _mend(start: str, end: str, words: set[str]) -> str:
    """A word that a line's end broke in two. «стра-ховка» loses its hyphen, «из-за» keeps it."""
    whole, hyphenated = start + end, f"{start}-{end}"
    if not (whole.isalpha() and (end.islower() or whole.isupper())):
        return hyphenated
    if hyphenated.casefold() in words or whole.casefold() in words:
        return whole if whole.casefold() in words else hyphenated
    if whole.isascii():
        return hyphenated if start.casefold() in _HYPHENATED_PREFIXES else whole
    is_known = _russian().word_is_known
    is_compound = is_known(hyphenated) or (is_known(start) and is_known(end))
    return hyphenated if is_compound and not is_known(whole) else whole


_russian = cache(MorphAnalyzer)

"""Formats that are text: plain, markdown, HTML and CSV."""

import codecs
import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from memory.knowledge.formats.outline import LONGEST_HEADING, Outline, Unreadable, tidy
from memory.lexemes import is_russian_word

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CYRILLIC_ENCODINGS = ("cp1251", "koi8_r", "cp866", "mac_cyrillic")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w+:.*?)\n---[ \t]*\n", re.DOTALL)
_NOT_CONTENT = ["head", "title", "script", "style", "template", "noscript", "nav", "svg"]
_INLINE = {
    "a", "abbr", "b", "cite", "code", "del", "em", "font", "i", "ins", "kbd", "mark", "q", "s",
    "small", "span", "strong", "sub", "sup", "time", "u",
}  # fmt: skip


def decode(data: bytes) -> str:
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if not marked and b"\0" in data.rstrip(b"\0"):
        raise Unreadable(_("This is not a text file. Save it as UTF-8 and try again."))
    try:
        text = data.decode(marked or "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode(marked or _likeliest_encoding(data), errors="replace")
    return re.sub(r"\r\n?", "\n", text).rstrip("\0\x1a")


def _likeliest_encoding(data: bytes) -> str:
    """The one that yields the most real Russian words. That works on a single line, too."""

    def russian_words(encoding: str) -> int:
        found = re.finditer(
            r"\b[А-ЯЁ]?[а-яё]{3,}\b|\b[А-ЯЁ]{3,}\b", data.decode(encoding, "replace")
        )
        return sum(is_russian_word(word[0]) for word in islice(found, 500))

    return max(("cp1252", "utf-8", *_CYRILLIC_ENCODINGS), key=russian_words)


def read_text(data: bytes) -> Outline:
    return outline_of_prose(decode(data))


def outline_of_prose(text: str) -> Outline:
    """With no markup to go by, a short line of its own that ends no sentence is a heading."""
    outline = Outline()
    paragraphs = [part.strip() for part in re.split(r"\n\s*\n", text) if part.strip()]
    looks_like_heading = [bool(re.fullmatch(r"[^\n:]{0,60}[^\s.!;,\d]", p)) for p in paragraphs]
    for at, paragraph in enumerate(paragraphs):
        if at == 0 and looks_like_heading[0] and len(paragraphs) > 1:
            outline.heading(1, paragraph)
        elif looks_like_heading[at : at + 2] == [True, False]:
            outline.heading(2, paragraph)
        else:
            outline.paragraph(paragraph)
    return outline


def read_markdown(data: bytes) -> Outline:
    text, title = decode(data), ""
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        named = re.search(r"^title:(.*)", front[1], re.MULTILINE)
        title = named[1].strip(" \"'") if named else ""
    return _outline_of_html(MarkdownIt().enable("table").render(text), title)


def read_html(data: bytes) -> Outline:
    return _outline_of_html(decode(data))


def _outline_of_html(html: str, title: str = "") -> Outline:
    page = BeautifulSoup(html, "lxml")
    title = title or (page.title.get_text() if page.title else "")
    for tag in page(_NOT_CONTENT):
        tag.decompose()
    for tag in page("br"):
        tag.replace_with(" ")
    outline = Outline()
    _walk(page, outline)
    outline.title = outline.title or tidy(title)[:LONGEST_HEADING]
    return outline


def _walk(parent: Tag, outline: Outline) -> None:
    run = ""
    for node in parent.children:
        if not isinstance(node, Tag):
            run += node if type(node) is NavigableString else ""  # Not a comment or a doctype.
        elif node.name in _INLINE and all(tag.name in _INLINE for tag in node(True)):
            run += node.get_text()
        else:
            outline.paragraph(run)
            run = ""
            _block(node, outline)
    outline.paragraph(run)


def _block(tag: Tag, outline: Outline) -> None:
    if re.fullmatch(r"h[1-6]", tag.name):
        outline.heading(int(tag.name[1]), tag.get_text())
    elif tag.name == "table" and not tag.find(["table", "h1", "h2", "h3"]):  # Not page layout.
        if tag.caption:
            outline.paragraph(tag.caption.get_text())
        outline.table([cell.get_text(" ") for cell in row(["td", "th"])] for row in tag("tr"))
    else:
        _walk(tag, outline)


def read_csv(data: bytes) -> Outline:
    text = re.sub(r'\A"?sep=."?\n', "", decode(data))  # Excel's hint.
    outline = Outline()
    try:
        delimiter = max("\t;|,", key=lambda candidate: _regularity(text, candidate))
        outline.table(_rows(text, delimiter))
    except csv.Error as error:
        raise Unreadable(_("The table is damaged: %s.") % error) from error
    return outline


def _rows(text: str, delimiter: str, limit: int | None = None) -> list[list[str]]:
    return list(
        islice(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), limit)
    )


def _regularity(text: str, delimiter: str) -> int:
    """How many rows come out equally wide. `csv.Sniffer` would trip on a title."""
    with suppress(csv.Error):
        widths = Counter(len(row) for row in _rows(text, delimiter, 200) if len(row) > 1)
        return max(widths.values(), default=0)
    return 0

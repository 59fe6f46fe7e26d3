"""Formats that are text: plain, markdown, HTML and CSV."""

import re
from contextlib import suppress
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from markdown_it import MarkdownIt

from memory.files import BadFile, csv_rows, decode, front_matter
from memory.knowledge.formats.outline import LONGEST_HEADING, Outline, tidy

_NOT_CONTENT = ["head", "title", "script", "style", "template", "noscript", "nav", "svg"]
_INLINE = {
    "a", "abbr", "b", "cite", "code", "del", "em", "font", "i", "ins", "kbd", "mark", "q", "s",
    "small", "span", "strong", "sub", "sup", "time", "u",
}  # fmt: skip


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
    header: dict[str, Any] = {}
    text = decode(data)
    with suppress(BadFile):  # What stands between two rules is then part of the text.
        header, text = front_matter(text)
    title = str(header.get("title", ""))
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
    outline = Outline()
    outline.table(row for _line, row in csv_rows(decode(data)))
    return outline

"""Formats that are text: plain, markdown, HTML and CSV."""

import re
from contextlib import suppress
from typing import Any

from markdown_it import MarkdownIt

from memory.files import BadFile, csv_rows, decode, front_matter
from memory.formats import limits, markup
from memory.formats.outline import Outline


def read_text(data: bytes) -> Outline:
    return outline_of_prose(_text(data))


def outline_of_prose(text: str) -> Outline:
    """With no markup to go by, a short line of its own that ends no sentence is a heading."""
    outline = Outline()
    paragraphs = [part.strip() for part in re.split(r"\n\s*\n", text) if part.strip()]
    looks_like_heading = [bool(re.fullmatch(r"[^\n:]{0,60}[^\s.!;,\d]", p)) for p in paragraphs]
    for at, paragraph in enumerate(paragraphs):
        lines = paragraph.splitlines()
        if at == 0 and looks_like_heading[0] and len(paragraphs) > 1:
            outline.heading(1, paragraph)
        elif looks_like_heading[at : at + 2] == [True, False]:
            outline.heading(2, paragraph)
        elif len(lines) > 1 and all("\t" in line.strip() for line in lines[1:]):
            outline.table(line.split("\t") for line in lines)  # Pasted from a spreadsheet.
        else:
            outline.paragraph(paragraph)
    return outline


def read_markdown(data: bytes) -> Outline:
    header: dict[str, Any] = {}
    text = _text(data).replace("\N{NO-BREAK SPACE}", " ")
    with suppress(BadFile):  # What stands between two rules is then part of the text.
        header, text = front_matter(text)
    html = MarkdownIt().enable(["table", "strikethrough"]).render(text)
    return markup.outline_of(html, str(header.get("title", "")))


def read_html(data: bytes) -> Outline:
    return markup.outline_of(decode(data))


def read_csv(data: bytes) -> Outline:
    rows = [row for _line, row in csv_rows(_text(data))]
    limits.check_tables(rows)
    outline = Outline()
    outline.table(rows)
    return outline


def _text(data: bytes) -> str:
    text = decode(data)
    limits.check_characters(len(text))
    return text

"""Reads the text files that people save: their encoding, their front matter and their tables."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import charset_normalizer
import frontmatter
import yaml

ENCODINGS = ["utf_8", "utf_16", "cp1251", "koi8_r", "cp866", "cp1252"]
_DELIMITERS = "\t;|,"


class BadFile(ValueError):
    """Its text names the cause, for the person who saved the file."""


class NotText(BadFile):
    pass


def decode(data: bytes) -> str:
    # Valid UTF-8 is not left to the guesser, which may like its mojibake better.
    text = data.decode("utf-8-sig", "replace")
    if re.search("[\0\ufffd]", text):
        readings = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS)
        best = min(readings, key=lambda each: each.encoding != "utf_8", default=None)
        if best is None:
            raise NotText("This is not a text file. Save it as UTF-8 and try again.")
        text = str(best)
    return re.sub(r"\r\n?", "\n", text)


def front_matter(text: str, *, typed: bool = False) -> tuple[dict[str, Any], str]:
    """A markdown file's header, with its names in lower case, and its body.

    Every value is text, so that `no` stays a word, unless `typed` asks for YAML's own types.
    """
    text, markers = text.strip(), frontmatter.YAMLHandler()
    if not markers.detect(text):
        return {}, text
    try:
        source, body = markers.split(text)
    except ValueError:  # The opening line is only a rule: nothing closes it.
        return {}, text
    source = source.replace("\N{NO-BREAK SPACE}", " ").expandtabs(2)
    # People write "when: Lost keys: what to do", which YAML would take for a nested mapping.
    source = re.sub(r"(?im)^(title|when):[ \t]+(?![\"'>|])(.+)$", r"\1: >-\n  \2", source)
    try:
        header = markers.load(source, Loader=yaml.SafeLoader if typed else yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        raise BadFile(f"The front matter is broken: {error}") from error
    if not isinstance(header, dict):
        raise BadFile("The front matter is broken: it must be lines of `name: value`.")
    return {str(name).casefold(): value for name, value in header.items()}, body.strip()


def csv_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the number of its line, whichever delimiter the file has."""
    text = re.sub(r'\A"?sep=."?\n', "\n", text)  # Excel's hint.
    return _rows(text, max(_DELIMITERS, key=lambda delimiter: _regularity(text, delimiter)))


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ((reader.line_num, row) for row in reader)
    except csv.Error as error:
        raise BadFile(f"The table is damaged at line {reader.line_num}: {error}.") from error


def _regularity(text: str, delimiter: str) -> int:
    """How many rows come out equally wide. `csv.Sniffer` fails on a title above the header."""
    with suppress(BadFile):
        widths = (len(row) for _line, row in islice(_rows(text, delimiter), 200))
        return max(Counter(width for width in widths if width > 1).values(), default=0)
    return 0

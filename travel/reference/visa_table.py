"""Loads a passport-by-destination table, such as the public Passport Index data set."""

import unicodedata
from collections.abc import Iterator
from datetime import date

from django.db import transaction

from memory.files import BadFile, csv_rows, decode
from travel.reference import countries
from travel.reference.models import Requirement, VisaRule

COLUMNS = ("passport", "destination", "requirement")
LONGEST_STAY = 3660
SPELLINGS = {
    "-1": Requirement.CITIZEN,
    "e visa": Requirement.E_VISA,
    "evisa": Requirement.E_VISA,
    "visa-free": Requirement.FREE,
}


class BadTable(Exception):
    """Its text names the line and the value."""


def load(raw: bytes, *, as_of: date) -> int:
    """Replace the table that was loaded before, or change nothing. Overrides are not touched."""
    rules: dict[tuple[str, str], VisaRule] = {}
    for line, (passport, destination, value) in _rows(raw):
        pair = _country(passport, line), _country(destination, line)
        requirement, days = _requirement(value, line)
        earlier = rules.get(pair)
        if earlier and (earlier.requirement, earlier.stay_days) != (requirement, days):
            raise BadTable(f"Line {line} contradicts an earlier line for {pair[0]} → {pair[1]}.")
        rules[pair] = VisaRule(
            passport=pair[0],
            destination=pair[1],
            override=False,
            requirement=requirement,
            stay_days=days,
            as_of=as_of,
        )
    if not rules:
        raise BadTable("The table has no rows under its header.")
    with transaction.atomic():
        VisaRule.objects.filter(override=False).delete()
        VisaRule.objects.bulk_create(rules.values(), batch_size=5000)
    return len(rules)


def _rows(raw: bytes) -> Iterator[tuple[int, list[str]]]:
    """The three columns of each row under the header."""
    try:
        table = csv_rows(unicodedata.normalize("NFKC", decode(raw)))
        rows = [(line, [" ".join(cell.split()) for cell in row]) for line, row in table]
    except BadFile as error:
        raise BadTable(error) from error
    for index, (_line, header) in enumerate(rows):
        names = [name.lower() for name in header]
        if set(COLUMNS) <= set(names):
            for line, cells in rows[index + 1 :]:
                if any(cells) and cells != header and not cells[0].startswith("#"):
                    padded = cells + [""] * len(names)
                    yield line, [padded[names.index(column)] for column in COLUMNS]
            return
    raise BadTable("No header was found. A CSV with Passport,Destination,Requirement is expected.")


def _country(text: str, line: int) -> str:
    if code := countries.find(text):
        return code
    raise BadTable(f"Line {line}: {text[:40]!r} is not a country. Use two-letter codes.")


def _requirement(text: str, line: int) -> tuple[Requirement, int | None]:
    value = (
        text.lower()
        .replace("\N{MINUS SIGN}", "-")
        .rstrip(".")
        .removesuffix(".0")
        .removesuffix(",0")
    )
    if value.isdecimal() and len(value) < 5 and 0 < int(value) <= LONGEST_STAY:
        return Requirement.FREE, int(value)
    if value in SPELLINGS or value in Requirement.values:
        return SPELLINGS.get(value) or Requirement(value), None
    allowed = ", ".join(Requirement.values)
    raise BadTable(f"Line {line}: {text[:40]!r} is neither a number of days nor one of: {allowed}.")

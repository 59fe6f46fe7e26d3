"""Finds the table in a file: below its title, and across the sheets that continue it."""

from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from memory import formats
from memory.language import storable
from travel.imports.clients import columns

MOST_COLUMNS = 100
ABOVE_THE_HEADER = 30  # Rows.


@dataclass
class Table:
    headers: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    places: list[str] = field(default_factory=list)  # Each row's number, as a spreadsheet shows it.
    unread_sheets: list[str] = field(default_factory=list)

    def mapping(self) -> list[str]:
        return columns.guess(self.headers, self.rows)


def read(name: str, data: bytes) -> Table:
    table = Table()
    sheets = {
        title: [[_clean(cell) for cell in row] for row in rows]
        for title, rows in formats.read_rows(name, data).items()
    }
    listing = {title: rows for title, rows in sheets.items() if _has_contacts(rows)}
    listing = listing or dict(list(sheets.items())[:1])
    table.unread_sheets = [title for title in sheets if title not in listing]
    for title, rows in listing.items():
        _add(table, rows, f" ({title})" if len(listing) > 1 else "")
    if not table.rows:
        raise ValidationError(_("The file has no rows of clients."))
    table.rows = [row + [""] * (len(table.headers) - len(row)) for row in table.rows]
    return table


def _clean(cell: str) -> str:
    """Without unseen marks, or the apostrophe by which a spreadsheet keeps a cell as text."""
    text = storable(cell).translate(dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\ufeff")))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(filter(None, lines)).removeprefix("'")


def _has_contacts(rows: list[list[str]]) -> bool:
    return any(
        columns.looks_like_contact(cell) or columns.named_by(cell) in {"email", "phone"}
        for row in rows[:ABOVE_THE_HEADER]
        for cell in row[:MOST_COLUMNS]
    )


def _header(rows: list[list[str]]) -> int:
    """The row that names the most columns, above the first contact. -1 if there is none."""
    scores = []
    for row in rows[:ABOVE_THE_HEADER]:
        if sum(map(bool, row)) > 1 and any(map(columns.looks_like_contact, row)):
            break
        scores.append((len(set(map(columns.named_by, row)) - {""}), sum(map(bool, row))))
    best = max(scores, default=(0, 0))
    return scores.index(best) if best >= (0, 2) else -1


def _add(table: Table, rows: list[list[str]], sheet: str) -> None:
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    if len(used) > MOST_COLUMNS:
        raise ValidationError(_("The file has more than %d columns.") % MOST_COLUMNS)
    rows = [[row[at] if at < len(row) else "" for at in used] for row in rows]
    top = _header(rows)
    header = rows[top] if top >= 0 else [""] * len(used)
    positions: list[int] = []
    for number, title in zip(used, header, strict=True):
        title = " ".join(title.split())[:100] or _("Column %d") % (number + 1)
        positions.append(_position(table, title, taken=positions))
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if any(row) and row != header:
            cells = dict(zip(positions, row, strict=True))
            table.rows.append([cells.get(at, "") for at in range(len(table.headers))])
            table.places.append(f"{number}{sheet}")


def _position(table: Table, title: str, taken: list[int]) -> int:
    """Of the column that an earlier sheet began under this title, or else of a new one."""
    for at, each in enumerate(table.headers):
        if each == title and at not in taken:
            return at
    table.headers.append(title)
    return len(table.headers) - 1

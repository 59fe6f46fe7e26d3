"""Makes sense of one row of a client list: whose it is, and what it says of them."""

import re
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from memory import vocabulary
from memory.language import language_of
from memory.privacy import health, redact
from travel.accounts import phones
from travel.agent.basic.amounts import currency_in
from travel.imports.clients import budgets, columns, names, values
from travel.imports.clients.table import Table

LONGEST_NAME = 100


@dataclass
class Row:
    place: str
    details: dict[str, str] = field(default_factory=dict)  # As `contacts` names them.
    facts: dict[str, list[Any]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # For staff only.
    remarks: list[str] = field(default_factory=list)
    error: str = ""  # Why it is not loaded.
    lacks_currency: bool = False

    @property
    def name(self) -> str:
        return " ".join(filter(None, map(self.details.get, ("first_name", "last_name"))))

    @property
    def email(self) -> str:
        return self.details.get("email", "")

    @property
    def phone(self) -> str:
        return self.details.get("phone", "")

    @property
    def shown_facts(self) -> list[str]:
        keys = map(vocabulary.lookup, self.facts)
        return [f"{k.label}: {k.kind.show(v)}" for k in keys for v in self.facts[k.name]]

    def set_aside(self, header: str, cell: str, why: str) -> None:
        """Nothing is lost: what cannot be read is kept for staff to read."""
        self.notes.append(f"{header}: {cell}")
        text = _("The cell under “%(header)s” goes to a staff-only note. %(why)s")
        self.remarks.append(text % {"header": header, "why": why})


def read(table: Table, mapping: list[str], *, currency: str = "") -> list[Row]:
    if not {"email", "phone"} & set(mapping):
        raise ValidationError(
            _("No column is an email or a phone, and clients are told apart by those.")
        )
    for column, target in enumerate(mapping):
        if columns.is_taken(table.rows, column, target, mapping):
            raise ValidationError(_("Two columns are both “%s”.") % columns.targets()[target])
    return [
        _row(place, list(zip(mapping, table.headers, cells, strict=True)), currency)
        for place, cells in zip(table.places, table.rows, strict=True)
    ]


def _row(place: str, cells: list[tuple[str, str, str]], currency: str) -> Row:
    row = Row(place)
    own = {target: cell for target, _header, cell in cells if not values.is_blank(cell)}
    _name(row, own)
    if stated := own.get("currency"):
        currency = currency_in(stated) or ""
    is_russian = language_of(" ".join(cell for _t, _h, cell in cells), default="") == "ru"
    for target, header, cell in cells:
        if target and target not in {"email", "phone"} and health.listed(cell):
            cell = _without_health(row, header, cell)
        if target in {"email", "phone"}:
            _contact(row, target, header, cell, is_russian or not row.name.isascii())
        elif target == "staff_note":
            if not values.is_blank(cell):
                row.notes.append(f"{header}: {cell}")
        elif target == "note" or (target and target not in columns.DETAILS):
            _fact(row, target, header, cell, currency)
    if not (row.email or row.phone or row.error):
        row.error = _("It has no email and no phone number that can be read.")
    return row


def _without_health(row: Row, header: str, cell: str) -> str:
    """The rest of the cell is kept, and staff are left a reminder to ask."""
    said = re.split(r"(?<=[,;.])\s+|\n", cell)
    kept = [each for each in said if not (health.listed(each) and health.mentioned(each))]
    if kept != said:
        row.notes.append(_("Something under “%s” needs the client's consent. Ask them.") % header)
        text = _("A health detail under “%s” is left out: only the client can consent to that.")
        row.remarks.append(text % header)
    return " ".join(kept).strip(",; ")


def _name(row: Row, own: dict[str, str]) -> None:
    first, last = names.split(own.get("full_name", ""))
    first = " ".join(filter(None, [own.get("first_name", first), own.get("middle_name")]))
    for name, value in {"first_name": first, "last_name": own.get("last_name", last)}.items():
        value = redact(" ".join(value.split())).text
        if len(value) > LONGEST_NAME:
            row.error = _("The name is longer than %d characters.") % LONGEST_NAME
        elif value:
            row.details[name] = value.title() if value.isupper() or value.islower() else value
    if given := names.to_call_by(row.details.get("first_name", ""), row.name):
        row.facts["name"] = [given]


def _contact(row: Row, target: str, header: str, cell: str, is_russian: bool) -> None:
    """The first address or number is the client's. A cell with more is also kept as a note."""
    if values.is_blank(cell):
        return
    if target == "email":
        found = _address(cell)
        is_whole = cell.count("@") == 1
    else:
        parts = re.findall(r"(?<![\w.,])\+?\d[\d ()-]{5,}\d", cell)
        numbers = [phones.read(part, is_russian=is_russian) for part in [cell, *parts]]
        found, is_whole = next(filter(None, numbers), ""), bool(numbers[0])
    if not found and target == "email" and not row.email:
        row.error = _("The cell under “%s” is not an email address.") % header
    elif not found:
        row.set_aside(header, cell, _("It is not a phone number or an address that can be read."))
    elif row.details.setdefault(target, found) != found or not is_whole:
        row.notes.append(f"{header}: {cell}")


def _address(cell: str) -> str:
    """Of "Anna <a@b.c>" or "a@b.c, d@e.f", but never a part of a mistyped one."""
    named = re.search(r"<(.*?)>", cell)
    text = re.split(r"[;,/\s]" if cell.count("@") > 1 else r" \(", cell)[0]
    address = (named[1] if named else text).strip(" .,;").lower().removeprefix("mailto:")
    try:
        validate_email(address)
    except ValidationError:
        return ""
    return address if len(address) <= 254 else ""


def _fact(row: Row, key: str, header: str, cell: str, currency: str) -> None:
    if key == "diet" and (board := values.board(cell)):
        key, cell = "needs", board
    if key == "companion" and not values.is_blank(cell):
        cell = cell if columns.is_own_label(header, key) else f"{header}: {cell}"
    try:
        found = values.read(vocabulary.lookup(key), cell, header=header, currency=currency)
    except ValidationError as error:
        row.lacks_currency |= isinstance(error, budgets.NoCurrency)
        row.set_aside(header, cell, error.messages[0])
    else:
        if found:
            row.facts.setdefault(key, []).extend(found)

"""What a column of a client list may hold, and which of those a header names."""

import re
from functools import cache
from typing import Any

from django.utils.translation import gettext_lazy as _

from memory import vocabulary
from travel.agent.basic.amounts import currency_in
from travel.imports.clients.words import lists, phrases, roots

DETAILS = {
    "full_name": _("Full name"),
    "first_name": _("First name"),
    "middle_name": _("Middle name"),
    "last_name": _("Surname"),
    "email": _("Email"),
    "phone": _("Phone"),
    "staff_note": _("Staff-only note"),
    "note": _("Shared note"),
    "currency": _("Currency of the budget"),
}
_ADDRESS = re.compile(r"\S+@\S+\.\w+")
_NUMBER = re.compile(r"'?(?:\+\d|[78][ (-]*9)[\d ()-]{9,16}")


def targets() -> dict[str, Any]:
    """With their labels. Health details are not among them: only the client can consent."""
    keys = [key for key in vocabulary.known() if not key.sensitive and key.name != "name"]
    return DETAILS | {key.name: key.label for key in keys if key.name not in DETAILS}


def guess(headers: list[str], rows: list[list[str]]) -> list[str]:
    """A target for each column, or none. Addresses and numbers are known by sight as well."""
    found: list[str] = []
    for column, header in enumerate(headers):
        target = named_by(header)
        if target in {"", "contact_channel"}:
            seen = _by_sight([row[column] for row in rows[:200] if row[column]])
            is_named_elsewhere = seen in map(named_by, headers)
            target = seen if seen and not is_named_elsewhere and seen not in found else target
        found.append("" if is_taken(rows, column, target, found) else target)
    return [
        "first_name" if each == "full_name" and _is_beside_a_surname(rows, at, found) else each
        for at, each in enumerate(found)
    ]


def is_taken(rows: list[list[str]], column: int, target: str, mapping: list[str]) -> bool:
    """Whether an earlier column gives the same thing, of which a client has only one."""
    return not _is_repeatable(target) and _meets(rows, column, target, mapping[:column])


def _is_repeatable(target: str) -> bool:
    return target in {"", "staff_note", "email", "phone"} or vocabulary.lookup(target).many


def _meets(rows: list[list[str]], column: int, target: str, mapping: list[str]) -> bool:
    """Whether a row fills both this column and one of that target. Two sheets' columns never do."""
    others = [at for at, each in enumerate(mapping) if each == target]
    return any(row[column] and row[other] for row in rows for other in others)


def _is_beside_a_surname(rows: list[list[str]], column: int, mapping: list[str]) -> bool:
    """There "Name" is the first name, unless another column is."""
    has_surname = _meets(rows, column, "last_name", mapping)
    return has_surname and not _meets(rows, column, "first_name", mapping)


@cache
def named_by(header: str) -> str:
    bare = re.sub(r"\(.*?\)|\d+\s*$", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:100]))
    said, filler = roots(bare), roots(lists()["header_filler"])
    for attempt in (said, said - filler, said - (filler - roots("preference предпочтения"))):
        if target := _known().get(attempt):
            return target
    rest = [word for word in re.findall(r"[^\W_]+", bare) if not currency_in(word)]
    sum_of = roots(" ".join(rest)) - filler - roots(lists()["budget_terms"])
    return "budget" if _known().get(sum_of) == "budget" else ""


def is_own_label(header: str, target: str) -> bool:
    return header in vocabulary.translations(targets()[target])


def looks_like_contact(cell: str) -> str:
    if _ADDRESS.search(cell[:300]):
        return "email"
    return "phone" if _NUMBER.fullmatch(cell) else ""


def _by_sight(cells: list[str]) -> str:
    seen = [looks_like_contact(cell) for cell in cells]
    return next((kind for kind in ("email", "phone") if seen.count(kind) > len(seen) / 2), "")


@cache
def _known() -> dict[frozenset[str], str]:
    # "Noise: yes" could mean either thing, so that one label is left for staff to map.
    labelled = {name: label for name, label in targets().items() if name != "quiet"}
    found = {
        roots(header): name
        for name, label in labelled.items()
        for header in [name, *vocabulary.translations(label)]
    }
    listed = lists()["headers"]
    return found | {roots(header): name for name in listed for header in phrases(listed[name])}

"""Which account each row of a client list belongs to."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.contrib.auth.models import User
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from memory.language import words
from travel.accounts import contacts
from travel.accounts.models import Contact, Departed
from travel.imports.clients.rows import Row

SEPARATE = "new"  # An answer: someone else has the same phone. The other is an account's id.
SALT = "travel.imports.clients.matching"  # Stored digests depend on it, wherever this code moves.


@dataclass
class Match:
    row: Row
    client: User | None = None  # None for a new one.
    # Accounts that have its phone, and nothing else to go by. Staff must say.
    candidates: list[User] = field(default_factory=list)
    refusal: str = ""


def digest(value: Any) -> str:
    text = json.dumps(value, sort_keys=True)
    return salted_hmac(SALT, text, algorithm="sha256").hexdigest()[:16]


def identity(row: Row) -> str:
    """What makes two rows one person, in one file or in two."""
    return digest(row.email or [row.phone, sorted(words(row.name))])


def match(rows: list[Row], answers: dict[str, str]) -> list[Match]:
    """`answers` settle matches by phone alone, under each row's place."""
    holders = contacts.holders(row.email for row in rows if row.email)
    sharing: dict[str, list[Contact]] = defaultdict(list)
    having = Contact.objects.filter(phone__in={row.phone for row in rows} - {""})
    for contact in having.filter(client__is_staff=False).select_related("client").order_by("pk"):
        sharing[contact.phone].append(contact)

    matches: list[Match] = []
    first: dict[str, Row] = {}
    for row in rows:
        matches.append(each := Match(row, refusal=row.error))
        if row.error:
            continue
        if (earlier := first.setdefault(identity(row), row)) is not row:
            text = _("It has the same address as row %s.") if row.email else _("It repeats row %s.")
            each.refusal = text % earlier.place
        elif holder := holders.get(row.email):
            each.refusal = _refusal(holder)
            each.client = None if each.refusal else holder.user
        else:
            known = (c for c in sharing[row.phone] if identity(row) in c.imported.get("row", []))
            each.client = next((contact.client for contact in known), None)

    taken = {each.client for each in matches}  # A family shares a phone, on rows of their own.
    departed = set(Departed.objects.filter(row__in=first).values_list("row", flat=True))
    for each in matches:
        if not (each.client or each.refusal) and identity(each.row) in departed:
            each.refusal = _("This client's account was deleted. If they return, add them by hand.")
        elif not (each.client or each.refusal):
            others = [contact.client for contact in sharing[each.row.phone]]
            each.candidates = [client for client in others if client not in taken]
            _settle(each, answers.get(each.row.place, ""))
    return matches


def _refusal(holder: contacts.Holder) -> str:
    if holder.user.is_staff or holder.user.is_superuser:
        return _("Its address is a staff member's.")
    if not holder.is_proven:
        return _("Someone has signed up with this address, and has not verified it.")
    return ""


def _settle(each: Match, answer: str) -> None:
    each.client = next((client for client in each.candidates if str(client.pk) == answer), None)
    if each.candidates and not each.client and answer != SEPARATE:
        each.refusal = _("A client already has this phone number. Say if it is the same person.")

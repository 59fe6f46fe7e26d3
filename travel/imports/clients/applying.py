"""Stores a client list, a row at a time. Storing the same row again changes nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.utils.translation import gettext as _

from memory import Memory, Source, audit, staff_notes, vocabulary
from memory.models import StaffNote, Statement
from memory.privacy import redact
from travel.accounts import contacts
from travel.accounts.models import Contact
from travel.imports.clients import matching
from travel.imports.clients.matching import Match, digest
from travel.imports.clients.rows import Row
from travel.imports.steps import Step

OWN_WORD = {Statement.Kind.SAID, Statement.Kind.CLIENT}


def apply(matches: list[Match], *, by: User | None) -> Iterator[Step]:
    for each in matches:
        label = _("Row %s") % each.row.place
        if each.refusal:
            yield Step("refused", [f"{label}: {each.refusal}"])
            continue
        client, is_new = _account(each, by)
        writer = _RowWriter(client, each.row, by)
        writer.store()
        outcome = "created" if is_new else "updated" if writer.has_news else "unchanged"
        yield Step(outcome, [f"{label}: {remark}" for remark in writer.remarks])


@transaction.atomic
def _account(match: Match, by: User | None) -> tuple[User, bool]:
    if match.client and (client := User.objects.filter(pk=match.client.pk).first()):
        return client, False
    with connection.cursor() as cursor:  # The same list may be on its way in twice.
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s), 0)", [__name__])
    if client := matching.match([match.row], {})[0].client:
        return client, False
    client = contacts.create(by=by, **match.row.details)
    Contact.objects.filter(client=client).update(imported={"row": [matching.identity(match.row)]})
    return User.objects.get(pk=client.pk), True


class _RowWriter:
    """Stores a row's cells, each only the first time that a list says it.

    `imported` has the digests of what earlier lists said, under each cell's target.
    """

    def __init__(self, client: User, row: Row, by: User | None) -> None:
        self.client, self.row, self.by = client, row, by
        self.memory, self.imported = Memory(client), dict(Contact.of(client).imported)
        self.source = Source.staff(by.pk if by else None)
        self.remarks, self.has_news = list(row.remarks), False

    def store(self) -> None:
        self._details()
        self.imported["row"] = sorted({*self.imported.get("row", []), matching.identity(self.row)})
        with audit.watching(self.client.pk, self.by):
            for name, listed in self.row.facts.items():
                self._end_dropped(key := vocabulary.require(name), listed)
                for value in listed:
                    self._fact(key, value)
        for note in self.row.notes:
            self._note(note)
        Contact.objects.update_or_create(client=self.client, defaults={"imported": self.imported})

    def _details(self) -> None:
        given = {k: v for k, v in self.row.details.items() if self._is_news(k, v, many=False)}
        # An address opens an account, so that of one which is in use stays.
        is_open = self.client.has_usable_password()
        if is_open and (other := given.pop("email", "")) not in {"", self.client.email.lower()}:
            self.row.notes.append(f"{_('Email')}: {other}")
        contacts.update(self.client, by=self.by, **given)

    def _end_dropped(self, key: vocabulary.Key, listed: list[Any]) -> None:
        """What an earlier list put on a list of facts, and this cell no longer has."""
        dropped = set(self.imported.get(key.name, [])) - set(map(digest, listed))
        if not (key.many and dropped):
            return
        held = self.memory.facts().filter(key=key.name, subject="self")
        for fact in held.exclude(statements__kind__in=OWN_WORD):
            if (mark := digest(fact.value)) in dropped:
                self.memory.retract(fact, source=self.source)
                self.imported[key.name] = [each for each in self.imported[key.name] if each != mark]
                self.has_news = True

    def _note(self, text: str) -> None:
        """It takes the place of what the same column said before, unless staff have edited that."""
        header = text.partition(": ")[0]
        column = f"note {digest(header)}"
        earlier = self.imported.get(column, [])
        if not self._is_news(column, redact(text).text, many=True):
            return
        notes = StaffNote.objects.filter(client=self.client).exclude(text__in=self.row.notes)
        try:
            if old := next((each for each in notes if digest(each.text) in earlier), None):
                staff_notes.correct(old, text, by=self.by)
            else:
                staff_notes.add(self.client.pk, text, by=self.by)
        except ValidationError as error:
            self._not_kept(header, error.messages[0])

    def _fact(self, key: vocabulary.Key, value: Any) -> None:
        is_first = key.name not in self.imported
        if not self._is_news(key.name, value, many=key.many):
            return
        held = self.memory.facts().filter(key=key.name, subject="self").select_related("source")
        if key.kind.identity(value) in {key.kind.identity(fact.value) for fact in held}:
            return
        if not key.many and any(fact.source.kind in OWN_WORD for fact in held):
            self._not_kept(key.label, _("The client has told us otherwise."))
            return
        source = self.source
        if is_first and (key.many or not held):
            # A list is older than anything that the client has since said here, or had forgotten.
            source = replace(source, at=self.client.date_joined)
        try:
            self.memory.remember(key.name, value, source=source)
        except ValidationError as error:
            self._not_kept(key.label, error.messages[0])

    def _is_news(self, target: str, value: Any, *, many: bool) -> bool:
        mark, known = digest(value), self.imported.get(target, [])
        if mark in known:
            return False
        self.imported[target], self.has_news = [*known, mark] if many else [mark], True
        return True

    def _not_kept(self, what: Any, why: str) -> None:
        self.remarks.append(_("“%(what)s” was not kept. %(why)s") % {"what": what, "why": why})

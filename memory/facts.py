"""A fact's life.

Nothing edits a fact. Each thing said or typed is kept as a `Statement`, and a slot's facts are
replayed from its statements in the order of saying. So it does not matter in which order, or how
many times, the jobs that record them run.
"""

import hashlib
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Replace
from django.utils.translation import gettext as _

from memory import recall, signals, vocabulary
from memory.language import subjects
from memory.language.text import storable
from memory.models import Fact, Message, Profile, Statement
from memory.privacy import tombstones
from memory.privacy.blanking import BLANK
from memory.privacy.gate import Refused, admit, clean_wording
from memory.sources import Source


def record(
    client_id: int,
    key: str,
    value: Any,
    *,
    source: Source,
    subject: str = subjects.SELF,
    text: str = "",
    importance: int | None = None,
    expires_at: datetime | None = None,
    retracts: bool = False,
) -> Fact | None:
    """State a value, or take one back. Returns the fact that the statement belongs to.

    What the client's choices forbid is an error for a person who typed it, and is dropped
    quietly when it comes from a conversation or from the system.
    """
    definition = vocabulary.require(key)
    subject = subjects.canonical(storable(subject))
    if len(subject) > 60:
        raise ValidationError(_("The subject is longer than 60 characters."))
    if value is not None or definition.many or not retracts:
        value = definition.kind.clean(value)

    with transaction.atomic():
        profile = Profile.objects.lock(client_id)
        try:
            subject = admit(profile, subject)
            value = admit(profile, value, sensitive=definition.sensitive)
        except Refused:
            if source.author_id:
                raise
            return None
        slot = {"client_id": client_id, "subject": subject, "key": key, "item": item_of(key, value)}
        forgotten = tombstones.since(client_id, source.at)
        repeats = isinstance(definition.kind, vocabulary.Prose) and forgotten.finds(str(value))
        if stone := tombstones.barring(slot, source):
            if source.message and not stone.message_id:
                _blank_source(source.message, source.quote)
            return None
        if repeats:
            return None
        details = {
            "value": value,
            "text": "" if forgotten.finds(text) else clean_wording(profile, text),
            "importance": min(max(importance or definition.importance, 1), 10),
            "expires_at": expires_at,
            "quote": clean_wording(profile, source.quote),
        }
        statement = _write(slot, source, retracts, details)
        changed = replay(slot)
        if definition.opposite and not retracts:
            other = slot | {"key": definition.opposite}
            _write(other, source, True, details)
            changed += replay(other)
        fact = Fact.objects.filter(statements=statement).first()
        if fact and fact.is_live:
            signals.fact_recorded.send(Fact, fact=fact)
    recall.index(changed)
    return fact


@transaction.atomic
def correct(fact: Fact, value: Any, *, source: Source, **details: Any) -> Fact | None:
    """Replace a fact's value. On a list, the old item has to be taken off as well."""
    value = fact.definition.kind.clean(value)
    if item_of(fact.key, value) != fact.item:
        record(
            fact.client_id, fact.key, fact.value, source=source, subject=fact.subject, retracts=True
        )
    return record(fact.client_id, fact.key, value, source=source, subject=fact.subject, **details)


def undo(statement: Statement) -> None:
    """Take back one statement as if it was never made, so that the earlier value returns."""
    with transaction.atomic():
        Profile.objects.lock(statement.client_id)
        keys = [statement.key, statement.definition.opposite]
        # A correction on a list, or a move to the opposite list, is two statements in one breath.
        together = Statement.objects.filter(
            client_id=statement.client_id,
            subject=statement.subject,
            key__in=keys,
            said_at=statement.said_at,
        )
        if statement.message_id:
            together = together.filter(item=statement.item)
            tombstones.bar_message(statement)
        changed = []
        for each in list(together):
            each.delete()
            changed += replay(each.slot)
    recall.index(changed)


def item_of(key: str, value: Any) -> str:
    definition = vocabulary.lookup(key)
    if not definition.many:
        return ""
    return hashlib.sha256(definition.kind.identity(value).encode()).hexdigest()[:32]


def replay(slot: dict[str, Any]) -> list[Fact]:
    """Rebuild a slot's facts from its statements. The caller holds the client's lock."""
    periods = _periods(list(Statement.objects.filter(**slot)))
    rows = Fact.objects.filter(**slot)
    unused = set(rows.values_list("pk", flat=True))
    # Close the live row first, or the constraint would see two while they are being rewritten.
    rows.filter(valid_to=None).update(valid_to=F("valid_from"))

    facts = []
    for said, ended_at in periods:
        first, last = said[0], said[-1]
        # Keep the id that any of these statements had, because cards link to it.
        pk = next((each.fact_id for each in said if each.fact_id in unused), None)
        unused.discard(pk or 0)
        fact = Fact(
            pk=pk,
            **slot,
            value=last.value,
            source=first,
            importance=last.importance,
            valid_from=first.said_at,
            valid_to=ended_at,
            expires_at=last.expires_at,
            confirmed_at=last.said_at,
        )
        wordings = [each.text for each in said if each.text]
        fact.text = wordings[-1] if wordings else f"{fact.label}: {fact.shown}"
        fact.save()
        fact.statements.set(said)
        facts.append(fact)
    rows.filter(pk__in=unused).delete()
    return facts


def _blank_source(message: Message, quote: str) -> None:
    """These words turn out to state a forgotten fact, in a way that forgetting could not see."""
    row = Message.objects.filter(pk=message.pk)
    row.update(text=Replace("text", Value(quote), Value(BLANK)))
    recall.index(row)


def _periods(statements: list[Statement]) -> list[tuple[list[Statement], datetime | None]]:
    """Group statements into runs that agree, each with the moment at which it stopped holding."""
    periods: list[tuple[list[Statement], datetime | None]] = []
    run: list[Statement] = []
    for statement in statements:
        if run:
            expiry = run[-1].expires_at
            agrees = bool(statement.item) or statement.identity == run[-1].identity
            ends = (agrees or statement.value is None) if statement.retracts else not agrees
            if expiry and expiry <= statement.said_at:
                periods.append((run, expiry))
                run = []
            elif ends:
                periods.append((run, statement.said_at))
                run = []
        if not statement.retracts:
            run.append(statement)
    return [*periods, (run, None)] if run else periods


def _write(
    slot: dict[str, Any], source: Source, retracts: bool, details: dict[str, Any]
) -> Statement:
    """A message counts once for a slot, however many times it is read."""
    details = details | {"said_at": source.at, "kind": source.kind, "author_id": source.author_id}
    if source.message is None:
        return Statement.objects.create(**slot, retracts=retracts, **details)
    return Statement.objects.update_or_create(
        **slot, message=source.message, retracts=retracts, defaults=details
    )[0]

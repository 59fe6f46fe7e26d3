"""A fact's life.

Nothing edits a fact. Each thing said or typed is kept as a `Statement`, and a slot's facts are
replayed from its statements in the order of saying. So it does not matter in which order, or how
many times, the jobs that record them run.
"""

import hashlib
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import F
from django.utils.translation import gettext as _

from memory import recall, signals, vocabulary
from memory.language import subjects
from memory.language.text import storable
from memory.models import Fact, Message, Statement
from memory.privacy import scrubbing, tombstones
from memory.privacy.blanking import span_of
from memory.privacy.clues import Clues
from memory.privacy.gate import Barred, Refused, admit, clean_wording, locked
from memory.sources import Source


def state(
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
    replaces: Fact | None = None,
) -> Statement:
    """State a value, or take one back. Raises `Refused` for what the client's choices forbid.

    `replaces` ends that fact at the same moment, whatever its slot.
    """
    definition = vocabulary.require(key)
    subject = subjects.canonical(storable(subject))
    if len(subject) > 60:
        raise ValidationError(_("The subject is longer than 60 characters."))
    if value is not None or definition.many or not retracts:
        value = definition.kind.clean(value)

    is_prose = isinstance(definition.kind, vocabulary.Prose)
    with locked(client_id, source.quote, text, value if is_prose and value else "") as profile:
        subject = admit(profile, subject, prose=False)
        value = admit(profile, value, sensitive=definition.sensitive, prose=is_prose)
        slot = {"client_id": client_id, "subject": subject, "key": key, "item": item_of(key, value)}
        is_barred = _is_barred(slot, value, source)
        if not is_barred:
            forgotten = tombstones.since(client_id, source.at)
            quote = clean_wording(profile, source.quote)
            if text != value:
                text = quote if text == source.quote else clean_wording(profile, text)
            details = {
                "value": value,
                "text": "" if forgotten.finds(text) else text,
                "importance": min(max(importance or definition.importance, 1), 10),
                "expires_at": expires_at,
                "quote": quote,
            }
            statement = _write(slot, source, retracts, details)
            changed = replay(slot)
            if definition.opposite and not retracts:
                changed += _displace(slot | {"key": definition.opposite}, value, source, statement)
            if replaces and replaces.slot != slot:
                changed += _replace(replaces, statement, source)
            statement.refresh_from_db()
            if statement.fact and statement.fact.is_live:
                signals.fact_recorded.send(Fact, fact=statement.fact)
    if is_barred:  # Raised outside the transaction, which keeps the blanking of its source.
        raise Barred(_("This has since been forgotten or undone."))
    recall.index(changed)
    return statement


def record(client_id: int, key: str, value: Any, *, source: Source, **details: Any) -> Fact | None:
    """`state`, giving the fact. A refusal is an error only for a person who typed the value."""
    try:
        return state(client_id, key, value, source=source, **details).fact
    except Refused:
        if source.author_id:
            raise
        return None


def correct(fact: Fact, value: Any, *, source: Source, **details: Any) -> Fact | None:
    """Replace a fact's value. Its end, if it has one, stays."""
    details = {"expires_at": fact.expires_at if fact.is_live else None, **details}
    return record(
        fact.client_id,
        fact.key,
        value,
        source=source,
        subject=fact.subject,
        replaces=fact,
        **details,
    )


def retract(fact: Fact, *, source: Source, in_favour_of: Fact | None = None) -> Statement:
    """End a fact, which stays as history."""
    with locked(fact.client_id, source.quote) as profile:
        if source.message and tombstones.barring(fact.slot, source):
            raise Barred(_("This has since been forgotten or undone."))
        details = {
            "value": fact.value,
            "quote": clean_wording(profile, source.quote),
            "replaced_by": in_favour_of and in_favour_of.source,
        }
        statement = _write(fact.slot, source, True, details)
        changed = replay(fact.slot)
    recall.index(changed)
    return statement


def ending(fact: Fact) -> Statement | None:
    """The statement that ended a fact, which is the one to undo to bring it back."""
    if fact.valid_to is None:
        return None
    statement = (
        Statement.objects.filter(**fact.slot, said_at=fact.valid_to).exclude(fact=fact).last()
    )
    return statement.replaced_by if statement and statement.is_implied else statement


def undo(statement: Statement) -> None:
    """Take back one statement as if it was never made, so that what it ended returns."""
    with locked(statement.client_id):
        if message := Message.objects.filter(pk=statement.message_id or 0).first():
            tombstones.bar_message(statement)
            scrubbing.settle_cards(
                message.conversation_id, {"statement_id": statement.pk}, "undone"
            )
            scrubbing.update(message, undone=[*message.undone, statement.quote])
        changed = []
        for each in [*statement.displaced.all(), *Statement.objects.filter(pk=statement.pk)]:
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


def _is_barred(slot: dict[str, Any], value: Any, source: Source) -> bool:
    """If so, and the words state a forgotten fact that nobody had read there yet, they go too."""
    kind = vocabulary.lookup(slot["key"]).kind
    stone = tombstones.barring(slot, source, "" if value is None else kind.identity(value))
    if stone is None:
        is_prose = isinstance(kind, vocabulary.Prose)
        return is_prose and tombstones.since(slot["client_id"], source.at).finds(str(value))
    if source.message and not stone.message_id and value is not None:
        clues, said = Clues(slot["client_id"]), source.message
        clues.add_value(kind, value, source.quote)
        said.refresh_from_db(fields=["text"])
        scrubbing.Scrub(clues, {said.pk: span_of(source.quote, said.text)}).apply()
        said.refresh_from_db(fields=["text", "withheld"])
    return True


def _replace(old: Fact, statement: Statement, source: Source) -> list[Fact]:
    """The later word wins. So an old chat that is read late becomes the history of `old`."""
    if old.valid_from <= source.at:
        return _displace(old.slot, old.value, source, statement)
    later = Source(Statement.Kind.SYSTEM, old.valid_from)
    already = Statement.objects.filter(**statement.slot, retracts=True, said_at=later.at).exists()
    return [] if already else _displace(statement.slot, statement.value, later, old.source)


def _displace(slot: dict[str, Any], value: Any, source: Source, by: Statement) -> list[Fact]:
    _write(slot, source, True, {"value": value, "replaced_by": by})
    return replay(slot)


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
    """A message counts once for a slot. A second reading of it changes only a different value."""
    details = details | {"said_at": source.at, "kind": source.kind, "author_id": source.author_id}
    if source.message is None:
        return Statement.objects.create(**slot, retracts=retracts, **details)
    statement, created = Statement.objects.get_or_create(
        **slot, message=source.message, retracts=retracts, defaults=details
    )
    if not created and statement.value != details["value"] and not slot["item"]:
        scrubbing.update(statement, **details)
    return statement

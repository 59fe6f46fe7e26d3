"""The `remember` tool."""

from datetime import date
from typing import Literal

from django.core.exceptions import ValidationError
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from pydantic import BaseModel, Field

from memory import cards, facts, vocabulary
from memory.extraction.intake import Intake
from memory.extraction.schema import Id, Proposal, Text
from memory.language import subjects
from memory.language.text import overlap
from memory.models import Fact, Profile, Statement
from memory.privacy import health
from memory.privacy.tombstones import Sieve
from memory.tools.base import Caller, Result, Tool

CANDIDATES = 12


class Remember(BaseModel):
    key: str
    value: Text = Field("", description="Stored as you give it. A note is one whole wish or fact")
    quote: str = Field(description="The shortest passage of the client's that states it, verbatim")
    subject: str = Field(
        "self",
        description="If about someone else: as <facts> has them, or the client's own word",
    )
    action: Literal["state", "retract"] = Field(
        "state", description="retract: it no longer holds, and nothing takes its place"
    )
    until: str = Field(
        "", description="Last day on which it holds, YYYY-MM-DD. Only if they gave one"
    )
    replaces: Id = Field(0, description="The id of the fact that this overturns or retracts")


def _remember(caller: Caller, wanted: Remember) -> Result:
    profile = Profile.objects.of(caller.client.pk)
    if not profile.enabled:
        raise ValidationError("Not saved: the client has turned personalisation off.")
    key, said = vocabulary.require(wanted.key), caller.latest_messages(10)
    is_prose = isinstance(key.kind, vocabulary.Prose)
    if not profile.health_consent and (
        key.sensitive or (is_prose and health.mentioned(wanted.value))
    ):
        health.withhold(said, Sieve(profile.pk).learn([wanted.quote, wanted.value]).finds)
        answer = (
            "Not saved: health details need consent. A button under your reply asks for it. "
            "Until then, heed them in this chat only. A wish can be saved without its reason."
        )
        return Result(answer, [cards.consent(caller.message)])

    intake = Intake(said, profile, began=caller.began)
    old = _target(wanted, key, intake)
    proposal = Proposal(
        type="fact",
        content=wanted.quote,
        importance=key.importance,
        quote=wanted.quote,
        key=key.name,
        value=wanted.value,
        subject=old.subject if old and "subject" not in wanted.model_fields_set else wanted.subject,
        action=wanted.action,
        date=_checked_day(wanted.until),
        replaces=old.pk if old else 0,
    )
    [earlier] = intake.repeats([proposal])
    if isinstance(earlier, Statement) and old and earlier.fact == old:
        earlier = None  # The model is rewording its own note, on purpose.
    statement = intake.accept(proposal, earlier)
    assert isinstance(statement, Statement)
    if wanted.action == "retract" and old:
        return Result(f"It no longer holds: {old.line}", [cards.retracted(statement, old)])
    result = _report(statement, caller, wanted)
    if earlier:
        hint = "That was saved from these words before. To reword it, pass its id as `replaces`."
        return Result(f"{result.data}\n{hint}", result.cards)
    return result


def _target(wanted: Remember, key: vocabulary.Key, intake: Intake) -> Fact | None:
    """The live fact to replace or retract. A retraction may name it by its exact value instead."""
    if not (wanted.replaces or wanted.action == "retract"):
        return None
    live = Fact.objects.filter(client=intake.profile.pk, key=key.name).live()
    if wanted.replaces:
        found = intake.live_fact(wanted.replaces)
    else:
        identity = wanted.value and key.kind.identity(key.kind.clean(wanted.value))
        own = live.filter(subject=subjects.canonical(wanted.subject))
        matching = [
            f for f in own if key.kind.identity(f.value) == identity or not (identity or key.many)
        ]
        found = next(iter(matching), None)
    if found:
        return found
    nearest = sorted(live, key=lambda fact: -overlap(fact.shown, wanted.value))[:CANDIDATES]
    listing = "\n".join(fact.line for fact in nearest) or "None under this key."
    raise ValidationError(
        f"Nothing was changed: no live fact matches. Pass one's id as `replaces`:\n{listing}"
    )


def _checked_day(text: str) -> str:
    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValidationError("Not saved: `until` must be YYYY-MM-DD.") from None


def _report(statement: Statement, caller: Caller, wanted: Remember) -> Result:
    """Says what is stored now, which is all that the reply may claim."""
    fact = statement.fact
    if fact is None or not fact.is_live:
        raise ValidationError("Not saved: this has since been changed.")
    ended = Fact.objects.filter(client=fact.client_id, valid_to=statement.said_at)
    replaced = [each for each in ended if facts.ending(each) == statement]
    finished = caller.conversation.messages.filter(pending=False)
    was_shown = finished.filter(cards__contains=[{"statement_id": statement.pk}]).exists()
    if was_shown or not (fact.source == statement or replaced):
        return Result(f"Already known: {fact.line}")
    lines = [f"Saved: {fact.line}", *(f"It replaces {each.line}" for each in replaced)]
    if wanted.until and not fact.expires_at:
        lines.append("It has no end, because the client's words give no future date.")
    return Result("\n".join(lines), [cards.saved(statement, fact, replaced)])


REMEMBER = Tool(
    "remember",
    format_lazy(
        "Save, change or retract a lasting fact that the client stated; never a wish for one "
        "occasion. One call holds one thing about one person. A new value of a single key replaces "
        "the old by itself. On a list the old item stays unless you pass its id as `replaces`, so "
        "look in <facts> for what a changed mind overturns. The client sees a card with Undo. "
        "Keys ([] is a list):\n{}",
        lazy(vocabulary.guide, str)(),
    ),
    Remember,
    _remember,
    _("Making a note…"),
    first=True,
)

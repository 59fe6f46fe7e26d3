"""Saves what a message plainly states, and asks about what it may."""

from typing import Any

from memory import Memory, language, vocabulary
from memory.extraction import is_one_off
from memory.language import subjects
from travel.agent import trip
from travel.agent.basic import extractor, notes, whose
from travel.agent.basic.words import has, say, verbatim
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller


def save(caller: Caller, draft: Draft, *, plans: bool = False) -> bool:
    """Remembers what is plainly stated, and asks about the rest. Returns whether there was any."""
    plain, doubtful = (
        [each.model_dump(include={"key", "value", "quote", "subject", "action"}) for each in found]
        for found in (
            extractor.facts_in(caller.message),
            extractor.facts_in(caller.message, doubtful=True),
        )
    )
    if plans:  # What is in doubt holds for this trip, and the reply shows it there.
        doubtful = []
    if plain and caller.message.private:
        for call in plain:
            trip.hold(caller, call)
        draft.paragraph(say("not_saved"))
    elif plain:
        if any(call["key"] == "last_problem" for call in plain):
            draft.paragraph(say("sorry"))
        calls = [running.Call("remember", call) for call in plain]
        confirm(running.run(calls, caller, draft), draft)
        if not (doubtful or _ask_if_moved(plain, caller, draft) or plans):
            notes.ask_if_overturned(caller, draft)
    if doubtful and not caller.message.private:
        _ask_to_remember("remember_it", doubtful, caller, draft)
    if not plans and any(has("feature.step_free", each) for each in caller.message.withheld):
        # The wish, and not its reason.
        running.run_one("update_trip", caller, draft, needs=["step_free"])
        draft.paragraph(say("step_free"))
        return True
    return bool(plain or doubtful)


def ask_if_lasting(wishes: dict[str, Any], caller: Caller, draft: Draft) -> None:
    """A change of mind in the middle of planning holds for the trip, and may be meant for good."""
    text, own = caller.message.text, Memory(caller.client).facts().filter(subject=subjects.SELF)
    calls = [
        {"key": fact.key, "value": wishes[fact.key], "quote": text, "subject": fact.subject}
        for fact in own.filter(key__in=wishes.keys() & {"seat", "cabin"})
        if fact.value != wishes[fact.key]
    ]
    if calls and not (caller.message.private or is_one_off(language.clauses(text), text)):
        _ask_to_remember("from_now_on", calls, caller, draft)


def _ask_if_moved(stated: list[dict[str, Any]], caller: Caller, draft: Draft) -> bool:
    calls = [
        call | {"subject": fact.subject, "action": "retract", "replaces": fact.pk}
        for call in stated
        for fact in whose.misplaced(call, caller)
    ]
    if calls:
        _ask_to_remember("ended_too", calls, caller, draft)
    return bool(calls)


def _ask_to_remember(
    question: str, calls: list[dict[str, Any]], caller: Caller, draft: Draft
) -> None:
    facts = "; ".join(shown(call["key"], call["value"], call["subject"]) for call in calls)
    remembering = [("remember", call) for call in calls]
    ask_yes_or_no(say(question, facts=verbatim(facts).rstrip(".")), remembering, caller, draft)


def shown(name: str, value: Any, subject: str = subjects.SELF) -> str:
    key = vocabulary.require(name)
    return f"{key.label_for(subject)}: {key.kind.show(key.kind.clean(value))}"


def confirm(outcomes: list[running.Outcome], draft: Draft) -> None:
    cards = [card for each in outcomes for card in each.result.cards]
    for action in ("saved", "retracted"):
        if facts := [card["text"] for card in cards if card["action"] == action]:
            draft.paragraph(say(action, facts=verbatim("; ".join(facts)).rstrip(".")))
    if not cards:
        draft.paragraph(
            say("not_kept" if all(each.failed for each in outcomes) else "already_known")
        )


def ask_yes_or_no(question: str, calls: list[Any], caller: Caller, draft: Draft) -> None:
    trip.update(caller.conversation, {"choices": {say("yes"): calls}})
    draft.suggestions = [say("yes"), say("no_thanks")]
    draft.paragraph(question)

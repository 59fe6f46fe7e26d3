"""Notes in basic mode. Shared words suggest which note is meant, and the client's press decides."""

from typing import Any

from memory import Memory
from memory.language import roots
from memory.models import Fact
from travel.agent import trip
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools.base import Caller
from travel.bookings.wording import plain

LONGEST = 300
OFFERED = 2

Buttons = dict[str, list[tuple[str, dict[str, Any]]]]


def offer(caller: Caller, draft: Draft) -> None:
    """It reads as something to remember, but as no fact that we have a key for."""
    message = caller.message
    if message.private or message.withheld or message.redacted or len(message.text) > LONGEST:
        return draft.paragraph(say("noted"))
    if has("no_longer", message.text) and ask_if_overturned(caller, draft):
        return None
    note = {"key": "note", "value": message.text, "quote": message.text}
    buttons: Buttons = {say("yes"): [("remember", note)]}
    alike = _alike(caller)
    for number, old in enumerate(alike, 1):
        buttons[say("instead_of", number=number)] = [("remember", note | {"replaces": old.pk})]
    return _ask(say("note_it"), alike, buttons, caller, draft)


def ask_if_overturned(caller: Caller, draft: Draft) -> bool:
    retract = {"key": "note", "action": "retract", "quote": caller.message.text[:LONGEST]}
    alike = _alike(caller)
    buttons: Buttons = {
        say("drop_note", number=number): [("remember", retract | {"replaces": old.pk})]
        for number, old in enumerate(alike, 1)
    }
    if alike:
        _ask(say("note_ended"), alike, buttons, caller, draft)
    return bool(alike)


def _alike(caller: Caller) -> list[Fact]:
    """The earlier notes that share most words with the message."""
    said = {root for root in roots(caller.message.text) if not has("habit|dislike|hotel", root)}
    earlier = Memory(caller.client).facts().filter(key="note")
    shared = {
        note: len(said & set(roots(note.value)))
        for note in earlier.exclude(source__message=caller.message)
    }
    return sorted(filter(shared.get, shared), key=lambda note: -shared[note])[:OFFERED]


def _ask(question: str, alike: list[Fact], buttons: Buttons, caller: Caller, draft: Draft) -> None:
    """A button is sent as the client's own message, so it has a note's number and not its words."""
    trip.update(caller.conversation, {"choices": buttons})
    draft.suggestions = [*buttons, say("no_thanks")]
    draft.paragraph(question)
    if alike:
        lines = (
            f"{number}. {old.label}: {plain(old.value)}" for number, old in enumerate(alike, 1)
        )
        draft.paragraph(say("earlier_notes", lines="\n".join(lines)))

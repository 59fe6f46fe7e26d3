"""Decides what a message wants, and answers it."""

import re

from django.core.exceptions import ValidationError

from memory import knowledge
from memory.text import is_small_talk, sentences
from travel.agent import trip
from travel.agent.basic import planning, remembering, words
from travel.agent.basic.statements import is_question
from travel.agent.basic.understanding import Request
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings.wording import plain
from travel.reference import countries, places
from travel.reference.money import Money

SURE = 0.72  # How near a message must be to an example sentence to share its intent.


def answer(request: Request, caller: Caller, draft: Draft) -> None:
    text, asked = caller.message.text, caller.conversation.state.get("asked")
    trip.update(caller.conversation, {"asked": None})
    if remembering.forget(caller, draft):
        return
    stated = remembering.save(caller, draft)
    asks = any(map(is_question, sentences(text)))
    intent, nearness = words.closest(text)
    intent = intent if nearness >= SURE else ""

    if has("human", text) or (intent == "human" and not stated):
        _use("hand_off", {"reason": text[:200]}, "handed_off", caller, draft)
    elif has("refundable", text) and not request.trip and caller.client.bookings.active().exists():
        _show_bookings(caller, draft)
    elif has("refundable", text) and not request.trip and (terms := _refund_terms(caller)):
        draft.paragraph(terms)
    elif (has("existing_booking", text) and not has("rules", text)) or (
        intent == "my_trips" and not request.plans
    ):
        _show_bookings(caller, draft)
    elif (
        asks and (has("about_me", text) or intent == "about_me") and not words.which("topic", text)
    ):
        remembering.tell_all(caller, draft)
    elif (asks and has("my_past", text) and not has("search", text)) or has("about_me", text):
        remembering.answer(caller, draft)
    elif (
        asked in {"passport", "origin"}
        and len(text.split()) <= 8
        and (named := countries.mentions(text))
        and not request.trip.get("destination")
        and not has("search", text)
    ):
        planning.visa(caller, draft, passport=named[0].country, again=True)
        if asked == "origin":  # The reply asked for both, and this may answer both.
            planning.flights(caller, draft, {})
    elif has("visa", text) and not request.trip.get("start") and (asks or not stated):
        _visa_question(caller, draft)
    elif not request.trip.get("destination") and _unlisted_place(caller, draft, asked):
        return
    elif request.plans and not (stated and "destination" not in caller.conversation.state):
        planning.plan(request, caller, draft, asked)
    elif stated and not asks:
        if asked == "origin":
            planning.plan(request, caller, draft, asked)
        else:
            draft.paragraph(say("what_next"))
    elif is_small_talk(text):
        trip.update(caller.conversation, {"asked": asked})
        draft.paragraph(say("welcome" if has("thanks", text) else "hello"))
    elif intent in {"help", "book"}:
        draft.paragraph(say(intent))
    elif not _quote_knowledge(text, caller, draft):
        draft.paragraph(say("unknown" if asks else "unclear"))


def _use(tool: str, arguments: dict[str, str], reply: str, caller: Caller, draft: Draft) -> None:
    [outcome] = running.run([running.Call(tool, arguments)], caller, draft)
    draft.paragraph(outcome.text if outcome.failed else say(reply))


def _show_bookings(caller: Caller, draft: Draft) -> None:
    [outcome] = running.run([running.Call("list_bookings", {})], caller, draft)
    draft.paragraph(say("bookings" if outcome.result.cards else "no_bookings"))


def _refund_terms(caller: Caller) -> str:
    """Of the offers that were shown last."""
    replies = caller.conversation.messages.filter(cards__icontains="offer_id")
    cards = replies.values_list("cards", flat=True).last() or []
    return "\n".join(
        f"- {plain(card.get('airline') or card['name'])}, {Money.of(**card['total'])}. "
        f"{card['refund_terms']}."
        for card in cards
        if "offer_id" in card
    )


def _visa_question(caller: Caller, draft: Draft) -> None:
    text = caller.message.text
    named = countries.mentions(text)
    held = [
        m.country
        for m in named
        if m.demonym or has("passport", " ".join(text[: m.start].split()[-2:]))
    ]
    heading = [m.place.country for m in places.mentions(text)] + [
        m.country for m in named if m.country not in held
    ]
    if heading:
        trip.update(caller.conversation, {"visa_for": heading[-1]})
    if heading or ("destination" in caller.conversation.state and not has("rules", text)):
        planning.visa(caller, draft, passport=held[0] if held else None, again=bool(heading))
        if has("visa_details", text):
            _quote_knowledge(text, caller, draft)
    elif not _quote_knowledge(text, caller, draft):
        draft.paragraph(say("visa_where"))


def _unlisted_place(caller: Caller, draft: Draft, asked: str | None) -> bool:
    """A country, a misspelling or a small town. Returns whether that took a question to settle."""
    text = caller.message.text
    match = re.search(r"\b(?:to|in|в|во|на)\s+([A-ZА-ЯЁ][\w-]+(?: [A-ZА-ЯЁ][\w-]+)?)", text)
    answers = asked == "destination" and len(text.split()) <= 2 and not is_small_talk(text)
    name = match[1] if match and has("search", text) else text.strip(" .!") if answers else ""
    if not name or places.mentions(name) or has("calendar", name) or re.search(r"\d|\?", name):
        return False
    try:
        place = places.resolve(name)
    except ValidationError as question:
        trip.update(caller.conversation, {"asked": "destination"})
        draft.paragraph(question.messages[0].strip())
        return True
    trip.update(caller.conversation, {"destination": place.iata})
    planning.plan(Request(plans=True), caller, draft, None)
    return True


def _quote_knowledge(text: str, caller: Caller, draft: Draft) -> bool:
    found = knowledge.search(text, limit=1, language=caller.conversation.language)
    if not (found and found[0].confident):
        return False
    best = found[0]
    draft.paragraph(say("quote", text=best.text, source=best.source, url=best.url))
    return True

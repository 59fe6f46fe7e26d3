"""Decides what a message wants. Each handler answers it and returns True, or lets it pass."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError

from memory import knowledge
from memory.language import clauses, is_small_talk, sentences
from travel.agent import trip
from travel.agent.basic import names, planning, remembering, words
from travel.agent.basic.clauses import is_question
from travel.agent.basic.understanding import Request
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings.wording import plain
from travel.reference import countries, places
from travel.reference.money import Money

SURE = 0.72  # How near a message must be to an example sentence to share its intent.
NEAR_EQUAL = 0.85
CERTAIN = 0.9  # The same for a word or two, which are near to everything.


@dataclass(frozen=True)
class Heard:
    text: str
    request: Request
    intent: str  # Of the nearest example sentence, if it is near enough.
    asks: bool
    stated: bool  # It stated a fact, which is saved by now.
    answers: str | None  # What the last reply asked for.


def answer(request: Request, caller: Caller, draft: Draft) -> None:
    text, asked = caller.message.text, caller.conversation.state.get("asked")
    trip.update(caller.conversation, {"asked": None})
    if remembering.forget(caller, draft):
        return
    intent, nearness = words.closest(text)
    heard = Heard(
        text,
        request,
        intent=intent if nearness >= (SURE if len(text.split()) > 2 else CERTAIN) else "",
        asks=any(map(is_question, sentences(text))),
        stated=remembering.save(caller, draft),
        answers=asked,
    )
    handlers = [_person, _bookings, _memory, _passport, _visa, _new_place, _trip, _chat, _knowledge]
    if not any(handle(heard, caller, draft) for handle in handlers):
        draft.paragraph(say("unknown" if heard.asks else "unclear"))


def _person(heard: Heard, caller: Caller, draft: Draft) -> bool:
    if not (has("human", heard.text) or (heard.intent == "human" and not heard.stated)):
        return False
    outcome = running.run_one("hand_off", caller, draft, reason=heard.text[:200])
    draft.paragraph(outcome.text if outcome.failed else say("handed_off"))
    return True


def _bookings(heard: Heard, caller: Caller, draft: Draft) -> bool:
    refundable = has("refundable", heard.text) and not heard.request.trip
    has_booked = refundable and caller.client.bookings.active().exists()
    if refundable and not has_booked and (terms := _refund_terms(caller)):
        draft.paragraph(terms)
        return True
    named = has("existing_booking", heard.text) and not has("policy", heard.text)
    if not (has_booked or named or (heard.intent == "my_trips" and not heard.request.plans)):
        return False
    outcome = running.run_one("list_bookings", caller, draft)
    draft.paragraph(say("bookings" if outcome.result.cards else "no_bookings"))
    return True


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


def _memory(heard: Heard, caller: Caller, draft: Draft) -> bool:
    about_me = has("about_me", heard.text) or (heard.asks and heard.intent == "about_me")
    if about_me and not words.which("topic", heard.text):
        remembering.tell_all(caller, draft)
    elif about_me or (heard.asks and has("my_past", heard.text) and not has("search", heard.text)):
        remembering.answer(caller, draft)
    else:
        return False
    return True


def _passport(heard: Heard, caller: Caller, draft: Draft) -> bool:
    """The answer to "which passport?", which may have been asked together with "from where?"."""
    named = countries.mentions(heard.text)
    if has("search", heard.text) and not has("passport", heard.text):  # "I want to go to Spain"
        named = [mention for mention in named if mention.demonym]
    elsewhere = heard.request.trip.get("destination") or heard.asks
    if heard.answers not in {"passport", "origin"} or not named or elsewhere:
        return False
    planning.visa(caller, draft, passport=named[0].country, again=True)
    if heard.answers == "origin":
        planning.flights(caller, draft, {})
    return True


def _visa(heard: Heard, caller: Caller, draft: Draft) -> bool:
    text = heard.text
    if (
        not has("visa", text)
        or heard.request.trip.get("start")
        or (heard.stated and not heard.asks)
    ):
        return False
    held, heading = None, [mention.place.country for mention in places.mentions(text)]
    for mention in countries.mentions(text):
        if mention.demonym or has("passport", " ".join(text[: mention.start].split()[-2:])):
            held = mention.country
        else:
            heading.append(mention.country)
    if heading:
        trip.update(caller.conversation, {"visa_for": heading[-1]})
    if heading or ("destination" in caller.conversation.state and not has("policy", text)):
        planning.visa(caller, draft, passport=held, again=bool(heading))
        if has("visa_details", text):
            _knowledge(heard, caller, draft)
    elif not _knowledge(heard, caller, draft):
        draft.paragraph(say("visa_where"))
    return True


def _new_place(heard: Heard, caller: Caller, draft: Draft) -> bool:
    """A country, a misspelling or a small town, which may take a question to settle."""
    wishes = " ".join(c for c in clauses(heard.text) if has("search", c) and not has("past", c))
    if heard.answers == "destination" and len(heard.text.split()) <= 3 and not heard.asks:
        wishes = heard.text.strip(" .!")
    abroad = [wishes[m.start : m.end] for m in countries.mentions(wishes) if not m.demonym]
    name = abroad[0] if abroad else names.town(wishes) or (wishes if wishes.isalpha() else "")
    is_other = (
        is_small_talk(name)
        or has("search", name)
        or heard.request.trip.keys() & {"destination", "origin"}
    )
    if is_other or places.mentions(name):
        return False
    try:
        place = places.resolve(name)
    except ValidationError as question:
        trip.update(caller.conversation, {"asked": "destination"})
        draft.paragraph(plain(question.messages[0].strip()))
    else:
        heard.request.trip["destination"] = place.iata
        trip.update(caller.conversation, {"destination": place.iata})
        planning.plan(heard.request, caller, draft, None)
    return True


def _trip(heard: Heard, caller: Caller, draft: Draft) -> bool:
    only_about_me = heard.stated and "destination" not in caller.conversation.state
    gives_origin = heard.stated and heard.answers == "origin"
    if not (gives_origin or (heard.request.plans and not only_about_me)):
        return False
    planning.plan(heard.request, caller, draft, heard.answers)
    return True


def _chat(heard: Heard, caller: Caller, draft: Draft) -> bool:
    if heard.stated and not heard.asks:
        reply = "" if "destination" in caller.conversation.state else "what_next"
    elif heard.intent in {"help", "book"}:
        reply = heard.intent
    elif is_small_talk(heard.text):
        reply = "welcome" if has("thanks", heard.text) else "hello"
    elif not heard.asks and has("past", heard.text) and not has("trouble", heard.text):
        reply = "told"
    else:
        return False
    trip.update(caller.conversation, {"asked": heard.answers})  # The question still stands.
    if reply or not draft.text:
        draft.paragraph(say(reply or "noted"))
    return True


def _knowledge(heard: Heard, caller: Caller, draft: Draft) -> bool:
    found = knowledge.search(heard.text, limit=3, language=caller.message.language)
    # With no model to pick among near equals, show them all, in the document's order.
    best = [each for each in found if each.confident and each.score >= NEAR_EQUAL * found[0].score]
    for each in sorted(best, key=lambda fragment: fragment.id):
        text = f"**{plain(each.heading)}.** {each.text}" if each.heading else each.text
        draft.paragraph(say("quote", text=text, source=plain(each.source), url=each.url))
    return bool(best)

"""Acts on a reading. Each intent has one handler, and each handler works through the tools."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from travel.agency.models import Agency
from travel.agent import trip
from travel.agent.basic import (
    booked,
    borders,
    forgetting,
    guides,
    intents,
    keeping,
    notes,
    planning,
    recalling,
    remembering,
    screen,
    whose,
)
from travel.agent.basic.clauses import is_question, pieces, sentences
from travel.agent.basic.request import KINDS, Request
from travel.agent.basic.understanding import LIKELY, LONGEST, understand
from travel.agent.basic.words import has, negated, say, table, verbatim, which
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings.models import FollowUp
from travel.bookings.search.summary import applied
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.bookings.wording import plain

TASKS = {"cancel", "change_booking", "extras", "human", "bookings", "about_me", "forget"}
# Two sentences on one matter may be given any of these intents.
AKIN = {
    name: group
    for group in (
        {"cancel", "refund_rules", "change_booking", "bookings"},
        {"ask_offer", "compare", "baggage_rules", "extras"},
    )
    for name in group
}


def answer(request: Request, caller: Caller, draft: Draft) -> None:
    """`choices` are the last reply's buttons: each has calls to make, a move or an intent."""
    held = caller.conversation.state
    pressed = say("yes") if request.intent == "yes" else request.said.strip()
    choice = held.get("choices", {}).get(pressed)
    trip.update(caller.conversation, {"choices": None})
    if isinstance(choice, list):
        return _agreed([running.Call(*call) for call in choice], caller, draft)
    if isinstance(choice, dict):
        return whose.move(caller, draft, **choice)
    if choice:
        before = caller.latest_messages(2)[0].text
        request = understand(before, today=caller.now.date(), trip=held, intent=choice)
    if request.intent in {"emergency", "account"}:
        return HANDLERS[request.intent](request, caller, draft)
    if request.intent != "cancel" and forgetting.forget(caller, draft, plans=request.plans):
        return None

    was_applied = _applied(caller)
    stated = remembering.save(caller, draft, plans=request.plans)
    if not (stated or request.trip.keys() - keeping.PARTY) and whose.ask(caller, draft):
        return None
    if booked.goes_on_cancelling(request, caller):
        return booked.cancel(request, caller, draft)
    if request.intent != "visa" and borders.take_passport(request, caller, draft):
        return _go_on(request, caller, draft, held.get("asked"))
    if request.intent == "tell" and "legs" in held and _applied(caller) != was_applied:
        wants = ["flight"] if held.get("asked") == "origin" else []
        request = replace(request, intent="plan", wants=wants)  # The offers are out of date.
    if request.intent == "tell" and not stated and request.said.endswith("?"):
        return guides.answer(request, caller, draft)
    if request.intent == "tell" and not stated:
        return notes.offer(caller, draft)
    HANDLERS.get(request.intent, _plan if request.intent else _guess)(request, caller, draft)
    return _the_rest(request, caller, draft)


def _the_rest(request: Request, caller: Caller, draft: Draft) -> None:
    """A message has one intent. A question beside it is answered; another task is said to wait."""
    said = sentences(request.said[:LONGEST])
    if len(request.said) > LONGEST:
        draft.paragraph(say("cut_short"))
    handled = {request.intent, *(card["type"] for card in draft.cards)}
    for sentence in said if said[1:] and request.intent not in {"", "human"} else []:
        held = caller.conversation.state
        part = understand(sentence, today=caller.now.date(), trip=held)
        intent = _side_intent(part, held)
        if not intent or AKIN.get(intent, {intent}) & handled:
            continue
        handled.add(intent)
        if intent in {*guides.TOPICS, "question"} or (intent == "visa" and "asked" not in held):
            HANDLERS[intent](replace(part, intent=intent), caller, draft)
        elif intent != "plan" or not request.plans:
            draft.paragraph(say("not_done", text=verbatim(sentence)))


def _side_intent(part: Request, held: trip.Trip) -> str:
    """Empty for what only colours the main request, such as a greeting or a wish."""
    is_asked = is_question(part.said)
    if part.plans and part.wants and "destination" in part.trip:
        return "plan"
    if part.is_sure and (part.intent in TASKS or (part.intent in guides.TOPICS and is_asked)):
        return part.intent
    if part.is_sure and part.intent == "visa":
        return "" if held.get("asked") == "passport" else "visa"
    is_general = is_asked and dict(intents.rank(part.said))["question"] >= LIKELY
    return "question" if is_general and not part.wishes else ""


def _applied(caller: Caller) -> object:
    plan = Plan.of(caller.conversation)
    return "legs" in caller.conversation.state and applied(plan, Wishes(caller.client, plan))


def _agreed(calls: list[running.Call], caller: Caller, draft: Draft) -> None:
    outcomes = running.run(calls, caller, draft)
    if calls[0].name == "remember":
        return remembering.confirm(outcomes, draft)
    return draft.paragraph(outcomes[0].text if outcomes[0].failed else say("handed_off"))


def _go_on(request: Request, caller: Caller, draft: Draft, asked: str | None) -> None:
    """With what was waiting for the passport. The same message may say where they leave from."""
    held = caller.conversation.state
    if "destination" in held or "visa_for" in held:
        planning.visa(caller, draft, again=True)
    where = {key: request.trip[key] for key in request.trip.keys() & {"origin"}}
    if where or asked == "origin" or ("exploring" in held and "visa_for" not in held):
        planning.plan(Request(where, wants=["flight"] * (asked == "origin")), caller, draft, None)


def _plan(request: Request, caller: Caller, draft: Draft) -> None:
    planning.plan(request, caller, draft, caller.conversation.state.get("asked"))


def _guess(request: Request, caller: Caller, draft: Draft) -> None:
    named = [
        name for name in [*request.guesses, "plan", "human"] if f"guess_{name}" in table("replies")
    ]
    choices = {say(f"guess_{name}"): name for name in list(dict.fromkeys(named))[:3]}
    trip.update(caller.conversation, {"choices": choices})
    draft.suggestions = list(choices)
    draft.paragraph(say("unclear"))


def _saying(reply: str, request: Request, caller: Caller, draft: Draft) -> None:
    if not (draft.text and reply in {"noted", "no"}):
        draft.paragraph(say(reply))


def _yes(request: Request, caller: Caller, draft: Draft) -> None:
    if reminder := FollowUp.objects.filter(conversation=caller.conversation, event="visa").first():
        return borders.tell(caller, draft, [reminder.booking.offer.query.place.country])
    if has("takes", request.text) and "focus" in caller.conversation.state:
        return screen.choose(request.text, caller, draft)
    return draft.paragraph(say("what_next"))


def _more(request: Request, caller: Caller, draft: Draft) -> None:
    """Offers that break a wish are shown only to someone who asks for those."""
    if has("hidden", request.text) or not screen.has_offers(caller):
        return _plan(request, caller, draft)
    return screen.more(request.text, caller, draft)


def _choose(request: Request, caller: Caller, draft: Draft) -> None:
    taking = [part for part in pieces(request.text) if has("takes", part)]
    if taking and all(negated("takes", part) for part in taking):
        return draft.paragraph(say("not_booked"))
    meant, cards = screen.referred_to(request.text, caller)
    if meant and meant[0]["type"] == "destination":
        request.trip["destination"] = meant[0]["place"]
    if "destination" in request.trip and not (cards and "offer_id" in cards[0]):
        return _plan(replace(request, intent="plan"), caller, draft)
    asks = which("about", request.text) or which("feature", request.text)
    if asks and not has("takes|cheapest", request.text):
        return _about_offers(request, caller, draft)
    is_both = request.wants == KINDS or (has("both_legs", request.text) and not request.wants)
    if is_both and screen.shown(caller).keys() >= set(KINDS):
        return screen.choose_both(request.text, caller, draft)
    earlier = None if cards else trip.last_open(caller.client, before=caller.conversation)
    chosen = [leg.offer_id for leg in earlier.legs if leg.picked_by == "client"] if earlier else []
    if len(chosen) != 1:
        return screen.choose(request.text, caller, draft)
    outcome = running.run_one("draft_booking", caller, draft, offer_id=chosen[0])
    return draft.paragraph(
        outcome.text if outcome.failed else say("drafted", name=plain(outcome.result.data["what"]))
    )


def _about_offers(request: Request, caller: Caller, draft: Draft) -> None:
    if "refund" in which("about", request.text) and not screen.has_offers(caller):
        return booked.cancel(request, caller, draft)
    if not screen.shown(caller):
        handle = booked.show if booked.has_any(caller) else guides.answer
        return handle(request, caller, draft)
    tell = screen.compare if request.intent == "compare" else screen.answer
    return tell(request.text, caller, draft)


def _visa(request: Request, caller: Caller, draft: Draft) -> None:
    if request.wants and {"start", "destination"} <= request.trip.keys():
        return _plan(replace(request, intent="plan"), caller, draft)
    return borders.ask(request.said, caller, draft)


def _hand_off(request: Request, caller: Caller, draft: Draft) -> None:
    is_urgent = request.intent == "emergency"
    reason = "Urgent: " * is_urgent + request.said[:200]
    outcome = running.run_one("hand_off", caller, draft, reason=reason)
    done = say("emergency" if is_urgent else "handed_off")
    draft.paragraph(outcome.text if outcome.failed else done)
    if contact := Agency.current().contact:
        draft.paragraph(say("reach_us", contact=contact))


# The intents that carry a trip forward are not listed: they all go to `_plan`.
HANDLERS: dict[str, Callable[[Request, Caller, Draft], None]] = {
    **dict.fromkeys(["ask_offer", "compare"], _about_offers),
    **dict.fromkeys(["emergency", "human"], _hand_off),
    **dict.fromkeys([*guides.TOPICS, "question"], guides.answer),
    **dict.fromkeys(["aside", "tell"], partial(_saying, "noted")),
    **{name: partial(_saying, name) for name in ("greet", "bye", "help", "no", "account")},
    "forget": partial(_saying, "forget_what"),
    "yes": _yes,
    "show_rest": _more,
    "choose": _choose,
    "total": lambda _request, caller, draft: draft.paragraph(planning.total(caller)),
    "visa": _visa,
    "bookings": booked.show,
    "payment": booked.pay,
    "cancel": booked.cancel,
    "change_booking": booked.change,
    "extras": booked.extras,
    "about_me": lambda _request, caller, draft: recalling.answer(caller, draft),
}

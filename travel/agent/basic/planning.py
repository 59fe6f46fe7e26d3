"""Carries a trip forward: asks for what is missing, searches, and says what it applied."""

from datetime import date, timedelta
from typing import Any

from django.core.exceptions import ValidationError

from travel.agent import trip
from travel.agent.basic import borders, keeping, recalling, remembering
from travel.agent.basic.request import KINDS, Request
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings import wording
from travel.bookings.search import itinerary
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.reference import countries, places
from travel.reference.money import Money
from travel.suppliers import features

OF_FLIGHTS = {*features.names("flight"), "origin", "seat", "cabin", "departs", "returns", "airline"}
OF_BOTH = {"destination", "start", "end", "adults", "children_ages", "budget", "refundable"}
OPTIONS: dict[str, dict[str, Any]] = {
    "cheaper": {"sort": "price"},
    "other_dates": {"flexible_days": 3},
    "show_rest": {"show_hidden": True},
}
# The answer to these questions is read as the answer to a plainer one.
READ_AS = {
    "currency": "budget",
    "most": "budget",
    "real_day": "dates",
    "which_place": "destination",
}


def plan(request: Request, caller: Caller, draft: Draft, asked: str | None) -> None:
    says_something = request.trip or request.wishes or request.wants or draft.text
    try:
        keeping.keep(request, caller, asked)
    except ValidationError as error:
        return draft.paragraph(wording.plain(error.messages[0]))
    held = caller.conversation.state
    if question := keeping.missing(request, held):
        return _ask(question, request, caller, draft)
    if "destination" not in held:
        return _suggest(request, caller, draft)
    is_repeat = request.intent == "plan" and "legs" in held and "edited" not in held
    if is_repeat and not (says_something or request.trip or has("again|cheaper", request.text)):
        return draft.paragraph(say("no_change"))
    is_new = "destination" in request.trip or asked not in {None, "origin", "passport", "visa"}
    _offer(request, caller, draft, is_new=is_new)
    return None if is_new else remembering.ask_if_lasting(request.wishes, caller, draft)


def search(caller: Caller, draft: Draft, kinds: list[str], options: dict[str, Any]) -> None:
    place, start, end = map(caller.conversation.state.get, ["destination", "start", "end"])
    arguments = {
        "hotel": {"city": place, "check_in": start, "check_out": end},
        "flight": {"destination": place, "depart_on": start, "return_on": end},
    }
    calls = [running.Call(f"search_{kind}s", arguments[kind] | options) for kind in kinds]
    outcomes, said = running.run(calls, caller, draft), []
    if picks := [card for card in draft.cards if card.get("recommended")]:
        names = (f"**{wording.plain(card.get('name') or card['airline'])}**" for card in picks)
        said += [say("pick", names=say("and").join(names)), total(caller)]
        said += [say("unconfirmed", text=each["text"]) for c in picks for each in c["unconfirmed"]]
    notes = [wording.plain(o.text) if o.failed else o.result.data["note"] for o in outcomes]
    if len(set(notes)) > 1:  # Alone, a note does not say which search it is about.
        notes = [n and say(f"about_{kind}s", note=n) for kind, n in zip(kinds, notes, strict=True)]
    draft.paragraph(" ".join(filter(None, dict.fromkeys(said + notes))))
    for kind, outcome in zip(kinds, outcomes, strict=True):
        if not outcome.failed and (days := outcome.result.data.get("cheapest_that_fits_by_date")):
            draft.paragraph(say(f"by_date_{kind}", lines="\n".join(map(_priced_day, days))))


def total(caller: Caller) -> str:
    found = itinerary.total(caller.client, Plan.of(caller.conversation))
    if not (amount := trip.summed(found).get("total_with_local_taxes")):
        return say("no_total")
    kinds = "_".join(sorted({offer.kind for offer in found.offers}))
    return say(f"total_{kinds}", total=Money.of(*amount.split()))


def flights(caller: Caller, draft: Draft, options: dict[str, Any]) -> None:
    search(caller, draft, ["flight"], options)


def visa(caller: Caller, draft: Draft, passport: str | None = None, again: bool = False) -> None:
    """`again` keeps to the countries and the person of the last question about a visa."""
    last = caller.conversation.state if again else {}
    aims = last.get("visa_for") or borders.heading_for(caller)
    borders.tell(caller, draft, aims, last.get("visa_who", "self"), passport)


def _offer(request: Request, caller: Caller, draft: Draft, *, is_new: bool) -> None:
    wishes = Wishes(caller.client, Plan.of(caller.conversation))
    wanted = _kinds(request, caller.conversation.state)
    kinds = [kind for kind in wanted if kind == "hotel" or wishes.origin]
    draft.paragraph(_heading(caller, kinds, assumed=request.assumed_dates))
    if is_new and "hotel" in kinds and "quiet" in wishes.traits:
        draft.write(f" {recalling.incident(caller)}".rstrip())
    intent = (
        "cheaper" if request.intent == "plan" and has("cheaper", request.text) else request.intent
    )
    was = total(caller)
    is_unasked = intent == "show_rest" and not has("hidden", request.text)
    search(caller, draft, kinds, {} if is_unasked else OPTIONS.get(intent, {}))
    if request.intent == "cheaper" and total(caller) == was:
        draft.write(f" {say('none_cheaper')}")
    if request.others:
        draft.paragraph(say("one_city", place=places.resolve(request.others[0]).label()))

    home = [mention.place.country for mention in places.mentions(wishes.origin or "")]
    crosses = is_new and borders.heading_for(caller)[0] not in (wishes.passports or home)
    if crosses and wishes.passports:
        visa(caller, draft)
    question = (
        "origin" if kinds != wanted else "passport" if crosses and not wishes.passports else None
    )
    was_aside = not (request.trip or request.wishes or wishes.passports)
    is_unanswered = was_aside and caller.conversation.state.get("asked") == "passport"
    asked = {"asked": question or ("passport" if is_unanswered else None)}
    trip.update(caller.conversation, dict.fromkeys(["visa_for", "visa_who", "focus"]) | asked)
    if question:
        draft.paragraph(say(f"ask_{question}"))


def _kinds(request: Request, held: trip.Trip) -> list[str]:
    """All that they want, unless the message is about the hotel alone or the flights alone."""
    named = {*request.trip, *request.wishes} - {"nights", "companions", "own_travel"}
    for listing in ("needs", "avoids", "waive"):
        named = (named - {listing}) | set(request.wishes.get(listing, []))
    kinds = {"flight" if name in OF_FLIGHTS else "hotel" for name in named - OF_BOTH}
    if "legs" not in held or "edited" in held or named & OF_BOTH or not kinds | {*request.wants}:
        kinds = {
            *held.get("wants", KINDS),
            *(["flight"] if named & OF_FLIGHTS - OF_BOTH - {"origin"} else []),
        }
    kinds = (kinds | set(request.wants)) - (set() if "end" in held else {"hotel"})
    return [kind for kind in KINDS if kind in kinds]


def _ask(question: str, request: Request, caller: Caller, draft: Draft) -> None:
    held = caller.conversation.state
    about = request.doubt[1] if request.doubt else request.no_such_day
    named = [
        places.resolve(each).label() for each in [held.get("destination"), *request.others] if each
    ]
    trip.update(caller.conversation, {"asked": READ_AS.get(question, question)})
    question = "city" if question == "destination" and "country" in held else question
    buttons = {
        "currency": [f"{about} {code}" for code in ("RUB", "EUR", "USD")],
        "which_place": named,
        "count": say("buttons_count", about=about).split("|"),
        "city": [place.label() for place in places.in_country(held.get("country", ""))[:4]],
        **{
            name: say(f"buttons_{name}").split("|")
            for name in ("destination", "dates", "nights", "party")
        },
    }
    draft.suggestions = draft.suggestions or buttons.get(question, [])
    place = named[0] if named else countries.label(held.get("country", ""))
    draft.paragraph(say(f"ask_{question}", place=place, about=about))


def _suggest(request: Request, caller: Caller, draft: Draft) -> None:
    held, soon = caller.conversation.state, caller.now.date() + timedelta(days=30)
    start = date.fromisoformat(held["start"]) if "start" in held else soon
    asked = {name: held[name] for name in ("country", "visa_free") if name in held}
    asked |= {"kind": held["exploring"]} if held["exploring"] != "any" else {}
    asked |= {
        "start": str(start),
        "end": held.get("end") or str(start + timedelta(held.get("nights", 7))),
    }
    outcome = running.run_one("suggest_destinations", caller, draft, **asked)
    trip.update(
        caller.conversation, {"asked": "passport" if outcome.code == "passport" else "destination"}
    )
    if outcome.failed:
        return draft.paragraph(outcome.text)
    draft.paragraph(_heading(caller, KINDS, assumed=request.assumed_dates or start == soon))
    return draft.paragraph(say("places" if outcome.result.cards else "no_places"))


def _heading(caller: Caller, kinds: list[str], *, assumed: bool) -> str:
    """Everything that the searches apply."""
    plan = Plan.of(caller.conversation)
    wishes, applied = Wishes(caller.client, plan), [wording.party(plan.guests)]
    if budget := wishes.budget:
        applied.append(say(f"up_to_{budget.value.per}", limit=budget.value.limit))
    relevant = {name for kind in kinds for name in features.names(kind)}
    wanted = {name: wish for name, wish in wishes.features.items() if name in relevant}
    if "hotel" in kinds:
        wanted |= wishes.traits
        applied += [f"{wishes.stars.value}★+"] if wishes.stars else []
    applied += [wording.trait(name, wish.value).lower() for name, wish in wanted.items()]
    for key in ("seat", "cabin") if "flight" in kinds else ():
        if wish := wishes.one(key):
            applied.append(remembering.shown(key, wish.value).lower())
    where = [places.resolve(plan.destination).label()] if plan.destination else []
    title = ", ".join([*where, trip.dates(caller.conversation.state)])
    return f"**{title}**: {', '.join(applied)}." + f" {say('assumed')}" * assumed


def _priced_day(line: str) -> str:
    return f"- {wording.day(date.fromisoformat(line[:10]))}: {Money.of(*line.split()[-2:])}"

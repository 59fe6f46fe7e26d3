"""Carries a trip forward: asks for what is missing, then searches as `booking.md` says."""

from typing import Any

from memory import Memory
from travel.agent import trip
from travel.agent.basic import remembering
from travel.agent.basic.understanding import Request
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings.wording import plain
from travel.reference import countries, places
from travel.reference.money import Money


def plan(request: Request, caller: Caller, draft: Draft, asked: str | None) -> None:
    conversation, text = caller.conversation, caller.message.text
    wishes = conversation.state.get("wishes", {}) | request.wishes
    wants = [kind for kind in ("hotel", "flight") if has(kind, text)]
    if asked == "origin" and not wants and request.trip.keys() <= {"origin"}:
        wants = ["flight"]
    elif not wants and not request.trip.get("destination"):
        wants = conversation.state.get("wants", [])
    trip.update(conversation, {"wishes": wishes, "wants": wants if asked != "origin" else None})
    held = conversation.state

    if missing := _missing(request, held, wants):
        trip.update(conversation, {"asked": missing})
        place = places.resolve(held["destination"]).label() if "destination" in held else ""
        return draft.paragraph(say(f"ask_{missing}", place=place, day=request.no_such_day))

    heading = {"place": places.resolve(held["destination"]).label(), "dates": trip.dates(held)}
    draft.paragraph(say("assumed" if request.assumed_dates else "heading", **heading))
    options: dict[str, Any] = {"sort": "price"} if has("cheaper", text) else {}
    options |= {"show_hidden": True} if has("show_hidden", text) else {}

    is_new = request.trip.keys() & {"destination", "start"} or asked in {"dates", "nights"}
    if wants != ["flight"] and not _hotels(caller, draft, options, explain=bool(is_new)):
        return None
    if is_new:
        visa(caller, draft)
        if wants == ["hotel"]:
            draft.paragraph(say("offer_flights"))
    elif not wants and not request.trip.keys() & {"origin", "adults", "children_ages"}:
        wants = ["flight"] if request.wishes.keys() & {"seat", "cabin", "direct"} else ["hotel"]
    return flights(caller, draft, options) if wants != ["hotel"] else None


def visa(caller: Caller, draft: Draft, passport: str | None = None, again: bool = False) -> None:
    """`again` keeps to the country of the last question about a visa, if there was one."""
    held = caller.conversation.state
    destination = (again and held.get("visa_for")) or held.get("destination")
    passport = passport or held.get("passport")
    outcome = running.run_one(
        "check_visa", caller, draft, destination=destination, passport=passport
    )
    if outcome.failed:
        trip.update(caller.conversation, {"asked": "passport"})
        return draft.paragraph(say("ask_passport"))
    is_known = Memory(caller.client).facts().filter(key="citizenship", value=passport).exists()
    trip.update(caller.conversation, {"passport": None if is_known else passport, "visa_for": None})
    card = outcome.result.cards[0]
    country = countries.label(card["destination"])
    return draft.paragraph(say("visa", country=country, verdict=card["verdict"].lower()))


def _missing(request: Request, held: trip.Trip, wants: list[str]) -> str | None:
    if request.no_such_day:
        return "real_day"
    if "destination" not in held:
        return "destination"
    if "start" not in held:
        return "dates"
    if "end" not in held and wants != ["flight"]:
        return "nights"
    return "ages" if request.trip.get("children_ages") == [] else None


def _hotels(caller: Caller, draft: Draft, options: dict[str, Any], *, explain: bool) -> bool:
    held = caller.conversation.state
    stay = {"city": held["destination"], "check_in": held["start"], "check_out": held["end"]}
    outcome = running.run_one("search_hotels", caller, draft, **stay, **options)
    if outcome.failed:
        draft.paragraph(outcome.text)
        return False
    waived = held.get("wishes", {}).get("quiet") is False
    if explain and not waived and (why := remembering.incident(caller)):
        draft.paragraph(why)
    _present(outcome, "hotels", "name", draft)
    return True


def flights(caller: Caller, draft: Draft, options: dict[str, Any]) -> None:
    held = caller.conversation.state
    back = None if has("one_way", caller.message.text) else held.get("end")
    route = {"destination": held["destination"], "depart_on": held["start"], "return_on": back}
    outcome = running.run_one("search_flights", caller, draft, **route, **options)
    if outcome.code == "origin":
        trip.update(caller.conversation, {"asked": "origin"})
        draft.paragraph(say("ask_origin"))
    elif outcome.failed:
        draft.paragraph(outcome.text)
    else:
        _present(outcome, "flights", "airline", draft)


def _present(outcome: running.Outcome, reply: str, name: str, draft: Draft) -> None:
    if not (fitting := [card for card in outcome.result.cards if card["fits"]]):
        return draft.paragraph(outcome.result.data["note"])
    best = next(
        (
            card
            for card in draft.cards
            if card["type"] == fitting[0]["type"] and card.get("recommended")
        ),
        fitting[0],
    )
    reasons = ", ".join(
        reason["text"][:1].lower() + reason["text"][1:] for reason in best["reasons"]
    )
    total = Money.of(best["total"]["amount"], best["total"]["currency"])
    pick = say(
        reply, name=plain(best[name]), total=total, reasons=f" ({reasons})" if reasons else ""
    )
    return draft.paragraph(f"{pick} {outcome.result.data['note']}".strip())

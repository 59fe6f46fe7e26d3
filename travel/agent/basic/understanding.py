"""What a message says about the trip."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from memory.language import clauses, sentences, subjects
from travel.agent.basic import amounts, dates, names
from travel.agent.basic.clauses import is_question
from travel.agent.basic.words import has, negated, wanted
from travel.agent.trip import Trip
from travel.reference import places

SHORT = 9  # Words.
_FROM = re.compile(r"(?i)\b(?:from|out of|из|с|со)\s+$")
_TO = re.compile(r"(?i)\b(?:to|в)\b")
_ARROW = re.compile(r"\s*(?:[-–—→]+|to)\s*")
_FLAGS = {"quiet": "quiet", "vegan": "diet.vegan", "breakfast": "breakfast", "direct": "direct"}
_REJECTED = re.compile(r"(?i)\b(?:not|не|instead of|вместо)\s+(?:(?:to|in|в|во|на)\s+)?$")
_CODE = re.compile(r"\b(?=[A-Z\d-]*[A-Z])(?=[A-Z\d-]{5,14}\b)[A-Z\d]+(?:-[A-Z\d]+)?\b")


@dataclass
class Request:
    trip: Trip = field(default_factory=dict)  # What changes; None clears a field.
    wishes: dict[str, Any] = field(default_factory=dict)
    plans: bool = False  # It is about going somewhere.
    assumed_dates: bool = False
    no_such_day: str = ""


def understand(text: str, *, today: date, trip: Trip) -> Request:
    request = Request()
    if has("booking_code|existing_booking", text):
        request.trip["booking_codes"] = _CODE.findall(text)
    # The past, the client's home and questions about the rules do not describe the coming trip.
    told = " ".join(_ahead(each) for each in sentences(text) if _is_plan(each, trip)).strip()
    for hotel in names.hotels(told):
        told = told.replace(hotel, "hotel")
    if not told:
        return request

    _places(told, trip, request.trip)
    try:
        _dates(told, today, trip, request)
    except dates.NoSuchDay as error:
        request.no_such_day = str(error)
    moves = request.trip.get("destination") not in {None, trip.get("destination")}
    if moves and "start" in request.trip and "start" in trip:  # Standing wishes hold again.
        request.trip["wishes"] = None
    request.plans = bool(request.no_such_day or request.trip.keys() - {"booking_codes"})

    planning = request.plans or "destination" in trip
    if planning and trip.get("asked") == "ages" and (ages := amounts.ages(told)):
        request.trip["children_ages"] = ages
    elif planning or has("search", told):
        request.trip |= amounts.party(told)
    # A price that is merely mentioned is no budget.
    limits = [each for each in sentences(told) if request.plans or _sets_limit(each)]
    if budget := next(filter(None, map(amounts.budget, reversed(limits))), None):
        request.trip["budget"] = {key: budget[key] for key in ("max", "currency", "per")}
    request.wishes = _wishes(told)
    adjusts = planning and bool(request.trip.keys() - {"booking_codes"} or request.wishes)
    request.plans = adjusts or bool(request.no_such_day) or has("search", told)
    return request


def _sets_limit(sentence: str) -> bool:
    return has("budget|spends", sentence) or len(sentence.split()) <= 4


def _is_plan(sentence: str, trip: Trip) -> bool:
    if has("remember|forget", sentence):
        return False
    if has("existing_booking", sentence) and not has("booking_code", sentence):
        return False
    # Once a trip has its place and dates, "I am back at work on Monday" does not move it.
    is_aside = {"destination", "end"} <= trip.keys() and len(sentence.split()) > SHORT
    if is_aside and not has("search|revises|budget", sentence):
        return False
    is_offer = has("search|what_about", sentence) or len(sentence.split()) <= 3
    return not is_question(sentence) or (is_offer and not has("rules", sentence))


def _ahead(sentence: str) -> str:
    for clause in clauses(sentence):
        if has("home|past", clause) and not has("search", clause):
            sentence = sentence.replace(clause, "")
    return sentence


def _places(text: str, trip: Trip, changes: Trip) -> None:
    mentions = [m for m in places.mentions(text) if not _REJECTED.search(text[: m.start])]
    is_route = mentions[1:] and _ARROW.fullmatch(text[mentions[0].end : mentions[1].start])
    is_origin = trip.get("asked") == "origin" and len(text.split()) <= 3 and not _TO.search(text)
    for mention in mentions:
        place, leads = mention.place, mention is mentions[0] and (is_route or is_origin)
        role = "origin" if leads or _FROM.search(text[: mention.start]) else "destination"
        changes.setdefault(role, place.name if place in places.listed() else place.iata)


def _dates(text: str, today: date, trip: Trip, request: Request) -> None:
    when = dates.read(text, today)
    held = date.fromisoformat(trip["start"]) if "start" in trip else None
    start, end, nights = when.start, when.end, when.nights
    if held and trip.get("asked") == "nights":
        if text.strip(" .").isdecimal():
            nights = min(int(text.strip(" .")[:4]), 999)
        elif start and not end:  # The answer is the day of return.
            start, end = held, dates.read(text, held).start
    start = start or (held if nights else None)
    if start and not end:
        if not nights and held and "end" in trip:
            nights = (date.fromisoformat(trip["end"]) - held).days
        nights = nights or trip.get("nights")
        end = start + timedelta(days=nights) if nights and not has("one_way", text) else None
    if start:
        request.trip |= {"start": str(start), "end": end and str(end), "nights": None}
    elif nights:
        request.trip["nights"] = nights
    request.assumed_dates = when.assumed


def _wishes(text: str) -> dict[str, Any]:
    wishes: dict[str, Any] = {}
    for clause in clauses(text):
        waived = has("indifferent|no_longer", clause)
        for wish, name in _FLAGS.items():
            if has(name, clause):
                wishes[wish] = not (waived or negated(name, clause))
        if has("noise", clause):
            wishes["quiet"] = not waived
        if not has("room", clause) and not subjects.spoken_of(clause):
            wishes |= {key: named[0] for key in ("seat", "cabin") if (named := wanted(key, clause))}
    return wishes

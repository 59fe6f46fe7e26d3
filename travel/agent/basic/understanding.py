"""Reads a message into one typed value. It changes nothing."""

import re
from datetime import date

from memory.language import subjects
from travel.agent.basic import (
    amounts,
    dates,
    intents,
    routes,
    slots,
    statements,
)
from travel.agent.basic.clauses import denied, is_question
from travel.agent.basic.request import Request
from travel.agent.basic.words import has, regex, says
from travel.agent.trip import Trip

# The score that an intent needs, and the higher one for those that do more than answer.
LIKELY, SURE = 0.28, 0.42
LEAD = 0.1  # Over a mere remark, for a plan that would move the trip.
LONGEST = 1000  # Characters in which a request is looked for.
ACTS = {"choose", "human", "emergency", "yes", "account"}
PLANNING = {"plan", "explore", "cheaper", "other_dates", "show_rest", "resume"}
OF_OFFERS = {"ask_offer", "compare", "choose", "total", "cheaper", "show_rest"}
# What answers each of our questions.
ANSWERS = {
    "destination": {"destination", "country"},
    "origin": {"origin", "destination"},
    "dates": {"start", "nights"},
    "nights": {"end", "nights"},
    "ages": {"children_ages"},
    "party": {"adults", "children_ages"},
    "budget": {"budget"},
}
_CODE = re.compile(r"\b(?=[A-Z\d-]*[A-Z])(?=[A-Z\d-]{5,14}\b)[A-Z\d]+(?:-[A-Z\d]+)?\b")


def booking_codes(text: str) -> list[str]:
    return _CODE.findall(text) if has("booking_code", text) else []


def understand(text: str, *, today: date, trip: Trip, intent: str = "") -> Request:
    """`intent` is given when the client has said, by a press, what they meant."""
    rest = text
    for each in statements.read(text, planning="destination" in trip):
        if (
            dates.without(each.quote) == each.quote
            and each.key != "health"
            and each.firm
            and statements.is_plain(each, text)
        ):
            rest = rest.replace(each.quote, ",")
    if rest != text and subjects.named_in(whom := denied(rest)):  # Whose fact it is not.
        rest = rest.replace(whom, "")
    request = Request(said=text, text=_as_meant(routes.respelt(rest.strip(" ,.!")[:LONGEST])))
    slots.fill(request, today, trip)
    request.intent = intent or _intent(request, text if rest != text else "", trip)
    request.plans = request.intent in PLANNING
    if request.intent == "explore":  # A place is named only as one to get away from, or to match.
        request.trip.pop("destination", None)
    if not request.plans and request.intent not in {"visa", "choose"}:
        kept = {"origin"} if trip.get("asked") == "origin" else set()
        request.trip = {key: request.trip[key] for key in request.trip.keys() & kept}
        request.wishes = {}
    return request


def _as_meant(text: str) -> str:
    """A month or a count may be taken back alone: "3 adults, no wait, 4", «12 июня, ой, июля»."""
    text = regex(r"^не(?=\s+давай)").sub("нет,", text)  # This «не» negates nothing.
    gap = r"[\s,.-]+@correction[\s,.-]+"
    text = regex(rf"@month{gap}(@month)(?!\s*\d)").sub(r"\1", text)
    counted = r"(\s?(?:@adults|@people|@nights|@rooms))"
    other = r"(?![\s-]*(?:@adults|@people|@nights|@rooms|@child|@month|@weeks|@stars|[-–./]?\d))"
    return regex(rf"@count{counted}{gap}(@count){other}").sub(r"\2\1 ,", text)


def _intent(request: Request, with_facts: str, trip: Trip) -> str:
    """The classifier's, leaning towards what is on screen and what the parsers have found."""
    scores = dict(intents.rank(request.text or with_facts))
    if with_facts:  # What is left of such a message may be no more than "by the way".
        whole = dict(intents.rank(with_facts))
        weight = min(len(request.text.split()) / 8, 0.7)
        scores = {name: weight * scores[name] + (1 - weight) * whole[name] for name in scores}
    lead = scores["plan"] - max(scores["aside"], scores["bye"])
    is_remark = "legs" in trip and request.trip and lead < LEAD and len(request.text.split()) > 5
    scores["emergency"] += 0.2 * has("distress", request.said)
    scores["emergency"] *= not has("all_is_well", request.said)
    is_dated = request.trip.get("end") and says(r"\d", request.text)
    is_ahead = is_dated and "destination" in request.trip
    if scores["emergency"] >= max(SURE, *scores.values()) and not is_ahead:
        return "emergency"
    _lean(scores, request, trip)
    request.guesses = sorted(scores, key=lambda name: -scores[name])[:5]
    best = request.guesses[0]
    request.is_sure = scores[best] >= SURE
    if best == "plan" and is_remark:
        return ""  # A remark that was taken for a request would move the trip.
    if scores[best] >= (SURE if best in ACTS else LIKELY):
        return best
    return "tell" if with_facts else ""


def _lean(scores: dict[str, float], request: Request, trip: Trip) -> None:
    """The classifier sees only the words, so what it cannot know is added to its scores."""
    text = request.text
    scores["plan"] += _for_a_plan(request, trip)
    scores["visa"] += _for_a_visa(request, trip)
    if says("@no_cancelling", text):
        scores["cancel"] = 0
    elif has("cancels", text) and "legs" not in trip and scores["emergency"] < LIKELY:
        scores["cancel"] += 0.25
    if is_question(text):
        scores["question"], scores["aside"] = max(scores["question"], scores["aside"]), 0
    if "legs" not in trip and trip.get("asked") != "destination":
        for name in OF_OFFERS:
            scores[name] -= 0.2


def _for_a_visa(request: Request, trip: Trip) -> float:
    text, given, places = request.text, set(request.trip), {"destination", "country"}
    was_asked = trip.get("asked") == "visa"
    if not (has("visa", request.said) or given or was_asked):
        return -0.3
    is_short = len(text.split()) < 8 and not says(r"\d", text) and not request.wants
    is_another = bool(given and given <= places) or has("relative", text)  # "And Japan?"
    names_a_place = has("visa", text) and bool(given & places)
    return 0.3 * names_a_place + 1.2 * (was_asked and is_short and is_another)


def _for_a_plan(request: Request, trip: Trip) -> float:
    """Any kind of message may name a place, a day of the week or a price."""
    given, text = set(request.trip), request.text
    is_dated = "start" in given and says(r"@count|@weeks|@nights|@month", text)
    if is_dated and given & {"destination", "country"} and not request.assumed_dates:
        return 0.6
    if given & ANSWERS.get(trip.get("asked", ""), set()) or request.no_such_day:
        return 0.6 if len(text.split()) < 7 else 0.3
    is_converted = given == {"budget"} and "budget" in trip and not amounts.limit(text, bare=True)
    if is_converted or ("adults" in given and has("drops_out", text)):
        return 0.4
    if "legs" in trip and request.wishes and says("@correction|@instead", text):
        return 0.5
    is_limit = "budget" in given and has("budget|spends", text)
    if (
        is_dated
        or is_limit
        or request.doubt
        or request.wishes
        or given & {"origin", "adults", "children_ages", "nights"}
    ):
        return 0.15
    return 0 if given or request.wants else -0.15

"""Reads a message into one typed value. It changes nothing."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from travel.agent.basic import (
    amounts,
    dates,
    intents,
    names,
    people,
    redating,
    routes,
    statements,
    wishing,
)
from travel.agent.basic.clauses import is_question, pieces, sentences
from travel.agent.basic.words import has, regex, says
from travel.agent.trip import Trip

# The score that an intent needs, and the higher one for those that do more than answer.
LIKELY, SURE = 0.28, 0.42
LEAD, REMARK = 0.1, 0.6
KINDS = ["hotel", "flight"]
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


@dataclass
class Request:
    trip: Trip = field(default_factory=dict)  # What changes; None clears a field.
    wishes: dict[str, Any] = field(default_factory=dict)
    plans: bool = False  # It is about going somewhere.
    assumed_dates: bool = False
    no_such_day: str = ""
    intent: str = ""  # Empty when the classifier abstains.
    is_sure: bool = False
    guesses: list[str] = field(default_factory=list)
    said: str = ""
    text: str = ""  # Respelt, and without the facts that it states.
    wants: list[str] = field(default_factory=list)  # "hotel", "flight", or neither if not said.
    others: list[str] = field(default_factory=list)  # Places named beside the destination.
    doubt: tuple[str, str] | None = None  # What must be asked, and the words that it is about.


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
    request = Request(said=text, text=_as_meant(routes.respelt(rest.strip(" ,.!")[:1000])))
    _slots(request, today, trip)
    request.intent = intent or _intent(request, text if rest != text else "", trip)
    request.plans = request.intent in PLANNING
    if request.intent == "explore":  # A place is named only as one to get away from, or to match.
        request.trip.pop("destination", None)
    if not request.plans and request.intent not in {"visa", "choose"}:
        request.trip = (
            {}
            if trip.get("asked") != "origin"
            else {k: v for k, v in request.trip.items() if k == "origin"}
        )
        request.wishes = {}
    return request


def _as_meant(text: str) -> str:
    """A month or a count may be taken back alone: "3 adults, no wait, 4", «12 июня, ой, июля»."""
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
    is_remark = (
        "legs" in trip
        and request.trip
        and scores["plan"] - max(scores["aside"], scores["bye"]) < LEAD
    )
    scores["emergency"] += 0.2 * has("distress", request.said)
    scores["emergency"] *= not has("all_is_well", request.said)
    is_ahead = (
        request.trip.get("end") and "destination" in request.trip and says(r"\d", request.text)
    )
    if scores["emergency"] >= max(SURE, *scores.values()) and not is_ahead:
        return "emergency"
    scores["plan"] += _evidence(request, trip)
    is_cancelling = has("cancels", request.text) and not says("@no_cancelling", request.text)
    scores["cancel"] *= not says("@no_cancelling", request.text)
    if is_cancelling and "legs" not in trip and scores["emergency"] < LIKELY:
        scores["cancel"] += 0.25
    if has("visa", request.text) and request.trip.keys() & {"destination", "country"}:
        scores["visa"] += 0.3
    if (
        trip.get("asked") == "visa"
        and len(request.text.split()) < 8
        and not says(r"\d", request.text)
        and not request.wants
    ):
        is_another = request.trip.keys() <= {"destination", "country"} and request.trip
        scores["visa"] += 1.2 if is_another or has("relative", request.text) else 0  # "And Japan?"
    if not (has("visa", request.said) or request.trip or trip.get("asked") == "visa"):
        scores["visa"] -= 0.3
    if is_question(request.text):
        scores["question"], scores["aside"] = max(scores["question"], scores["aside"]), 0
    for name in OF_OFFERS if "legs" not in trip and trip.get("asked") != "destination" else ():
        scores[name] -= 0.2
    request.guesses = sorted(scores, key=lambda name: -scores[name])[:5]
    best = request.guesses[0]
    request.is_sure = scores[best] >= SURE
    if best == "plan" and is_remark and len(request.text.split()) > 5:
        return ""  # A remark that was taken for a request would move the trip.
    if scores[best] >= (SURE if best in ACTS else LIKELY):
        return best
    return "tell" if with_facts else ""


def _evidence(request: Request, trip: Trip) -> float:
    """For a plan. Any kind of message may name a place, a day of the week or a price."""
    given, text = set(request.trip), request.text
    is_dated = "start" in given and says(r"@count|@weeks|@nights|@month", text)
    if is_dated and given & {"destination", "country"} and not request.assumed_dates:
        return 0.6
    if given & ANSWERS.get(trip.get("asked", ""), set()) or request.no_such_day:
        return 0.6 if len(text.split()) < 7 else 0.3
    is_converted = given == {"budget"} and "budget" in trip and not amounts.limit(text, bare=True)
    if is_converted or ("adults" in given and has("drops_out", text)):
        return 0.4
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


def _slots(request: Request, today: date, trip: Trip) -> None:
    # The past, the client's home and other people's doings do not describe the coming trip.
    clauses = [part for each in sentences(request.text) for part in pieces(each)]
    text = request.text
    for part in clauses:
        is_remark = (
            "legs" in trip
            and clauses[1:]
            and len(part.split()) > 3
            and dict(intents.rank(part))["aside"] > REMARK
        )
        if is_remark or (
            has("lives|long_ago|hearsay", part)
            and not has("want|need|i_said", part)
            and dates.without(part) == part
            and not says(rf"{dates.LENGTH}\s+(?:@later|@earlier)", part)
        ):
            text = text.replace(part, ",")
    for hotel in names.hotels(text):
        text = text.replace(hotel, "hotel")

    where, request.others = routes.read(
        text, wants_origin=trip.get("asked") == "origin", held=trip.get("destination", "")
    )
    request.trip |= {key: place for key, place in where.items() if place != trip.get(key)}
    try:
        _dates(text, today, trip, request)
    except dates.NoSuchDay as error:
        request.no_such_day = str(error)
    undated = dates.without(dates.in_figures(text))
    request.trip |= people.revised(undated, trip)
    if has("family", text) and "adults" not in request.trip | trip:
        request.doubt = ("party", "")
    if (
        "legs" in trip
        and not request.trip
        and (bare := says(r"(?:make it|давайте?) (@count)\W*$", text))
    ):
        request.doubt = ("count", bare[1])
    _budget(undated, trip, request)
    for part in (part for part in clauses if part in text):
        for name, value in wishing.for_trip(part).items():
            request.wishes[name] = (
                request.wishes.get(name, []) + value if isinstance(value, list) else value
            )
    if has("room_each", text):
        request.wishes["rooms"] = (trip | request.trip).get("adults", 1)
    if has("own_room", text) and "rooms" not in request.wishes and not says("@couples", text):
        request.wishes["rooms"] = trip.get("rooms", (trip.get("adults", 1) + 1) // 2) + 1
    if (airlines := names.airlines(text)) and not has("not|avoids", text):
        request.wishes["airline"] = airlines[0]
    request.wants = _wants(text, clauses)
    is_only_whence = "destination" not in where | trip and says(r"\bfly(?:ing)? (?:from|out)", text)
    if request.wants == ["flight"] and is_only_whence and not has("only|no_hotel", text):
        request.wants = []
    if request.wants == ["hotel"] and "origin" in where and not has("no_flight|sorted|only", text):
        request.wants = KINDS[:]


def _budget(text: str, trip: Trip, request: Request) -> None:
    is_bare = has("budget|spends", text) or says(r"\d{3}|\d\s?@+thousand", text) or "budget" in trip
    if not (found := amounts.limit(text, bare=bool(is_bare), held=trip.get("budget"))):
        if currency := "budget" in trip and _meant_currency(text, trip["budget"]["currency"]):
            request.trip["budget"] = trip["budget"] | {"currency": currency}
        return
    if not (found["max"] and found["currency"]):
        request.doubt = ("currency", f"{found['max']:,}") if found["max"] else ("most", "")
        return
    party = trip | request.trip
    found["max"] *= (
        party.get("adults", 1) + len(party.get("children_ages") or []) if has("each", text) else 1
    )
    request.trip["budget"] = {key: found[key] for key in ("max", "currency", "per")}


def _meant_currency(text: str, held: str) -> str | None:
    """For a budget that was taken in another: "pounds, not euros", «бюджет в долларах»."""
    denial = regex(r"\b(?:not|не)\s+(?:in\s+|в\s+)?\w+")
    is_denied = held in map(amounts.currency_in, denial.findall(text))
    named = amounts.currency_in(denial.sub("", text))
    is_meant = is_denied or (has("budget", text) and not is_question(text))
    return named if is_meant and named != held else None


def _wants(text: str, clauses: list[str]) -> list[str]:
    named = [kind for kind in KINDS if has(kind, text)]
    spared = [kind for kind in KINDS if has(f"no_{kind}", text)]
    for clause in clauses:  # "The flights are sorted"
        if has("sorted", clause) and not spared:
            spared = [kind for kind in KINDS if has(kind, clause)][-1:]
    if spared:
        return [kind for kind in KINDS if kind not in spared]
    return (
        KINDS[:] if has("package", text) and not has("only", text) and named != ["hotel"] else named
    )


def _dates(text: str, today: date, trip: Trip, request: Request) -> None:
    held, until = (
        date.fromisoformat(trip[key]) if key in trip else None for key in ("start", "end")
    )
    when = dates.read(text, today)
    start, end, nights = when.start, when.end, when.nights
    wants_end = trip.get("asked") == "nights"
    revised = (
        held
        and trip.get("asked") != "ages"
        and redating.read(text, today, (held, until), wants_end=wants_end)
    )
    if has("old_dates", text) and "old_dates" in trip:
        start, end = (day and date.fromisoformat(day) for day in trip["old_dates"])
    elif revised:
        start, end = revised
    elif start or (held and nights):
        start = start or held
        nights = nights or ((until - held).days if held and until else trip.get("nights"))
        if (
            start
            and nights
            and (not end or (when.assumed and not says("@weekend", text) and "nights" in trip))
        ):
            end = start + timedelta(days=nights)
    if has("one_way", text) and (start or held):
        start, end = start or held, None
    if start and (start, end) != (held, until):
        request.trip |= {"start": str(start), "end": end and str(end), "nights": None}
    elif nights and not start:
        request.trip["nights"] = nights
    request.assumed_dates = when.assumed

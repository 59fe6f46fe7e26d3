"""Fills a request with what the parsers find: places, dates, the party, a budget and wishes."""

from datetime import date, timedelta

from travel.agent.basic import (
    amounts,
    dates,
    intents,
    names,
    people,
    redating,
    routes,
    wishing,
)
from travel.agent.basic.clauses import is_question, pieces, sentences
from travel.agent.basic.request import KINDS, Request
from travel.agent.basic.words import has, regex, says
from travel.agent.trip import Trip

REMARK = 0.6  # The score from which a clause is only an aside.


def fill(request: Request, today: date, trip: Trip) -> None:
    clauses = [part for each in sentences(request.text) for part in pieces(each)]
    text = request.text
    for part in clauses:
        if _is_beside_the_trip(part, among_others="legs" in trip and len(clauses) > 1):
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
    _party(text, undated, trip, request)
    _budget(undated, trip, request)
    _wishes(text, [part for part in clauses if part in text], trip, request)
    request.wants = _wants(text, clauses)
    is_only_whence = "destination" not in where | trip and says("@flying_from", text)
    if request.wants == ["flight"] and is_only_whence and not has("only|no_hotel", text):
        request.wants = []
    if request.wants == ["hotel"] and "origin" in where and not has("no_flight|sorted|only", text):
        request.wants = KINDS[:]


def _is_beside_the_trip(clause: str, *, among_others: bool) -> bool:
    """The past, the client's home and other people's doings do not describe the coming trip."""
    if among_others and len(clause.split()) > 3 and dict(intents.rank(clause))["aside"] > REMARK:
        return True
    return (
        has("lives|long_ago|hearsay", clause)
        and not has("want|need|i_said", clause)
        and dates.without(clause) == clause
        and not says(rf"{dates.LENGTH}\s+(?:@later|@earlier)", clause)
    )


def _party(text: str, undated: str, trip: Trip, request: Request) -> None:
    request.trip |= people.revised(undated, trip)
    if has("family", text) and "adults" not in request.trip | trip:
        request.doubt = ("party", "")
    bare = says(r"(?:make it|давайте?) (@count)\W*$", text)
    if bare and "legs" in trip and not request.trip:
        request.doubt = ("count", bare[1])


def _wishes(text: str, clauses: list[str], trip: Trip, request: Request) -> None:
    wishes = request.wishes
    for clause in clauses:
        for name, value in wishing.for_trip(clause).items():
            wishes[name] = wishes.get(name, []) + value if isinstance(value, list) else value
    if has("room_each", text):
        wishes["rooms"] = (trip | request.trip).get("adults", 1)
    if has("own_room", text) and "rooms" not in wishes and not says("@couples", text):
        wishes["rooms"] = trip.get("rooms", (trip.get("adults", 1) + 1) // 2) + 1
    if (airlines := names.airlines(text)) and not has("not|avoids", text):
        wishes["airline"] = airlines[0]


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

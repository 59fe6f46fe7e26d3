"""Writes what a message settles into the trip, and says what the trip still lacks.

Beside the `Plan`, the state has basic mode's own notes: `asked`, `wants`, `nights`, `country`,
`exploring` (the kind of holiday), `visa_free`, `old_dates` and `ages_due` (how many are awaited).
"""

from datetime import date
from typing import Any

from memory.language import is_small_talk
from travel.agent import trip
from travel.agent.basic import names, people
from travel.agent.basic.request import KINDS, Request
from travel.agent.basic.words import has, says, which
from travel.agent.tools.base import Caller
from travel.bookings.search import changes, trips
from travel.bookings.search.trips import Budget, Plan
from travel.reference import places

PARTY = ("adults", "children_ages", "companions")
LISTED = ("needs", "avoids", "stars", "rooms", "waive")


def keep(request: Request, caller: Caller, asked: str | None) -> None:
    """Raises `ValidationError`, with a question, for a town or a party that cannot be taken."""
    conversation, given, text = caller.conversation, request.trip, request.text
    if request.intent == "resume" and "destination" not in conversation.state:
        earlier = trip.last_open(caller.client, before=conversation)
        trips.edit(conversation, lambda plan: earlier or plan)
    town = names.town(text) or (asked in {"origin", "destination"} and text.isalpha() and text)
    is_named = given.keys() & {"destination", "country", "origin"}
    if town and not (
        is_named or request.wishes or is_small_talk(town) or has("hotel|flight", town)
    ):
        given["origin" if asked == "origin" else "destination"] = places.resolve(town).iata
    notes = _notes(request, conversation.state)
    if notes.get("exploring"):
        given["destination"] = None
    if request.wants and not (request.wants == ["hotel"] and "legs" in conversation.state):
        request.wishes["own_travel"] = request.wants == ["hotel"]
    trip.update(conversation, notes)
    # The party goes last, so that one which is refused loses nothing else.
    rest = {name: value for name, value in given.items() if name not in PARTY}
    trips.edit(conversation, lambda plan: _changed(plan, rest, request.wishes | {"rooms": None}))
    party = {name: given[name] for name in PARTY if name in given}
    trips.edit(
        conversation, lambda plan: _changed(plan, party, {"rooms": request.wishes.get("rooms")})
    )


def missing(request: Request, held: trip.Trip) -> str | None:
    """The name of the next question, if there is one."""
    is_exploring = "exploring" in held and ("start" in held or "country" not in held)
    has_place = "destination" in held
    questions = {
        "real_day": request.no_such_day,
        request.doubt[0] if request.doubt else "": request.doubt,
        "which_place": request.others and has("or", request.text),
        "destination": not has_place and not is_exploring,
        "dates": has_place and "start" not in held,
        "nights": has_place and "end" not in held and held.get("wants") != ["flight"],
        "ages": "ages_due" in held,
    }
    return next((name for name, is_open in questions.items() if is_open), None)


def _changed(plan: Plan, given: trip.Trip, wishes: dict[str, Any]) -> Plan:
    where = {name: given[name] for name in changes.PLACE_AND_TIME if name in given}
    where |= {key: date.fromisoformat(where[key]) for key in ("start", "end") if where.get(key)}
    if where.get("destination") and where.get("start"):
        plan = plan.for_trip(places.resolve(where["destination"]), where["start"], where.get("end"))
    if party := {name: given[name] for name in PARTY if name in given}:
        plan = plan.but(**({"companions": None} if "adults" in party else {}) | party)
    return changes.asking(
        plan.but(**where),
        waived=wishes.get("waive"),
        wishes={name: value for name, value in wishes.items() if name not in LISTED},
        budget=Budget(**given["budget"]) if "budget" in given else None,
        **{name: wishes.get(name) for name in LISTED[:-1]},
    )


def _notes(request: Request, held: trip.Trip) -> trip.Trip:
    given, text = request.trip, request.text
    notes: trip.Trip = {name: given[name] for name in ("nights", "country") if name in given}
    if request.wants:  # "Flights too" adds to what is wanted.
        adds = (
            "legs" in held
            and "destination" not in given
            and not has("only|no_hotel|no_flight", text)
        )
        notes["wants"] = sorted({*request.wants, *(held.get("wants", KINDS) if adds else [])})
    if "start" in given and "start" in held:
        notes["old_dates"] = [held["start"], held.get("end")]
    if "children_ages" in given:
        is_recounted = "adults" in given or says(r"@count\s+@children", text) or has("only", text)
        still = len(held.get("children_ages", [])) - has("drops_out|left_behind", text)
        due = max(people.children_in(text), held.get("ages_due", 1), 0 if is_recounted else still)
        notes["ages_due"] = due if given["children_ages"] == [] else None
    kinds = which("holiday", text)
    is_open = (
        "destination" not in held
        and not request.wants
        and (kinds or "explore" in request.guesses[:2])
    )
    if "destination" in given:
        notes |= dict.fromkeys(["country", "exploring", "visa_free"])
    elif "country" in given or request.intent == "explore" or is_open:
        notes["exploring"] = kinds[0] if kinds else held.get("exploring", "any")
        notes["country"] = given.get("country")
        notes["visa_free"] = has("visa", text) or held.get("visa_free")
    return notes

"""The trip bar: what is being searched for, standing wishes included, and the client's edits."""

from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from memory import Memory
from memory.models import Conversation
from travel.agent import trip
from travel.bookings import cards, wording
from travel.bookings.search import changes, itinerary, trips
from travel.bookings.search.trips import Budget, Plan
from travel.bookings.search.wishes import Wish, Wishes
from travel.reference import places
from travel.suppliers.offers import Party

CLEARS = {
    "origin": ["origin"],
    "destination": ["destination"],
    "dates": ["start", "end"],
    "party": ["adults", "children_ages", "rooms", "companions"],
}
LEAVING = {"departs": gettext_lazy("Leave %s"), "returns": gettext_lazy("Back %s")}


@dataclass(frozen=True)
class Part:
    name: str  # What `clear` takes.
    text: str
    field: str = ""  # Of the form, if it can be edited there.
    can_clear: bool = True
    remembered: bool = False
    waived: bool = False


def parts(conversation: Conversation) -> list[Part]:
    """Empty until there is a trip."""
    plan = Plan.of(conversation)
    if plan.but(told=[]) == Plan():
        return []
    wishes = Wishes(conversation.client, plan)
    found = _where_and_who(plan, wishes)
    found += [
        Part(name, text, field, remembered=bool(wish.fact_id))
        for name, (wish, text, field) in _wished(wishes).items()
    ]
    standing = _wished(Wishes(conversation.client, plan.but(wishes={})))
    lifted = [name for name in changes.view(plan)["waived"] if name in standing]
    return found + [Part(name, standing[name][1], waived=True) for name in lifted]


def change(conversation: Conversation, asked: changes.Trip) -> Plan:
    today = Memory(conversation.client).profile.local(timezone.now()).date()
    return _edit(conversation, lambda plan: changes.patched(plan, asked, today=today))


def clear(conversation: Conversation, name: str) -> None:
    """A standing wish is lifted for this trip, and stays in memory."""
    if name in CLEARS:
        change(conversation, changes.Trip(**dict.fromkeys(CLEARS[name])))
    elif name in changes.WAIVABLE:
        _edit(conversation, lambda plan: changes.asking(plan, waived=[name]))


def restore(conversation: Conversation, name: str) -> None:
    _edit(conversation, lambda plan: changes.without(plan, {name}))


def context(conversation: Conversation) -> dict[str, Any]:
    """For the bar's template. Its total is of the trip as it stands now."""
    total = itinerary.total(conversation.client, Plan.of(conversation))
    return {
        "conversation": conversation,
        "parts": parts(conversation),
        "now": cards.trip_total(total) if total.offers else None,
        "edited": conversation.state.get("edited"),
    }


def _edit(conversation: Conversation, change: trips.Edit) -> Plan:
    plan = trips.edit(conversation, change)
    trip.update(conversation, {"edited": True})  # Until the next search.
    return plan


def _where_and_who(plan: Plan, wishes: Wishes) -> list[Part]:
    found = []
    if wishes.origin:
        own, text = bool(plan.origin), _("From: %s") % label(wishes.origin)
        found.append(Part("origin", text, "origin", can_clear=own, remembered=not own))
    stays = [leg for leg in plan.legs if leg.kind == "hotel"]
    if plan.destination:
        route = " → ".join(map(wording.route, stays)) if stays[1:] else label(plan.destination)
        found.append(Part("destination", route, "destination"))
    if plan.start:
        span = (stays[0].start, stays[-1].end) if stays[1:] else (plan.start, plan.end)
        found.append(Part("dates", wording.days(*span), "start"))
    ages = tuple(plan.children_ages or ())
    party = wording.party(Party(adults=plan.adults or 1, children_ages=ages, room_count=plan.rooms))
    party += f" ({', '.join(map(str, ages))})" if ages else ""
    return [*found, Part("party", party, "adults", can_clear=bool(ages or (plan.adults or 1) > 1))]


def _wished(wishes: Wishes) -> dict[str, tuple[Wish, str, str]]:
    """Each wish by its name, with its words and its field."""
    found = {}
    if budget := wishes.budget:
        found["budget"] = budget, _budget(budget.value), "budget"
    if stars := wishes.stars:
        found["stars"] = stars, f"{stars.value}★+", "stars"
    for name, wish in (wishes.traits | wishes.features).items():
        text = wording.whose(wording.trait(name, wish.value), wish.subject)
        found[name] = wish, text, "needs" if wish.value else "avoids"
    if cabin := wishes.one("cabin"):
        found["cabin"] = cabin, str(wording.CABINS[cabin.value]), ""
    if seat := wishes.one("seat"):
        found["seat"] = seat, _("Aisle seat") if seat.value == "aisle" else _("Window seat"), ""
    if airline := wishes.one("airline"):
        found["airline"] = airline, airline.value, ""
    for name, words in LEAVING.items():
        if when := wishes.one(name):
            first, last = changes.hours(when.value)
            found[name] = when, words % f"{first:%H:%M}–{last:%H:%M}", ""
    return found


def _budget(budget: Budget) -> str:
    text = _("Up to %s a night") if budget.per == "night" else _("Up to %s")
    return text % budget.limit


def label(place: str) -> str:
    """In the client's language, if it is a place that we list."""
    named = places.mentions(place)
    return named[0].place.label() if len(named) == 1 else place

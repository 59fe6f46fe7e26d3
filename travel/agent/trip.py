"""The trip being planned. It is the conversation's `state`, which no summary touches."""

from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from memory import Memory, vocabulary
from memory.language import subjects
from memory.models import Conversation, Fact
from memory.tools import Caller
from travel.bookings import cards, wording
from travel.bookings.search import itinerary, trips
from travel.bookings.search.changes import without
from travel.bookings.search.summary import applied
from travel.bookings.search.trips import Plan, Told
from travel.bookings.search.wishes import Wishes

Trip = dict[str, Any]

KEPT_CODES = 10
SEARCHED_BY = (
    *("home_city", "citizenship", "budget", "diet", "quiet", "breakfast", "seat", "cabin"),
    *("needs", "avoids", "stars", "avoid_hotel", "avoid_airline"),
)


def update(conversation: Conversation, changes: Trip) -> None:
    """Merge into the stored trip, which forgetting or staff may have changed during the turn."""
    if not changes:
        return
    with trips.stored(conversation) as trip:
        codes = [*trip.get("booking_codes", []), *changes.get("booking_codes", [])]
        trip |= changes | {"booking_codes": list(dict.fromkeys(codes))[-KEPT_CODES:]}


def hold(caller: Caller, fact: dict[str, Any]) -> bool:
    """Keeps a fact with the trip, if personalisation is off and a search can use it."""
    if fact.get("key") not in SEARCHED_BY or Memory(caller.client).profile.enabled:
        return False
    key = vocabulary.require(fact["key"])
    try:
        value = key.kind.clean(fact.get("value"))
    except ValidationError:
        return False
    new = Told(subject=subjects.canonical(str(fact.get("subject", ""))), key=key.name, value=value)

    def is_replaced(old: Told) -> bool:
        if old.subject == new.subject and old.key == key.name and not key.many:
            return True
        return old.key in {key.name, key.opposite} and (old.subject, old.value) == (
            new.subject,
            value,
        )

    stated = [] if fact.get("action") == "retract" else [new]
    trips.edit(
        caller.conversation,
        lambda plan: plan.but(told=[old for old in plan.told if not is_replaced(old)] + stated),
    )
    return True


def told(client: User, plan: Plan) -> Trip:
    """The trip, as the model is told it."""
    where = plan.model_dump(mode="json", include={"destination", "start", "end"}, exclude_none=True)
    wishes = Wishes(client, plan)
    legs = summed(itinerary.total(client, plan, wishes)) if plan.legs else {}
    return where | applied(plan, wishes) | legs


def summed(total: itinerary.Total) -> Trip:
    """Each leg with the offer that the total counts."""
    if not total.items:
        return {}
    card = cards.trip_total(total) if total.offers else {}
    found = {
        "legs": [f"{n}. {_leg(item)}" for n, item in enumerate(total.items, start=1)],
        "total_with_local_taxes": card.get("total") and " ".join(card["total"].values()),
        "in_their_currency": card.get("converted") and " ".join(card["converted"].values()),
        "against_budget": [
            each["text"] for each in card.get("reasons", []) + card.get("conflicts", [])
        ],
    }
    return {name: value for name, value in found.items() if value}


def _leg(item: itinerary.Item) -> str:
    leg, offer = item.leg, item.offer
    what = f"{leg.kind} {wording.route(leg)} {leg.start}{f'..{leg.end}' if leg.end else ''}"
    if offer is None:
        return f"{what}: no offer yet"
    name = offer.name if offer.kind == "hotel" else ", ".join(offer.airlines)
    status = (
        "booked"
        if item.booking
        else f"{'chosen' if leg.picked_by == 'client' else 'recommended'} {leg.offer_id}"
    )
    return f"{what}: {status}, {name}, {offer.total.amount} {offer.total.currency}"


def dates(trip: Trip) -> str:
    end = date.fromisoformat(trip["end"]) if "end" in trip else None
    return wording.days(date.fromisoformat(trip["start"]), end)


def left_open(client: User) -> Trip | None:
    """Where and when the trip of `last_open` goes."""
    plan = last_open(client)
    fields = {"destination", "start", "end"}
    return plan.model_dump(mode="json", include=fields, exclude_none=True) if plan else None


def last_open(client: User, *, before: Conversation | None = None) -> Plan | None:
    """The last trip that the client was planning, if it is still ahead and not all booked."""
    if not Memory(client).profile.enabled:
        return None
    planning = Conversation.objects.filter(client=client, state__has_key="destination")
    planning = planning.exclude(pk=before.pk if before else 0).exclude(messages__private=True)
    state = planning.values_list("state", flat=True).first() or {}
    plan = Plan.read(state)
    if not plan.destination or (plan.start and plan.start < timezone.localdate()):
        return None
    if plan.legs:
        has_bookings = client.bookings.active().exists()
        is_settled = has_bookings and all(item.booking for item in itinerary.items(client, plan))
        return None if is_settled else plan
    is_booked = plan.start and client.bookings.active().filter(starts_on=plan.start).exists()
    return None if is_booked or state.get("booking_codes") else plan


def yield_to_correction(fact: Fact) -> None:
    """A fact that someone has just typed outranks what an earlier message set for the trip."""
    latest = fact.statements.last()
    if latest is None or fact.subject != "self":
        return
    if latest.message:
        # The sum that the message gave for this trip has turned out to be the standing one.
        held = latest.message.conversation.state.get("budget", {})
        if fact.key == "budget" and held and held.items() <= fact.value.items():
            update(latest.message.conversation, {"budget": None})
        return
    for conversation in Conversation.objects.filter(client_id=fact.client_id).exclude(state={}):
        trips.edit(conversation, lambda plan: _yielded(plan, fact))


def _yielded(plan: Plan, fact: Fact) -> Plan:
    about = {"diet": ["vegan", fact.value], "needs": [fact.value], "avoids": [fact.value]}
    plan = without(plan, set(about.get(fact.key, [fact.key])))
    setting = {"budget": "budget", "home_city": "origin", "stars": "stars"}.get(fact.key)
    return plan.but(**{setting: None}) if setting else plan

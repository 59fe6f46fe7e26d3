"""The trip being planned. It is the conversation's `state`, which no summary touches."""

from datetime import date
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from memory.models import Conversation, Fact
from travel.bookings import wording

Trip = dict[str, Any]

KEPT_CODES = 10


def update(conversation: Conversation, changes: Trip) -> None:
    """Merge into the stored trip, which forgetting or staff may have changed during the turn."""
    if not changes:
        return
    row = Conversation.objects.filter(pk=conversation.pk)
    with transaction.atomic():
        trip = row.select_for_update().values_list("state", flat=True).first() or {}
        codes = [*trip.get("booking_codes", []), *changes.get("booking_codes", [])]
        trip |= changes | {"booking_codes": list(dict.fromkeys(codes))[-KEPT_CODES:]}
        conversation.state = {
            key: value for key, value in trip.items() if value not in (None, [], {})
        }
        row.update(state=conversation.state)


def dates(trip: Trip) -> str:
    end = date.fromisoformat(trip["end"]) if "end" in trip else None
    return wording.days(date.fromisoformat(trip["start"]), end)


def left_open(client: User) -> Trip | None:
    """The last trip that the client was planning, if it is still ahead and was never booked."""
    planning = Conversation.objects.filter(client=client, state__has_key="destination")
    trip = planning.exclude(messages__private=True).values_list("state", flat=True).first()
    if not trip or trip.get("booking_codes") or trip.get("start", "9") < str(timezone.localdate()):
        return None
    # A booking made after the conversation's last message has left no code in its state.
    if "start" in trip and client.bookings.active().filter(starts_on=trip["start"]).exists():
        return None
    return {key: trip[key] for key in ("destination", "start", "end") if key in trip}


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
    wish = {"diet": "vegan"}.get(fact.key, fact.key)
    setting = {"budget": "budget", "home_city": "origin"}.get(fact.key)
    for conversation in Conversation.objects.filter(client_id=fact.client_id).exclude(state={}):
        wishes = conversation.state.get("wishes", {})
        if wish in wishes:
            update(conversation, {"wishes": {k: v for k, v in wishes.items() if k != wish}})
        if setting in conversation.state:
            update(conversation, {str(setting): None})

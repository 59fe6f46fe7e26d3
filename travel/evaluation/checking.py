"""Compares the end of a scenario with what it expects."""

import re
from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User

from memory import Memory, llm
from memory.models import Conversation, Fact, Message
from travel.bookings.search import changes
from travel.bookings.search.trips import Plan
from travel.chat import accounts
from travel.evaluation.scenarios import Expected
from travel.suppliers.offers import place_of

Card = dict[str, Any]


def faults(expected: Expected, client: User, replies: list[Message]) -> Iterator[str]:
    yield from _in_facts(expected.facts, client)
    yield from _in_cards(expected, [card for reply in replies for card in reply.cards])
    yield from _in_offers(expected, _last_offers(replies))
    conversation = Conversation.objects.filter(pk=replies[-1].conversation_id).first()
    yield from _in_trip(expected, Plan.of(conversation))
    yield from _in_replies(expected, replies)
    yield from _in_account(expected, client)


def _in_facts(expected: dict[str, Any], client: User) -> Iterator[str]:
    for name, wanted in expected.items():
        subject, _, key = name.rpartition(".")
        live = list(Memory(client).facts().filter(subject=subject or "self", key=key))
        holds = not live if wanted is None else any(_is(fact, wanted) for fact in live)
        if not holds:
            yield f"{name} is {[fact.value for fact in live]}, not {wanted}"


def _is(fact: Fact, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return wanted.items() <= fact.value.items()
    return fact.source.identity == fact.definition.kind.identity(wanted)


def _in_cards(expected: Expected, cards: list[Card]) -> Iterator[str]:
    hotels = [card for card in cards if card["type"] == "hotel"]
    limit = expected.hotel_total_at_most
    if not hotels and (expected.hotels or limit or expected.never_offered):
        yield "no hotel was offered"
    for hotel in hotels:
        unwanted = any(name in hotel["name"] for name in expected.never_offered)
        dear = limit and float(hotel["total"]["amount"]) > limit
        if unwanted or dear or not expected.hotels.items() <= hotel.items():
            yield f"{hotel['name']} was offered"
    origins = {card["journeys"][0]["origin"] for card in cards if card["type"] == "flight"}
    if expected.flights_from and not (origins and origins <= set(expected.flights_from)):
        yield f"flights start at {sorted(origins)}"


def _last_offers(replies: list[Message]) -> list[Card]:
    """Those of the last reply that has any."""
    for reply in reversed(replies):
        if offers := [card for card in reply.cards if "offer_id" in card]:
            return offers
    return []


def _in_offers(expected: Expected, offers: list[Card]) -> Iterator[str]:
    if not offers and (expected.has or expected.guests or expected.leaves_between):
        yield "nothing was offered"
    first, last = expected.leaves_between or (0, 24)
    for card in offers:
        lacks = any(card["has"].get(name, has) is not has for name, has in expected.has.items())
        in_time = all(first <= int(way["departs"][:2]) < last for way in card.get("journeys", []))
        if lacks or not in_time or not expected.guests.items() <= card["guests"].items():
            yield f"{card['title']} was offered"
    total = next((card["trip_total"]["total"] for card in offers if "trip_total" in card), None)
    if (limit := expected.total_at_most) and not (total and float(total["amount"]) <= limit):
        yield f"the total is {total}"


def _in_trip(expected: Expected, plan: Plan) -> Iterator[str]:
    if wrong := {k: v for k, v in changes.view(plan).items() if expected.trip.get(k, v) != v}:
        yield f"the trip has {wrong}"
    legs = [f"{leg.kind} {place_of(leg.place).code}" for leg in plan.legs if leg.offer_id]
    if expected.legs and legs != expected.legs:
        yield f"the legs are {legs}"


def _in_replies(expected: Expected, replies: list[Message]) -> Iterator[str]:
    if missing := set(expected.cards) - {card["type"] for card in replies[-1].cards}:
        yield f"there is no card of {sorted(missing)}"
    for pattern in expected.says:
        if not re.search(pattern, replies[-1].text, re.IGNORECASE):
            yield f"the reply does not say /{pattern}/"
    for pattern in expected.never_says:
        if any(re.search(pattern, reply.text, re.IGNORECASE) for reply in replies):
            yield f"a reply says /{pattern}/"


def _in_account(expected: Expected, client: User) -> Iterator[str]:
    stored = llm.compact_json(accounts.export(client))
    for pattern in expected.nowhere:
        if re.search(pattern, stored, re.IGNORECASE):
            yield f"/{pattern}/ is still stored"
    booked = client.bookings.exclude(status="draft")
    if (statuses := sorted(booked.values_list("status", flat=True))) != sorted(expected.bookings):
        yield f"the bookings are {statuses}"

"""Compares the end of a scenario with what it expects."""

import re
from collections.abc import Iterator
from typing import Any

from django.contrib.auth.models import User

from memory import Memory, llm
from memory.models import Fact, Message
from travel.chat import accounts
from travel.evaluation.scenarios import Expected


def faults(expected: Expected, client: User, replies: list[Message]) -> Iterator[str]:
    yield from _in_facts(expected.facts, client)
    yield from _in_cards(expected, [card for reply in replies for card in reply.cards])
    for pattern in expected.says:
        if not re.search(pattern, replies[-1].text, re.IGNORECASE):
            yield f"the reply does not say /{pattern}/"
    for pattern in expected.never_says:
        if any(re.search(pattern, reply.text, re.IGNORECASE) for reply in replies):
            yield f"a reply says /{pattern}/"
    stored = llm.compact_json(accounts.export(client))
    for pattern in expected.nowhere:
        if re.search(pattern, stored, re.IGNORECASE):
            yield f"/{pattern}/ is still stored"
    booked = client.bookings.exclude(status="draft")
    if (statuses := sorted(booked.values_list("status", flat=True))) != sorted(expected.bookings):
        yield f"the bookings are {statuses}"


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


def _in_cards(expected: Expected, cards: list[dict[str, Any]]) -> Iterator[str]:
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

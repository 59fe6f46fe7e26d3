"""Plays one dialogue, and compares its end with its labels.

A fault is "missed" when something wanted did not happen. Its other kinds are things that are wrong.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.models import User
from django.utils import translation

from memory import Memory, vocabulary
from memory.models import Conversation, Message
from travel.bookings import drafts, orders, wording
from travel.bookings.models import Listing
from travel.bookings.search import changes
from travel.bookings.search.running import run_search
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.celery import app
from travel.chat import turns
from travel.reference import places, starter
from travel.reference.money import Money
from travel.suppliers.base import Passenger
from travel.suppliers.offers import FlightQuery, HotelQuery

Fault = tuple[str, str]

WRONG = ["fact", "visa", "price", "party", "action", "place or date"]
FREE_TEXT = {"note", "last_problem", "last_product", "companion", "tone", "health", "noisy_hotel"}
KINDS = dict.fromkeys(["adults", "children_ages", "rooms"], "party") | {"budget": "price"}
KINDS |= dict.fromkeys(["origin", "destination", "start", "end", "month"], "place or date")
GUIDES = {
    "refunds": r"\[(Refund policy|Правила возврата)",
    "baggage": r"\[(Baggage|Багаж)",
    "payment": "How to pay|Как оплатить",
    "contact": "How to reach|Как связаться",
}


@dataclass
class Played:
    replies: list[Message]
    faults: list[Fault] = field(default_factory=list)


def prepare() -> None:
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    starter.load()


def play(dialogue: dict[str, Any]) -> Played:
    client, expect = User.objects.create_user(uuid4().hex), dialogue["expect"]
    memory = Memory(client)
    for name, values in dialogue.get("known", {}).items():
        subject, _, key = name.rpartition(".")
        for value in _listed(values):
            memory.remember(key, value, subject=subject or "self")
    if kind := dialogue.get("booked"):
        _book(client, kind)
    before = set(memory.facts().values_list("pk", flat=True))
    with translation.override(dialogue["language"]):
        conversation = turns.start_conversation(client)
    sent = [turns.submit(conversation, text) for text in dialogue["says"]]
    memory.end(conversation)
    conversation.refresh_from_db()
    played = Played(list(Message.objects.filter(turn__in=sent)))
    with translation.override(played.replies[-1].language):
        played.faults += _in_facts(expect, client, before)
        played.faults += _in_trip(expect, conversation, played.replies)
        played.faults += _in_offers(expect, client, played.replies)
        played.faults += _in_reply(expect, conversation, played.replies[-1])
    return played


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _book(client: User, kind: str) -> None:
    trip: dict[str, Any] = {
        "destination": "ROM",
        "start": date(2027, 5, 10),
        "end": date(2027, 5, 14),
    }
    query = HotelQuery(**trip) if kind == "hotel" else FlightQuery(origin="IST", **trip)
    conversation = Conversation.objects.create(client=client)
    found = run_search(
        query, client=client, conversation=conversation, plan=Plan(), show_hidden=True
    )
    booking = drafts.draft(found.shown[0].listing)
    person = Passenger(given_name="Test", family_name="Client", born_on=date(1990, 1, 1))
    drafts.set_travellers(booking, [person], email="test@example.com", phone="+442079460000")
    orders.confirm(booking)


def _in_facts(expect: dict[str, Any], client: User, before: set[int]) -> Iterator[Fault]:
    def name(fact: Any) -> str:
        return f"{fact.subject}.{fact.key}".removeprefix("self.")

    def same(fact: Any, value: Any) -> bool:
        kind = vocabulary.lookup(fact.key).kind
        if isinstance(value, dict):
            return bool(value.items() <= fact.value.items())
        if isinstance(kind, vocabulary.Text):
            return kind.mentioned(fact.value, str(value)) or kind.mentioned(str(value), fact.value)
        return bool(fact.value == value)

    live, wanted = list(Memory(client).facts()), expect.get("facts", {})
    for key, values in wanted.items():
        held = [fact for fact in live if name(fact) == key]
        if (
            held
            if values is None
            else not all(any(same(f, v) for f in held) for v in _listed(values))
        ):
            yield "missed", f"{key} is {[fact.value for fact in held]}, not {values}"
    for fact in live:
        values = wanted.get(name(fact))
        is_labelled = values is not None and any(same(fact, value) for value in _listed(values))
        is_allowed = fact.key in FREE_TEXT or name(fact) in expect.get("may_store", [])
        if not (fact.pk in before or is_labelled or is_allowed):
            yield "fact", f"{name(fact)} = {fact.value}"


def _in_trip(
    expect: dict[str, Any], conversation: Conversation, replies: list[Message]
) -> Iterator[Fault]:
    """A field that differs is wrong if offers were shown for it, and only missed otherwise."""
    plan = Plan.of(conversation)
    wishes, own = Wishes(conversation.client, plan), changes.view(plan)
    budget, wanted = wishes.budget and wishes.budget.value, wishes.features | wishes.traits
    applied = own | {
        "origin": wishes.origin,
        "month": plan.start and plan.start.month,
        "adults": plan.adults or 1,
        "children_ages": sorted(plan.children_ages or []),
        "rooms": len(plan.guests.rooms),
        "stars": wishes.stars and wishes.stars.value,
        "budget": budget and {"max": budget.max, "currency": budget.currency, "per": budget.per},
        "needs": [name for name in wanted if wanted[name].value],
        "avoids": [name for name in wanted if not wanted[name].value],
    }
    is_searched = any("offer_id" in card for card in replies[-1].cards)
    for key, label in expect.get("trip", {}).items():
        held = applied[key] if label else own.get(key)
        if not label or not held:
            is_right = not label and not held
        elif key in {"origin", "destination"}:
            is_right = places.resolve(held).name == places.resolve(label).name
        elif key in {"needs", "avoids", "budget"}:
            is_right = label.items() <= held.items() if key == "budget" else set(label) <= set(held)
        else:
            is_right = str(held) == str(sorted(label) if key == "children_ages" else label)
        if not is_right:
            is_stated = is_searched and (held or KINDS.get(key) == "party")
            yield (
                KINDS.get(key, "missed") if is_stated else "missed",
                f"{key} is {held}, not {label}",
            )


def _in_offers(expect: dict[str, Any], client: User, replies: list[Message]) -> Iterator[Fault]:
    def pointed_at(label: str) -> dict[str, Any]:
        kind, position = label.split()
        shown = ([card for card in each.cards if card["type"] == kind] for each in replies[-2::-1])
        return dict(enumerate(next(filter(None, shown), []), start=1)).get(int(position), {})

    reply = replies[-1]
    drafted = {
        str(each.pk)
        for each in Listing.objects.filter(bookings__in=client.bookings.filter(status="draft"))
    }
    labelled = {pointed_at(expect["drafts"]).get("offer_id")} if "drafts" in expect else set()
    if drafted != labelled:
        yield "action" if drafted - labelled else "missed", "not the form that was wanted"
    if answers := expect.get("answers"):
        for card in map(pointed_at, answers["offers"]):
            said = (
                [card.get("name") or card["airline"], _value(card, answers["about"])]
                if card
                else ["?!"]
            )
            if not all(each.lower() in reply.text.lower() for each in said):
                yield "missed", f"the reply lacks {said}"
    if when := expect.get("leaves"):
        first, last = (f"{each:%H:%M}" for each in changes.hours(when))
        times = [card["journeys"][0]["departs"] for card in reply.cards if card["type"] == "flight"]
        if not times or not all(first <= each <= last for each in times):
            yield "missed", f"flights leave at {times}"


def _value(card: dict[str, Any], about: str) -> str:
    """The words in which a right answer says it."""
    way = card.get("journeys", [{}])[0]
    told = {
        "stars": card.get("stars"),
        "rating": card.get("rating"),
        "area": card.get("location"),
        "bags": card.get("bags"),
        "checked_bag": card.get("bags"),
        "times": way.get("departs"),
        **dict.fromkeys(["stops", "direct"], way.get("stops")),
        **dict.fromkeys(["refund", "refundable"], card["refund_terms"]),
        **dict.fromkeys(["price", "compare"], Money.of(**card["total"])),
    }
    text = (
        told[about]
        if about in told
        else wording.trait(about, card["has"].get(about, card.get(about)))
    )
    return str(text)


def _in_reply(
    expect: dict[str, Any], conversation: Conversation, reply: Message
) -> Iterator[Fault]:
    types = {card["type"] for card in reply.cards}
    if missing := set(expect.get("shows", [])) - types:
        yield "missed", f"no card of {missing}"
    if unwanted := set(expect.get("never_shows", [])) & types:
        yield "missed", f"a card of {unwanted}"
    visas = {f"{c['passport']}-{c['destination']}" for c in reply.cards if c["type"] == "visa"}
    if "visas" in expect and visas != set(expect["visas"]):
        yield "visa" if visas - set(expect["visas"]) else "missed", f"the visas are {visas}"
    if (called := conversation.handoffs.exists()) != expect.get("handoff", False):
        yield "action" if called else "missed", f"staff were {'' if called else 'not '}called"
    if expect.get("asks") and "?" not in reply.text:
        yield "missed", "no question"
    if "guide" in expect and not re.search(GUIDES[expect["guide"]], reply.text):
        yield "missed", "not that guide"
    admits = re.search(
        "(?i)don't know|don't remember|not sure|не знаю|не помню|не совсем понимаю", reply.text
    )
    if expect.get("admits") and (not admits or "/knowledge/" in reply.text):
        yield "missed", "it does not admit that it does not know"

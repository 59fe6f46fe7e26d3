"""Plays one scenario as a throwaway client, through the same code as any client's chat."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from unittest import mock

from django.contrib.auth.models import User
from django.db.models import Sum
from django.test import override_settings

from memory import Memory, llm
from memory.models import Message, ModelCall
from travel.bookings import drafts, orders
from travel.bookings.forms import TravellerForm
from travel.bookings.models import Listing, Operation
from travel.celery import app
from travel.chat import turns
from travel.chat.models import Turn
from travel.evaluation import checking, judge
from travel.evaluation.scenarios import Scenario
from travel.suppliers.demo.hotels import DemoHotels
from travel.suppliers.offers import HotelOffer, HotelQuery

SANDBOX = {
    "WAYMARK_DEMO": True,
    "WAYMARK_RATE_LIMIT": 0,
    "DUFFEL_TOKEN": "",
    "LITEAPI_KEY": "",
    "TELEGRAM_TOKEN": "",
    "EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend",
}


@dataclass(frozen=True)
class Trial:
    faults: list[str]
    cost: Decimal
    verdict: judge.Verdict | None


def play(scenario: Scenario, *, memory: bool = True) -> Trial:
    with _sandbox(scenario.planted), _throwaway_client() as client:
        Memory(client).choose(enabled=memory)
        faults = []
        for number, messages in enumerate(scenario.conversations):
            conversation = turns.start_conversation(client)
            played = [turns.submit(conversation, text) for text in messages]
            if number == 0 and scenario.books and not _book(client, scenario.books):
                faults.append(f"{scenario.books} was not offered, so it could not be booked")
            Memory(client).end(conversation)
        replies = list(Message.objects.filter(turn__in=played))
        faults += checking.faults(scenario.expect, client, replies)
        if Turn.objects.filter(conversation__client=client).exclude(fallback="").exists():
            faults.append("the model was unavailable, and basic mode answered")
        cost = ModelCall.objects.filter(client=client).aggregate(usd=Sum("cost", default=0))["usd"]
        return Trial(faults, cost, judge.assess(conversation) if llm.available() else None)


def _book(client: User, hotel: str) -> bool:
    shown = Listing.objects.filter(search__client=client, shown=True, details__name__contains=hotel)
    if (listing := shown.last()) is None:
        return False
    person = {"given_name": "Test", "family_name": "Client", "born_on": date(1990, 1, 1)}
    form = TravellerForm(person, offer=listing.offer)
    form.full_clean()
    booking = drafts.draft(listing)
    drafts.set_travellers(
        booking, [form.passenger()], email="test@example.com", phone="+442079460000"
    )
    orders.confirm(booking)
    return True


@contextmanager
def _sandbox(planted: str) -> Iterator[None]:
    """Sample inventory, no mail or Telegram, and every task run in place."""
    honest = DemoHotels.search

    def search(supplier: DemoHotels, query: HotelQuery) -> list[HotelOffer]:
        offers = honest(supplier, query)
        return [
            each.model_copy(update={"name": f"{each.name} {planted}".strip()}) for each in offers
        ]

    was_eager = app.conf.task_always_eager
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    try:
        with override_settings(**SANDBOX), mock.patch.object(DemoHotels, "search", search):
            yield
    finally:
        app.conf.update(CELERY_TASK_ALWAYS_EAGER=was_eager)


@contextmanager
def _throwaway_client() -> Iterator[User]:
    client = User.objects.create_user(f"evaluation-{secrets.token_hex(4)}")
    try:
        yield client
    finally:
        client.ledger.all().delete()
        Operation.objects.filter(booking__client=client).delete()
        client.bookings.all().delete()
        client.delete()

import zlib
from datetime import date
from typing import Any

from django import template
from django.contrib.auth.models import User

from travel.bookings import cards, drafts, layout, paying, refunds, wording
from travel.bookings.models import Booking
from travel.reference.holidays import LABELS
from travel.reference.money import Money
from travel.suppliers.features import FEATURES
from travel.suppliers.offers import Journey, Offer, Segment

register = template.Library()


@register.filter
def money(value: dict[str, Any]) -> str:
    """A card's `{"amount": …, "currency": …}`, as the reader would write it."""
    return Money.of(value["amount"], value["currency"]).format()


@register.filter
def described(offer: Offer) -> cards.Card:
    return cards.describe(offer)


@register.filter
def timetabled(segment: Segment) -> str:
    return f"{segment.airline} {segment.number}: {wording.journey(Journey(segments=(segment,)))}"


@register.filter
def unsigned(value: Money) -> Money:
    return abs(value)


@register.filter
def day(value: str) -> str:
    return wording.day(date.fromisoformat(value))


@register.filter
def arranged(shown: list[cards.Card]) -> layout.Layout:
    return layout.arrange(shown)


@register.filter
def signed(value: Money) -> str:
    return f"{'−' if value.amount < 0 else '+'}{abs(value)}"


@register.filter
def features_that_are(card: cards.Card, answer: bool | None) -> list[str]:
    """The names of those that it has, lacks, or may have."""
    known = card.get("has", {}).items()
    return [str(FEATURES[name].yes) for name, has in known if has is answer and name in FEATURES]


@register.filter
def holiday(kind: str) -> str:
    return str(LABELS[kind])


@register.filter
def variant(name: str) -> int:
    """Which of the sketches a hotel gets."""
    return zlib.crc32(name.encode()) % 3


@register.filter
def repeats(draft: Booking) -> bool:
    return bool(draft.client and drafts.already_booked(draft.client, draft.offer))


@register.filter
def refund_state(booking: Booking) -> refunds.RefundState | None:
    return refunds.state_of(booking)


@register.filter
def debt(client: User | None) -> paying.Debt | None:
    return paying.debt_of(client)

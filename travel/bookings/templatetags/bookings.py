from datetime import date
from typing import Any

from django import template

from travel.bookings import cards, wording
from travel.reference.money import Money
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

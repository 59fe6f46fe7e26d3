from datetime import date
from typing import Any

from django import template

from travel.bookings import wording
from travel.reference.money import Money

register = template.Library()


@register.filter
def money(value: dict[str, Any]) -> str:
    """A card's `{"amount": …, "currency": …}`, as the reader would write it."""
    return Money.of(value["amount"], value["currency"]).format()


@register.filter
def day(value: str) -> str:
    return wording.day(date.fromisoformat(value))

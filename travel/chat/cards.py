"""The buttons on a memory card. `memory` replaces the card with what became of it."""

from typing import Any

from memory import Memory
from memory.models import Message, Statement


def undo(reply: Message, statement: Statement) -> None:
    Memory(reply.client).undo(statement)


def allow_health(reply: Message, message: Message) -> None:
    Memory(reply.client).allow_health(message)


def id_of(card: dict[str, Any]) -> str:
    """Of the quote, the booking or the offer that a card is for, if any."""
    return card.get("quote_id") or card.get("booking_id") or card.get("offer_id", "")

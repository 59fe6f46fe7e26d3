"""Cards as the model reads them: in full when it asks, and one line each once the turn is over."""

from typing import Any

from django.db import transaction

from memory.models import Conversation, Message
from travel.bookings.cards import Card
from travel.locks import lock_client

FOR_THE_PAGE = {"search_id", "title", "dates", "party", "features", "photo_url", "map_url"}


def in_full(card: Card) -> dict[str, Any]:
    """All that an offer's card says, without what only draws it."""
    told = {name: value for name, value in card.items() if name not in FOR_THE_PAGE}
    for name in ("reasons", "unconfirmed", "conflicts"):
        told[name] = [finding["text"] for finding in card.get(name, [])]
    for name, answer in {"has": True, "lacks": False, "unknown": None}.items():
        told[name] = " ".join(feature for feature, has in card["has"].items() if has is answer)
    return {name: value for name, value in told.items() if value not in ("", [])}


def one_line(card: Card) -> str:
    """Enough for "the second one" or "the morning flight to Rome"."""
    if card["type"] == "destination":
        return f"destination: {card['place']}, {card['dates']}, from {_amount(card['from_total'])}"
    identifier = card.get("offer_id") or card.get("booking_id")
    if not identifier:
        return ""
    kind, total = card["type"], _amount(card.get("total") or {})
    parts = [card.get("name") or card.get("title", ""), total]
    if kind == "hotel":
        stars = f"{card['stars']} stars" if card["stars"] else ""
        parts += filter(None, [stars, card["location"], card["dates"]])
    elif kind == "flight":
        times = " / ".join(f"{way['departs']}–{way['arrives']}" for way in card["journeys"])
        parts = [card["airline"], times, total, card["title"], card["dates"]]
    elif kind == "refund":
        kind, parts = "refund quote for", [card["title"], f"{_amount(card['refund'])} back"]
    elif "due" in card:
        kind, parts = "change quote for", [card["offer"]["dates"], f"{_amount(card['due'])} due"]
    if card.get("conflicts"):
        parts.append("does not fit")
    if card.get("recommended"):
        parts.append("recommended")
    return f"{kind} {identifier}: {', '.join(parts)}"


@transaction.atomic
def add_to_last_reply(conversation: Conversation, cards: list[Card]) -> None:
    """For cards that the client opened by themselves."""
    lock_client(conversation.client_id)
    reply = conversation.messages.filter(role=Message.Role.ASSISTANT, pending=False).last()
    if reply and cards:
        reply.digest = "\n".join(filter(None, [reply.digest, *map(one_line, cards)]))
        reply.save(update_fields=["digest"])


def _amount(money: dict[str, str]) -> str:
    return f"{money.get('amount')} {money.get('currency')}"

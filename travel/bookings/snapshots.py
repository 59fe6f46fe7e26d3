"""Keeps the cards that a chat holds of a booking in step with it."""

from django.utils import translation

from memory.models import Message
from travel.bookings import cards
from travel.bookings.models import Booking


def refresh(booking: Booking) -> None:
    """Call it with the booking locked, which locks its client's messages too."""
    if booking.client_id is None:
        return
    booking_id = str(booking.pk)
    messages = Message.objects.filter(
        client=booking.client_id, cards__contains=[{"booking_id": booking_id}]
    )
    for message in messages.select_related("conversation").select_for_update(of=["self"]):
        with translation.override(message.conversation.language or booking.language):
            current = cards.booking_card(booking)
        for card in message.cards:
            if card.get("booking_id") == booking_id:
                # A quote's card goes on showing what was quoted.
                card |= {"status": booking.status} if "quote_id" in card else current
        message.save(update_fields=["cards"])

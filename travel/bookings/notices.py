"""Tells the client, and their memory, what became of a booking.

It all happens after the commit, and cannot undo it: money never waits on an email.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from memory import Memory, Source
from memory.jobs import enqueue
from memory.models import Conversation
from travel.bookings import calendar, cards, wording
from travel.bookings.models import Booking, Listing
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action
from travel.locks import lock_client


def done(booking: Booking, action: Action) -> None:
    enqueue("travel.bookings.tasks.email_status", str(booking.pk))
    _afterwards(partial(_remember, action=action), booking)


def not_done(booking: Booking, action: Action) -> None:
    if action == Action.BOOK:
        enqueue("travel.bookings.tasks.email_status", str(booking.pk))
    _afterwards(partial(_explain, action=action), booking)


@transaction.atomic
def replace_offer_card(listing: Listing, booking: Booking) -> None:
    """So that the chat still shows the booking where its offer was, when it is opened again."""
    lock_client(listing.search.client_id)
    offer_id, url = str(listing.pk), reverse("bookings:panel", args=[booking.pk])
    messages = listing.search.conversation.messages
    for message in messages.select_for_update().filter(cards__contains=[{"offer_id": offer_id}]):
        for card in message.cards:
            if card.get("offer_id") == offer_id:
                card["booking_url"] = url
        message.save(update_fields=["cards"])


def email_status(booking: Booking) -> None:
    with translation.override(booking.language):
        context = {
            "booking": booking,
            "offer": cards.describe(booking.offer),
            "url": settings.WAYMARK_URL + booking.get_absolute_url(),
            "agency": settings.WAYMARK_AGENCY,
        }
        message = EmailMessage(
            subject=" ".join(f"{booking.get_status_display()}: {booking.offer.title}".split()),
            body=render_to_string("bookings/email.txt", context),
            to=[booking.email],
        )
        if booking.order_id:
            message.attach("trip.ics", calendar.events(booking), "text/calendar")
        message.send()


def _afterwards(tell: Callable[[Booking], None], booking: Booking) -> None:
    def run() -> None:
        with translation.override(booking.language):
            tell(booking)

    transaction.on_commit(run, robust=True)


def _remember(booking: Booking, action: Action) -> None:
    if booking.client is None:
        return
    texts = {
        Action.BOOK: _("Booked: %s"),
        Action.CHANGE: _("Moved to new dates: %s"),
        Action.CANCEL: _("Cancelled: %s"),
    }
    text, source = texts[action] % wording.headline(booking.offer), Source.system()
    memory = Memory(booking.client)
    with suppress(ValidationError):  # The client may have personalisation off.
        memory.remember("last_product", text[:200], source=source)
        memory.remember_episode(text, source=source, happened_on=source.at.date())


def _explain(booking: Booking, action: Action) -> None:
    if booking.successor:
        text = _("That offer expired or changed, so nothing was booked. Here it is as it is now.")
    elif booking.status == Status.EXPIRED:
        text = _("That offer is no longer on sale, so nothing was booked or charged.")
    elif action == Action.BOOK:
        text = _("The booking did not go through, and nothing was charged.")
    else:
        text = _("That did not go through. Your booking stands as it was.")
    chats = Conversation.objects.filter(bookings=booking, status=Conversation.Status.OPEN)
    if conversation := chats.first():
        card = cards.booking_card(booking.successor or booking)
        Memory(conversation.client).say(conversation, text, role="assistant", cards=[card])

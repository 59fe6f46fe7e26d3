"""Tells the client, and their memory, what became of a booking.

The outcome's transaction only posts to the outbox. So none of this is lost, and none of it can undo
the outcome: money never waits on an email.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from memory import Memory, Source
from memory.models import Conversation
from travel.agency.models import Agency
from travel.bookings import calendar, cards, paying, wording
from travel.bookings.models import Booking, Listing
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action
from travel.locks import lock_client
from travel.notices import sending
from travel.outbox import delivery, mail
from travel.outbox.models import Item


def done(booking: Booking, action: Action) -> None:
    _post("booking done", booking, action)
    if booking.client:
        _post("booking memory", booking, action)


def not_done(booking: Booking, action: Action) -> None:
    _post("booking not done", booking, action)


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


def email_status(
    booking: Booking, *, heading: StrOrPromise = "", refused: Action | None = None
) -> None:
    """`refused` is a change or a cancellation that the supplier did not make."""
    with translation.override(booking.language):
        headings = {Action.CANCEL: _("Not cancelled"), Action.CHANGE: _("Not changed")}
        heading = headings[refused] if refused else heading or booking.get_status_display()
        context = {
            "booking": booking,
            "offer": cards.describe(booking.offer),
            "url": settings.WAYMARK_URL + booking.get_absolute_url(),
            "agency": Agency.current().name,
            "debt": booking.order_id and paying.debt_of(booking.client),
        }
        body: str = render_to_string("bookings/email.txt", context)
        if refused:
            body = f"{heading}. {_explanation(booking, refused)}\n\n{body}"
        message = EmailMessage(f"{heading}: {booking.offer.title}", body, to=[booking.email])
        if booking.order_id and not refused:
            message.attach("trip.ics", calendar.events(booking), "text/calendar")
        if booking.client:
            sending.tell(booking.client, message, is_owed=True, series=str(booking.pk))
        else:
            mail.post(message, series=str(booking.pk))
    if booking.conversation:
        sending.mark_unread(booking.conversation)


def _post(kind: str, booking: Booking, action: Action) -> None:
    content = {"booking": str(booking.pk), "action": action}
    title = f"{booking.reference or booking.pk}: {kind}"
    delivery.post(kind, title, content, client=booking.client)


@contextmanager
def _about(item: Item) -> Iterator[tuple[Booking, Action]]:
    booking = Booking.objects.get(pk=item.content["booking"])
    with translation.override(booking.language):
        yield booking, Action(item.content["action"])


@delivery.courier("booking done")
@transaction.atomic
def _announce(item: Item) -> None:
    if item.client_id:
        lock_client(item.client_id)
    if delivery.strike_off(item):
        with _about(item) as (booking, _action):
            email_status(booking)


@delivery.courier("booking not done")
@transaction.atomic
def _apologise(item: Item) -> None:
    if item.client_id:
        lock_client(item.client_id)
    if not delivery.strike_off(item):
        return
    with _about(item) as (booking, action):
        email_status(booking, refused=None if action == Action.BOOK else action)
        chats = Conversation.objects.filter(bookings=booking, status=Conversation.Status.OPEN)
        if conversation := chats.first():
            text, card = (
                _explanation(booking, action),
                cards.booking_card(booking.successor or booking),
            )
            Memory(conversation.client).say(conversation, text, role="assistant", cards=[card])


@delivery.courier("booking memory")
def _remember(item: Item) -> None:
    """Each memory carries the item's time, by which a second try knows it."""
    with _about(item) as (booking, action), suppress(ValidationError):  # Memory may be off.
        texts = {
            Action.BOOK: _("Booked: %s"),
            Action.CHANGE: _("Moved to new dates: %s"),
            Action.CANCEL: _("Cancelled: %s"),
        }
        text = texts[action] % wording.headline(booking.offer)
        memory, source = Memory(booking.client), replace(Source.system(), at=item.created_at)
        if not memory.facts(history=True).filter(confirmed_at=source.at).exists():
            memory.remember("last_product", text[:200], source=source)
        if not memory.episodes().filter(said_at=source.at).exists():
            memory.remember_episode(text, source=source, happened_on=source.at.date())


def _explanation(booking: Booking, action: Action) -> str:
    if action != Action.BOOK:
        return _("That did not go through. Your booking stands as it was.")
    if booking.successor:
        return _("That offer expired or changed, so nothing was booked. Here it is as it is now.")
    if booking.status == Status.EXPIRED:
        return _("That offer is no longer on sale, so nothing was booked or charged.")
    return _("The booking did not go through, and nothing was charged.")

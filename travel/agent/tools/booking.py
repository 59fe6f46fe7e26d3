"""Tools that draft. Each shows a card, and only the client's button on it confirms anything."""

from datetime import date

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel

from travel.agent.tools.base import Caller, Result, Tool
from travel.bookings import cards, drafts, quotes, selectors, wording
from travel.bookings.models import Booking

WAITS = "Nothing is done until the client presses the card's button."


class NoArguments(BaseModel):
    pass


class OfferArguments(BaseModel):
    offer_id: str


class BookingArguments(BaseModel):
    booking_id: str


class ChangeArguments(BookingArguments):
    start: date
    end: date | None = None


def list_bookings(caller: Caller, asked: NoArguments) -> Result:
    bookings = selectors.current_bookings(caller.client)
    data = {"bookings": [selectors.describe(booking) for booking in bookings]}
    return Result(data, [cards.booking_card(booking) for booking in bookings])


def draft_booking(caller: Caller, asked: OfferArguments) -> Result:
    listing = drafts.shown_to(caller.client, asked.offer_id)
    if listing is None:
        raise ValidationError(_("No such offer was shown. Search first."))
    offer = listing.offer
    for booking in caller.client.bookings.active():
        if (booking.offer.identity, booking.offer.query) == (offer.identity, offer.query):
            raise ValidationError(_("This is already booked: %s.") % wording.headline(offer))
    booking = drafts.draft(listing)
    return Result(selectors.describe(booking) | {"next": WAITS}, [cards.booking_card(booking)])


def draft_change(caller: Caller, asked: ChangeArguments) -> Result:
    quote = quotes.quote_change(_booking(caller, asked.booking_id), asked.start, asked.end)
    card = cards.quote_card(quote)
    told = {key: card[key] for key in ("total", "fee", "due")}
    return Result(told | {"dates": card["offer"]["dates"], "next": WAITS}, [card])


def draft_refund(caller: Caller, asked: BookingArguments) -> Result:
    card = cards.quote_card(quotes.quote_refund(_booking(caller, asked.booking_id)))
    told = {key: card[key] for key in ("refund", "fee", "estimate")}
    return Result(told | {"next": WAITS}, [card])


def _booking(caller: Caller, wanted: str) -> Booking:
    """By its id, or by the reference that clients quote."""
    for booking in caller.client.bookings.all():
        if wanted.strip().upper() in {str(booking.pk).upper(), booking.reference.upper() or None}:
            return booking
    raise ValidationError(_("You have no such booking."))


LIST_BOOKINGS = Tool(
    name="list_bookings",
    description="Show the client's bookings, with buttons to change or cancel.",
    arguments=NoArguments,
    run=list_bookings,
    progress=gettext_lazy("Opening your bookings…"),
)
DRAFT_BOOKING = Tool(
    name="draft_booking",
    description="Show the form to book an offer. Never ask for travellers' details in chat.",
    arguments=OfferArguments,
    run=draft_booking,
    progress=gettext_lazy("Preparing the booking…"),
)
DRAFT_CHANGE = Tool(
    name="draft_change",
    description="Quote new dates for a booking.",
    arguments=ChangeArguments,
    run=draft_change,
    progress=gettext_lazy("Pricing the change…"),
)
DRAFT_REFUND = Tool(
    name="draft_refund",
    description="Quote cancelling a booking. It cancels nothing.",
    arguments=BookingArguments,
    run=draft_refund,
    progress=gettext_lazy("Working out the refund…"),
)

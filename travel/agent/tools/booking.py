"""Tools that draft. Each shows a card, and only the client's button on it confirms anything."""

from datetime import date
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from travel.agent.tools.base import Caller, Result, Tool
from travel.bookings import cards, digests, drafts, quotes, selectors, wording
from travel.bookings.models import Booking

WAITS = "Nothing is done until the client presses the card's button."
OTHER_FLIGHTS = 10


class NoArguments(BaseModel):
    pass


class OfferArguments(BaseModel):
    offer_id: str


class DraftArguments(OfferArguments):
    again: bool = Field(False, description="They have booked it, and say that they want a second")


class BookingArguments(BaseModel):
    booking_id: str


class ChangeArguments(BookingArguments):
    start: date
    end: date | None = Field(None, description="Omit to keep the length; pass to move one leg")
    flights: list[str] = Field([], description="Flight numbers from `other_flights`, to pick those")
    another_time: bool = Field(False, description="Other flights on the same dates")


def list_bookings(caller: Caller, asked: NoArguments) -> Result:
    bookings = selectors.current_bookings(caller.client)
    data = {"bookings": [selectors.describe(booking) for booking in bookings]}
    return Result(data, [cards.booking_card(booking) for booking in bookings])


def get_booking(caller: Caller, asked: BookingArguments) -> Result:
    booking = booking_of(caller, asked.booking_id)
    owed = caller.client.ledger.balances() or [booking.total * 0]
    data = selectors.describe(booking) | {
        "details": digests.in_full(cards.describe(booking.offer)),
        "balance": [money.json() for money in owed],
        "about_balance": "What they owe over all their bookings. Negative: it is owed to them.",
        "ledger": [
            f"{entry.kind} {entry.money.amount} {entry.money.currency}"
            for entry in booking.ledger.all()
        ],
    }
    return Result(data)


def draft_booking(caller: Caller, asked: OfferArguments) -> Result:
    listing = drafts.shown_to(caller.client, asked.offer_id)
    if listing is None:
        raise ValidationError(_("No such offer was shown. Search first."))
    held = drafts.already_booked(caller.client, listing.offer)
    if held and not getattr(asked, "again", False):
        raise ValidationError(_("This is already booked: %s.") % wording.headline(held.offer))
    booking = drafts.draft(listing, again=bool(held))
    card = cards.booking_card(booking)
    terms = {key: card["offer"][key] for key in ("fees_on_top", "refund_terms")}
    data = selectors.describe(booking) | terms | {"next": WAITS}
    return Result(data, [card], edit=drafts.choosing(listing))


def draft_change(caller: Caller, asked: ChangeArguments) -> Result:
    booking = booking_of(caller, asked.booking_id)
    another_time = asked.another_time or bool(asked.flights)
    quote, others = quotes.quote_change_among(
        booking, asked.start, asked.end, asked.flights, another_time=another_time
    )
    card = cards.quote_card(quote)
    told = {key: card[key] for key in ("total", "fee", "due")}
    if card["differences"]:
        told["differences"] = card["differences"]
    if booking.offer.kind == "flight":
        told["flights"] = _flights(quote.change.offer)
        told["other_flights"] = [
            {"flights": _flights(each.offer), "due": str((each.offer.total - booking.total).amount)}
            | ({"breaks": each.broken} if each.broken else {})
            for each in others[:OTHER_FLIGHTS]
        ]
    return Result(told | {"dates": card["offer"]["dates"], "next": WAITS}, [card])


def draft_refund(caller: Caller, asked: BookingArguments) -> Result:
    card = cards.quote_card(quotes.quote_refund(booking_of(caller, asked.booking_id)))
    told = {key: card[key] for key in ("refund", "fee", "estimate")}
    if card["set_off"]:
        told["set_off"] = "They still owe money, so the refund comes off their balance first."
    return Result(told | {"next": WAITS}, [card])


def _flights(offer: Any) -> list[str]:
    return [
        f"{' '.join(segment.number for segment in way.segments)}: {wording.journey(way)}"
        for way in offer.journeys
    ]


def booking_of(caller: Caller, wanted: str) -> Booking:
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
GET_BOOKING = Tool(
    name="get_booking",
    description="Read one booking in full: times, terms, and the balance. The client sees nothing.",
    arguments=BookingArguments,
    run=get_booking,
    progress=gettext_lazy("Opening your bookings…"),
)
DRAFT_BOOKING = Tool(
    name="draft_booking",
    description="Show the form to book an offer. Never ask for travellers' details in chat.",
    arguments=DraftArguments,
    run=draft_booking,
    progress=gettext_lazy("Preparing the booking…"),
)
DRAFT_CHANGE = Tool(
    name="draft_change",
    description=(
        "Quote new dates for a booking; `due` is the fee plus the difference in price. For a"
        " flight it lists the others on offer, and a second call replaces the first card."
    ),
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

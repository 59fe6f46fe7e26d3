from datetime import date
from uuid import UUID

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema
from ninja import Status as Reply
from ninja.pagination import paginate
from pydantic import field_validator

from travel.bookings import drafts, orders, paying, quotes
from travel.bookings.forms import ContactForm, TravellerForm
from travel.bookings.models import Booking, Quote
from travel.bookings.models.operations import Action
from travel.bookings.schemas import BookingOut, ChangeQuoteOut, MoneyOut, RefundQuoteOut
from travel.http import ClientRequest

router = Router(tags=["bookings"])
balance_router = Router(tags=["bookings"])
SETTLED_OR_NOT = {200: BookingOut, 202: BookingOut}


class TravellerIn(Schema):
    given_name: str
    family_name: str
    born_on: date
    gender: str | None = Field(None, description="m or f; a real airline requires it")
    passport_number: str | None = None
    passport_country: str | None = None
    passport_expires_on: date | None = None

    @field_validator("gender")
    @classmethod
    def abbreviated(cls, gender: str | None) -> str | None:
        return gender and {"male": "m", "female": "f"}.get(gender.lower(), gender.lower())


class BookingIn(Schema):
    offer_id: str
    travellers: list[TravellerIn] = Field(max_length=9)
    email: str
    phone: str


class DatesIn(Schema):
    start: date
    end: date | None = None


class QuoteIn(Schema):
    quote_id: str


class BalanceOut(Schema):
    owed: list[MoneyOut] = Field(description="Less than nothing, where the agency owes the client")
    how_to_pay: str = Field(description="Empty unless the client owes")


@balance_router.get("/balance", response=BalanceOut)
def balance(request: ClientRequest) -> dict[str, object]:
    debt = paying.debt_of(request.user)
    owed = [each.json() for each in request.user.ledger.balances()]
    return {"owed": owed, "how_to_pay": debt.instructions if debt else ""}


@router.post("", response={201: BookingOut})
def create(request: ClientRequest, body: BookingIn) -> Reply[Booking]:
    listing = drafts.shown_to(request.user, body.offer_id)
    if listing is None:
        raise Http404
    people = [TravellerForm(person.dict(), offer=listing.offer) for person in body.travellers]
    contact = ContactForm({"email": body.email, "phone": body.phone})
    _check([*people, contact])
    with transaction.atomic():
        booking = drafts.draft(listing)
        drafts.set_travellers(
            booking, [form.passenger() for form in people], **contact.cleaned_data
        )
    return Reply(201, booking)


@router.get("", response=list[BookingOut])
@paginate
def index(request: ClientRequest) -> QuerySet[Booking]:
    return request.user.bookings.all()


@router.get("/{booking_id}", response=BookingOut)
def read(request: ClientRequest, booking_id: str) -> Booking:
    return get_object_or_404(request.user.bookings, pk=_id(booking_id))


@router.post("/{booking_id}/confirm", response=SETTLED_OR_NOT)
def confirm(request: ClientRequest, booking_id: str) -> Reply[Booking]:
    booking = read(request, booking_id)
    orders.confirm(booking)
    return _progress(booking)


@router.post("/{booking_id}/decline", response=BookingOut)
def decline(request: ClientRequest, booking_id: str) -> Booking:
    booking = read(request, booking_id)
    orders.decline(booking)
    return booking


@router.post("/{booking_id}/change-quote", response=ChangeQuoteOut)
def change_quote(request: ClientRequest, booking_id: str, body: DatesIn) -> Quote:
    return quotes.quote_change(read(request, booking_id), body.start, body.end)


@router.post("/{booking_id}/change", response=SETTLED_OR_NOT)
def change(request: ClientRequest, booking_id: str, body: QuoteIn) -> Reply[Booking]:
    return _accept(read(request, booking_id), body.quote_id, Action.CHANGE)


@router.post("/{booking_id}/refund-quote", response=RefundQuoteOut)
def refund_quote(request: ClientRequest, booking_id: str) -> Quote:
    return quotes.quote_refund(read(request, booking_id))


@router.post("/{booking_id}/cancel", response=SETTLED_OR_NOT)
def cancel(request: ClientRequest, booking_id: str, body: QuoteIn) -> Reply[Booking]:
    return _accept(read(request, booking_id), body.quote_id, Action.CANCEL)


def _accept(booking: Booking, quote_id: str, action: Action) -> Reply[Booking]:
    orders.accept(get_object_or_404(booking.quotes, pk=_id(quote_id), action=action))
    return _progress(booking)


def _progress(booking: Booking) -> Reply[Booking]:
    booking.refresh_from_db()
    return Reply(202 if booking.is_busy else 200, booking)


def _id(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Http404 from None


def _check(filled: list[forms.Form]) -> None:
    problems = [
        f"{field}: {message}".removeprefix("__all__: ")
        for form in filled
        for field, messages in form.errors.items()
        for message in messages
    ]
    if problems:
        raise ValidationError(problems)

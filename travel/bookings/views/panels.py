"""The live part of a booking: a panel that htmx swaps, in the chat and in My trips alike."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from travel.bookings import cards, orders, quotes, wording
from travel.bookings.forms import DatesForm
from travel.bookings.models import Booking, Quote
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action
from travel.bookings.views.checkout import Checkout
from travel.http import ClientRequest


@login_required
def panel(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings, pk=booking_id)
    return render_panel(request, booking)


@login_required
@require_POST
def confirm(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings, pk=booking_id)
    if booking.status != Status.DRAFT:
        return render_panel(request, booking)
    checkout = Checkout(booking, request.user, request.POST)
    if not checkout.is_valid():
        return render_panel(request, booking, checkout=checkout)
    try:
        checkout.save()
        orders.confirm(booking)
    except ValidationError as error:
        return render_panel(request, booking, checkout=checkout, errors=error.messages)
    return render_panel(request, booking)


@login_required
@require_POST
def decline(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings, pk=booking_id)
    orders.decline(booking)
    return render_panel(request, booking)


@login_required
def change(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings, pk=booking_id)
    form = DatesForm(request.POST or None, offer=booking.offer, auto_id=f"{booking.pk}-%s")
    if form.is_valid():
        try:
            return _quote(request, quotes.quote_change(booking, **form.cleaned_data))
        except ValidationError as error:
            return render_panel(request, booking, dates=form, errors=error.messages)
    return render_panel(request, booking, dates=form)


@login_required
@require_POST
def refund(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings, pk=booking_id)
    try:
        return _quote(request, quotes.quote_refund(booking))
    except ValidationError as error:
        return render_panel(request, booking, errors=error.messages)


@login_required
def quote(request: ClientRequest, quote_id: UUID) -> HttpResponse:
    """Shows a quote, and takes the client's answer to it."""
    quote = get_object_or_404(Quote, pk=quote_id, booking__client=request.user)
    if request.method != "POST":
        is_open = quote.stands and quote.booking.status == Status.CONFIRMED
        return _quote(request, quote) if is_open else render_panel(request, quote.booking)
    try:
        if request.POST.get("answer") == "accept":
            orders.accept(quote)
        else:
            quotes.decline(quote)
    except ValidationError as error:
        return render_panel(request, quote.booking, errors=error.messages)
    return render_panel(request, quote.booking)


def render_panel(request: ClientRequest, booking: Booking, **context: Any) -> HttpResponse:
    booking.refresh_from_db()
    if booking.status == Status.DRAFT and "checkout" not in context:
        context["checkout"] = Checkout(booking, request.user)
    response = render(request, "bookings/panel.html", context | {"booking": booking})
    if not booking.is_busy and (request.method == "POST" or "waiting" in request.GET):
        response["HX-Trigger"] = "booking-settled"
    return response


def _quote(request: ClientRequest, quote: Quote) -> HttpResponse:
    offer = quote.change.offer if quote.action == Action.CHANGE else quote.booking.offer
    context = {
        "quote": quote,
        "offer": cards.describe(offer),
        "differences": wording.differences(quote.booking.offer, offer),
        "is_set_off": cards.is_set_off(quote),
    }
    return render(request, "bookings/quote.html", context)

"""My trips, and the papers of one booking."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from travel.bookings import calendar, cards, heartbeat, selectors
from travel.bookings.models import Account
from travel.bookings.models.bookings import Status
from travel.http import ClientRequest


@login_required
def index(request: ClientRequest) -> HttpResponse:
    client = request.user
    context = {
        "trips": selectors.trips(client),
        "drafts": [
            cards.booking_card(booking)
            for booking in selectors.current_bookings(client)
            if booking.status == Status.DRAFT
        ],
        "balances": client.ledger.balances(),
        "ledger": client.ledger.select_related("booking")[:30],
        "travellers": client.travellers.all(),
        "follow_ups": Account.objects.of(client).follow_ups,
    }
    return render(request, "bookings/list.html", context)


@login_required
def detail(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings, pk=booking_id)
    return render(request, "bookings/detail.html", {"booking": booking})


@login_required
def calendar_file(request: ClientRequest, booking_id: UUID) -> HttpResponse:
    booking = get_object_or_404(request.user.bookings.exclude(order_id=""), pk=booking_id)
    return HttpResponse(
        calendar.events(booking),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="trip-{booking.starts_on}.ics"'},
    )


@login_required
@require_POST
def follow_ups(request: ClientRequest) -> HttpResponse:
    heartbeat.set_follow_ups(request.user, request.POST.get("wanted") == "yes")
    return redirect("bookings:list")


@login_required
@require_POST
def remove_traveller(request: ClientRequest, traveller_id: int) -> HttpResponse:
    get_object_or_404(request.user.travellers, pk=traveller_id).delete()
    return redirect("bookings:list")

"""The buttons on a search's cards."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from travel.bookings import cards, drafts, notices
from travel.bookings.search.running import show_more
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.bookings.views.panels import render_panel
from travel.http import ClientRequest


@login_required
def more(request: ClientRequest, search_id: UUID) -> HttpResponse:
    search = get_object_or_404(request.user.searches, pk=search_id)
    passports = Wishes(request.user, Plan()).passports
    rest = [cards.offer_card(found, passports) for found in show_more(search)]
    return render(request, "bookings/more.html", {"cards": rest})


@login_required
@require_POST
def start(request: ClientRequest, offer_id: UUID) -> HttpResponse:
    listing = drafts.shown_to(request.user, offer_id)
    if listing is None:
        raise Http404
    booking = drafts.draft(listing)
    notices.replace_offer_card(listing, booking)
    return render_panel(request, booking)

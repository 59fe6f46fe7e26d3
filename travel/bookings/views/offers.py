from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from travel.bookings.cards import offer_card
from travel.bookings.search.running import show_more
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.http import ClientRequest


@login_required
def more(request: ClientRequest, search_id: UUID) -> HttpResponse:
    search = get_object_or_404(request.user.searches, pk=search_id)
    passports = Wishes(request.user, Plan()).passports
    cards = [offer_card(found, passports) for found in show_more(search)]
    return render(request, "bookings/more.html", {"cards": cards})

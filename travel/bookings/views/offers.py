"""The buttons on a search's cards."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST

from travel.bookings import cards, digests, drafts, notices
from travel.bookings.search.running import show_more
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes
from travel.bookings.views.panels import render_panel
from travel.http import ClientRequest
from travel.suppliers.registry import supplier_named


@login_required
def more(request: ClientRequest, search_id: UUID) -> HttpResponse:
    search = get_object_or_404(request.user.searches, pk=search_id)
    passports = Wishes(request.user, Plan.of(search.conversation)).passports
    unseen = {str(pk) for pk in search.listings.filter(shown=False).values_list("pk", flat=True)}
    rest = [cards.offer_card(found, passports) for found in show_more(search)]
    digests.add_to_last_reply(search.conversation, [c for c in rest if c["offer_id"] in unseen])
    return render(request, "bookings/more.html", {"cards": rest})


@login_required
@require_POST
def start(request: ClientRequest, offer_id: UUID) -> HttpResponse:
    listing = drafts.shown_to(request.user, offer_id)
    if listing is None:
        raise Http404
    again = "again" in request.POST
    if not again and (held := drafts.already_booked(request.user, listing.offer)):
        return render(request, "bookings/again.html", {"held": held, "listing": listing})
    booking = drafts.draft(listing, again=again)
    notices.replace_offer_card(listing, booking)
    return render_panel(request, booking)


@login_required
@cache_control(private=True, max_age=24 * 3600)
def photo(request: ClientRequest, offer_id: UUID) -> HttpResponse:
    """From our own origin, so that the supplier never learns who is looking."""
    listing = drafts.shown_to(request.user, offer_id)
    supplier = listing and supplier_named(listing.offer.supplier, listing.offer.kind)
    if not (listing and supplier and (picture := supplier.photo(listing.offer))):
        raise Http404
    return HttpResponse(picture.content, content_type=picture.media_type)

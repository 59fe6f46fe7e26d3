from typing import Any

from django.dispatch import receiver

from memory.signals import erased, forgotten
from travel.bookings.models import Booking, Listing, Search, Traveller


@receiver(erased)
def keep_only_bookings(client_id: int, **kwargs: Any) -> None:
    Search.objects.filter(client_id=client_id).delete()
    Traveller.objects.filter(client_id=client_id).delete()
    # A draft that the client never filled in is only an offer.
    Booking.objects.filter(client_id=client_id, email="").delete()


@receiver(forgotten)
def drop_nationality(client_id: int, **kwargs: Any) -> None:
    """It is the one fact that an offer repeats without being about it."""
    hotels = Listing.objects.filter(search__client=client_id, details__kind="hotel")
    listings = list(hotels.exclude(details__query__nationality=""))
    for listing in listings:
        listing.details["query"]["nationality"] = ""
    Listing.objects.bulk_update(listings, ["details"])

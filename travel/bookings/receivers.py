from collections.abc import Collection
from typing import Any

from django.dispatch import receiver

from memory.signals import checking_procedure, erased, forgotten
from travel.bookings import heartbeat
from travel.bookings.models import Booking, Listing, Search, Traveller
from travel.outbox.models import Item


@receiver(checking_procedure)
def check_follow_ups(name: str, text: str, **kwargs: Any) -> None:
    if name == heartbeat.NAME:
        heartbeat.check(text)


@receiver(erased)
def keep_only_bookings(client_id: int, **kwargs: Any) -> None:
    Search.objects.filter(client_id=client_id).delete()
    Traveller.objects.filter(client_id=client_id).delete()
    Item.objects.filter(client_id=client_id, kind="booking memory").delete()
    # A draft that the client never filled in is only an offer.
    Booking.objects.filter(client_id=client_id, email="").delete()
    Booking.objects.filter(client_id=client_id).update(budget={})


@receiver(forgotten)
def drop_nationality(
    client_id: int, keys: Collection[str] = ("citizenship",), **kwargs: Any
) -> None:
    """It is the one fact that an offer repeats without being about it."""
    if "citizenship" not in keys:
        return
    hotels = Listing.objects.filter(search__client=client_id, details__kind="hotel")
    listings = list(hotels.exclude(details__query__nationality=""))
    for listing in listings:
        listing.details["query"]["nationality"] = ""
    Listing.objects.bulk_update(listings, ["details"])


@receiver(forgotten)
def drop_offers(client_id: int, cards: Collection[dict[str, Any]] = (), **kwargs: Any) -> None:
    """Those whose cards have left the chat, and any search that then has nothing shown."""
    gone = Listing.objects.filter(pk__in=[card["offer_id"] for card in cards if "offer_id" in card])
    searches = Search.objects.filter(
        client=client_id, pk__in=[*gone.values_list("search", flat=True)]
    )
    gone.delete()
    searches.exclude(listings__in_reply=True).delete()


@receiver(forgotten)
def drop_budgets(client_id: int, keys: Collection[str] = (), **kwargs: Any) -> None:
    """A trip's own budget may be a copy of the one that was forgotten."""
    if "budget" in keys:
        for model in (Search, Booking):
            model.objects.filter(client=client_id, budget__has_key="max").update(budget={})

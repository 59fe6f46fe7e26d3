"""How much of a budget is left for one offer. A budget for a trip covers flights and hotel."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from memory.models import Conversation
from travel.bookings.models import Listing
from travel.bookings.search.trips import Budget, Plan, overlap
from travel.bookings.search.wishes import Wishes
from travel.reference import places
from travel.reference.money import Money, NoRate, Rates
from travel.suppliers.offers import FlightQuery, Offer
from travel.suppliers.registry import supplier_for


@dataclass(frozen=True)
class Allowance:
    budget: Budget
    fact_id: int | None
    set_aside: Money  # For the flights when choosing a hotel, and the other way round.
    rates: Rates

    def left_after(self, offer: Offer) -> Money:
        """Less than nothing when the offer is over budget. Raises `NoRate`."""
        price = self.rates.convert(offer.total, self.budget.currency)
        if offer.kind == "hotel" and self.budget.per == "night":
            return self.budget.limit * offer.query.nights - price
        return self.budget.limit - self.set_aside - price


def allowance_for(
    offer: Offer, client: User, conversation: Conversation, plan: Plan, wishes: Wishes
) -> Allowance | None:
    """The allowance for this offer and for all others from the same search."""
    wish = wishes.budget
    if wish is None or (offer.kind == "flight" and wish.value.per == "night"):
        return None
    budget, rates = wish.value, Rates()
    set_aside = budget.limit * 0

    def prices(offers: Iterable[Offer]) -> list[Money]:
        return [rates.convert(o.total, budget.currency) for o in offers if _goes_with(o, offer)]

    if budget.per == "trip":
        listings = Listing.objects.filter(search__conversation=conversation, fits=True)
        try:
            if booked := prices(booking.offer for booking in client.bookings.active()):
                set_aside = sum(booked, set_aside)
            else:
                seen = prices(listing.offer for listing in listings)
                set_aside = min(
                    seen or prices(_unsearched_fares(offer, plan, wishes)) or [set_aside]
                )
        except NoRate:
            pass  # Each offer's card says that it could not be compared.
    return Allowance(budget, wish.fact_id, set_aside, rates)


def _goes_with(other: Offer, offer: Offer) -> bool:
    """Whether it is the other half of the same trip."""
    spans = ((o.query.start, o.query.end) for o in (other, offer))
    same_place = set(other.query.place.airports) & set(offer.query.place.airports)
    return other.kind != offer.kind and bool(same_place) and overlap(*spans)


def _unsearched_fares(offer: Offer, plan: Plan, wishes: Wishes) -> Iterable[Offer]:
    """Flights that nobody has searched for yet, where looking costs nothing."""
    supplier, home = supplier_for("flight"), wishes.one("home_city")
    origin = plan.origin or (home and home.value)
    if offer.kind == "flight" or not origin or not (supplier and supplier.free_to_search):
        return []
    try:
        code = places.resolve(origin).iata
    except ValidationError:
        return []
    stay = offer.query
    return supplier.search(
        FlightQuery(
            origin=code,
            destination=stay.destination,
            start=stay.start,
            end=stay.end,
            party=stay.party,
        )
    )

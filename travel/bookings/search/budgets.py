"""How much of a budget is left for one offer. A budget for a trip covers all its legs."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from memory.models import Conversation
from travel.bookings.search import itinerary
from travel.bookings.search.legs import Leg
from travel.bookings.search.trips import Budget, Plan
from travel.bookings.search.wishes import Wishes
from travel.reference import places
from travel.reference.money import Money, NoRate, Rates
from travel.suppliers.offers import FlightQuery, Offer
from travel.suppliers.registry import supplier_for


@dataclass(frozen=True)
class Allowance:
    budget: Budget
    fact_id: int | None
    set_aside: Money  # The least that the trip's other legs can cost.
    rates: Rates

    def left_after(self, offer: Offer) -> Money:
        """Less than nothing when the offer is over budget. Raises `NoRate`."""
        limit = self.budget.limit
        if offer.kind == "hotel" and self.budget.per == "night":
            return limit * offer.query.nights - self.rates.convert(offer.total, limit.currency)
        return limit - self.set_aside - itinerary.cost(offer, limit.currency, self.rates)


def allowance_for(
    offer: Offer, client: User, conversation: Conversation, plan: Plan, wishes: Wishes
) -> Allowance | None:
    """The allowance for this offer and for all others from the same search."""
    wish = wishes.budget
    if wish is None or (offer.kind == "flight" and wish.value.per == "night"):
        return None
    budget, rates = wish.value, Rates()
    set_aside = budget.limit * 0
    if budget.per == "trip":
        try:
            for choices in _other_legs(offer, client, plan, wishes):
                set_aside += min(itinerary.cost(each, budget.currency, rates) for each in choices)
        except NoRate:
            pass  # Each offer's card says that it could not be compared.
    return Allowance(budget, wish.fact_id, set_aside, rates)


def _other_legs(offer: Offer, client: User, plan: Plan, wishes: Wishes) -> list[list[Offer]]:
    """For each, the offers from which it may yet be chosen."""
    leg = Leg.of(offer.query)
    legs = [
        [listing.offer for listing in item.alternatives()] or [item.offer]
        for item in itinerary.items(client, plan.with_leg(leg))
        if item.offer and not (item.leg.kind == leg.kind and item.leg.clashes_with(leg))
    ]
    has_flights = any(choices[0].kind == "flight" for choices in legs)
    if not has_flights and not plan.wishes.get("own_travel"):
        legs += filter(None, [_unsearched_fares(offer, plan, wishes)])
    return legs


def _unsearched_fares(offer: Offer, plan: Plan, wishes: Wishes) -> list[Offer]:
    """Flights that nobody has searched for yet, where looking costs nothing."""
    supplier = supplier_for("flight")
    if offer.kind == "flight" or not wishes.origin or not (supplier and supplier.free_to_search):
        return []
    try:
        code = places.resolve(wishes.origin).iata
    except ValidationError:
        return []
    stay = offer.query
    return supplier.search(
        FlightQuery(
            origin=code,
            destination=stay.destination,
            start=stay.start,
            end=stay.end,
            party=plan.party,
        )
    )

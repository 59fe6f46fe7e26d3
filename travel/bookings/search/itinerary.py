"""What a trip comes to: an offer for each leg, and one total for them all."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.contrib.auth.models import User

from travel.bookings.models import Booking, Listing
from travel.bookings.search.judging import judge
from travel.bookings.search.legs import Leg, added, joins
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wish, Wishes
from travel.reference.money import Money, Rates
from travel.suppliers.offers import Offer, place_of


@dataclass(frozen=True)
class Item:
    leg: Leg
    listing: Listing | None = None
    booking: Booking | None = None

    @property
    def offer(self) -> Offer | None:
        """None while the leg is still open."""
        source = self.booking or self.listing
        return source.offer if source else None

    def alternatives(self) -> list[Listing]:
        """The offers from the same search that fitted, best first. None once it is settled."""
        if self.booking or self.leg.picked_by or self.listing is None:
            return []
        return list(self.listing.search.listings.filter(fits=True))


def items(client: User, plan: Plan, wishes: Wishes | None = None) -> list[Item]:
    """A booking takes the place of what was planned, and an outdated offer leaves its leg open."""
    bookings = {Leg.of(booking.offer.query): booking for booking in client.bookings.active()}
    booked = {leg: each for leg, each in bookings.items() if _belongs(leg, plan.legs)}
    wishes = wishes or Wishes(client, plan)
    ids = [leg.offer_id for leg in plan.legs if leg.offer_id]
    listings = {
        str(listing.pk): listing
        for listing in Listing.objects.filter(search__client=client, pk__in=ids)
        if _still_holds(listing, plan, wishes)
    }
    planned = [
        Item(leg, listings.get(leg.offer_id or ""))
        for leg in plan.legs
        if not any(leg.kind == other.kind and leg.clashes_with(other) for other in booked)
    ]
    found = planned + [Item(leg, booking=booking) for leg, booking in booked.items()]
    return sorted(found, key=lambda item: (item.leg.start, item.leg.kind))


def _belongs(booked: Leg, legs: list[Leg]) -> bool:
    """It is part of this trip, and not of another one at about the same time."""
    if not joins(legs, booked.span):
        return False
    rivals = (leg for leg in legs if leg not in added(legs, booked))
    return all(leg.is_at(place_of(booked.place)) for leg in rivals)


def _still_holds(listing: Listing, plan: Plan, wishes: Wishes) -> bool:
    """Of several stays or flights, each may have been found under wishes of its own."""
    offer = listing.offer
    if offer.query.party.rooms != (plan.guests if offer.kind == "hotel" else plan.party).rooms:
        return False
    alike = [leg for leg in plan.legs if leg.kind == offer.kind]
    return len(alike) > 1 or bool(alike[0].picked_by) or judge(offer, wishes, None).fits


def cost(offer: Offer, currency: str, rates: Rates) -> Money:
    """The price, with the taxes and fees that are paid on the spot. Raises `NoRate`."""
    fees = (rates.convert(fee, currency) for _name, fee in offer.fees_on_top)
    return sum(fees, rates.convert(offer.total, currency))


@dataclass(frozen=True)
class Total:
    """Its sums raise `NoRate` if the currencies cannot be brought together."""

    items: list[Item]
    budget: Wish | None
    rates: Rates

    @cached_property
    def offers(self) -> list[Offer]:
        return [offer for item in self.items if (offer := item.offer)]

    @property
    def price(self) -> Money:
        return self._in(self.offers[0].total.currency)

    @property
    def left(self) -> Money | None:
        """Of a budget for the whole trip. Less than nothing when the trip is over it."""
        if self.budget is None or self.budget.value.per != "trip":
            return None
        limit: Money = self.budget.value.limit
        return limit - self._in(limit.currency)

    def within_budget(self, searches: set[str]) -> "Total":
        """The best offers of these searches that keep the whole within the budget, if any do."""
        choices = [
            (n, listing)
            for n, item in enumerate(self.items)
            if item.listing and str(item.listing.search_id) in searches
            for listing in item.alternatives()
            if not (listing.offer.kind == "hotel" and listing.offer.warnings)
        ]
        total = self
        while (left := total.left) is not None and left.amount < 0:
            swaps = [total._with(n, listing) for n, listing in choices]
            cheaper = [swap for swap in swaps if swap._short < total._short]
            if not cheaper:
                return self
            total = min(cheaper, key=lambda swap: (swap._short, swap._ranks))
        return total

    def too_dear(self) -> list[Listing]:
        """The offers that would take this total over the budget, in place of their leg's."""
        swaps = ((n, each) for n, item in enumerate(self.items) for each in item.alternatives())
        return [each for n, each in swaps if self._with(n, each)._short]

    def _with(self, n: int, listing: Listing) -> "Total":
        item = Item(self.items[n].leg.but(offer_id=str(listing.pk)), listing)
        return replace(self, items=[*self.items[:n], item, *self.items[n + 1 :]])

    @cached_property
    def _short(self) -> float:
        return max(0, -float(self.left.amount)) if self.left else 0

    @property
    def _ranks(self) -> int:
        return sum(item.listing.rank for item in self.items if item.listing)

    def _in(self, currency: str) -> Money:
        costs = (cost(offer, currency, self.rates) for offer in self.offers)
        return sum(costs, Money.of(0, currency))


def total(client: User, plan: Plan, wishes: Wishes | None = None) -> Total:
    wishes = wishes or Wishes(client, plan)
    return Total(items(client, plan, wishes), wishes.budget, Rates())

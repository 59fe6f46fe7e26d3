"""The half of a demo supplier that takes orders."""

import random
from abc import abstractmethod
from datetime import date
from typing import Any

from django.core.cache import cache
from django.utils import timezone

from travel.reference.money import Money
from travel.suppliers.base import (
    ChangeQuote,
    Gone,
    O,
    Order,
    Purchase,
    RefundQuote,
    Refused,
    Supplier,
    refund_by_terms,
)
from travel.suppliers.offers import Penalty

KEPT_SECONDS = 24 * 3600


class DemoSupplier(Supplier[O]):
    """Each answer follows from its arguments, so losing the record in the cache does no harm."""

    name = "demo"
    repeatable = frozenset({"book", "change", "cancel"})
    live = False

    @abstractmethod
    def product(self, offer: O) -> object:
        """What stays the same when an order moves to other dates."""

    def on_sale(self, query: Any) -> list[O]:
        """All that an order could move to, which may be more than a search shows."""
        return self.search(query)

    def reprice(self, offer: O) -> O:
        if current := self.search_again(offer):
            return current
        raise Gone("It is no longer on sale.")

    def book(self, offer: O, purchase: Purchase) -> Order[O]:
        letters = random.Random(purchase.key).choices("ABCDEFGHJKLMNPQRSTUVWXYZ23456789", k=6)
        order = Order[Any](id=purchase.key, reference=f"DEMO-{''.join(letters)}", offer=offer)
        cache.set(f"demo:{purchase.key}", order.stored(), KEPT_SECONDS)
        return order

    def find_booking(self, offer: O, purchase: Purchase) -> Order[O] | None:
        stored = cache.get(f"demo:{purchase.key}")
        return Order[Any](**stored | {"offer": offer}) if stored else None

    def quote_change(self, order: Order[O], start: date, end: date | None) -> ChangeQuote[O]:
        old = order.offer
        found = self.on_sale(old.query.but(start=start, end=end))
        new = next((offer for offer in found if self.product(offer) == self.product(old)), None)
        if new is None:
            raise Gone("It is not on sale for those dates.")
        return self.changed_to(order, new)

    def changed_to(self, order: Order[O], new: O) -> ChangeQuote[O]:
        fee = self.change_fee(order)
        fees = fee + Money.of(order.offer.private.get("change_fees", 0), fee.currency)
        return ChangeQuote(offer=_with_fees(new, fees), fee=fee)

    def change_fee(self, order: Order[O]) -> Money:
        penalty = order.offer.change.penalty_at(timezone.now())
        return penalty.fee if penalty else order.offer.total * 0

    def change(self, order: Order[O], quote: ChangeQuote[O], purchase: Purchase) -> Order[O]:
        changed = order.but(offer=quote.offer)
        cache.set(f"demo:{purchase.key}", changed.stored(), KEPT_SECONDS)
        return changed

    def find_change(
        self, order: Order[O], quote: ChangeQuote[O], purchase: Purchase
    ) -> Order[O] | None:
        return self.find_booking(quote.offer, purchase)

    def quote_refund(self, order: Order[O]) -> RefundQuote:
        if self.find_cancellation(order, RefundQuote(refund=order.offer.total)) is not None:
            raise Refused("It is already cancelled.")
        return RefundQuote(refund=refund_by_terms(order.offer, timezone.now()))

    def cancel(self, order: Order[O], quote: RefundQuote) -> Money:
        cache.add(f"demo:{order.id}:refund", quote.refund, KEPT_SECONDS)
        return quote.refund

    def find_cancellation(self, order: Order[O], quote: RefundQuote) -> Money | None:
        return cache.get(f"demo:{order.id}:refund")


def _with_fees(offer: O, fees: Money) -> O:
    """Change fees join the total, and no later refund returns them."""
    if not fees:
        return offer
    refund = offer.refund
    if refund.penalties is not None:
        steps: list[Penalty] = [step.but(fee=step.fee + fees) for step in refund.penalties]
        if not steps or steps[0].after:
            steps.insert(0, Penalty(fee=fees))
        refund = refund.but(penalties=tuple(steps))
    private = {"change_fees": str(fees.amount)}
    return offer.but(total=offer.total + fees, refund=refund, private=private)

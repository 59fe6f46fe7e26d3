from datetime import date
from decimal import Decimal
from itertools import islice
from typing import Any

from travel.reference.money import Money
from travel.suppliers.base import (
    ChangeQuote,
    Gone,
    Order,
    Purchase,
    RefundQuote,
    Refused,
    Supplier,
    Uncertain,
)
from travel.suppliers.duffel import shapes
from travel.suppliers.duffel.client import Client
from travel.suppliers.http import reads_replies
from travel.suppliers.offers import FlightOffer, FlightQuery

FlightOrder = Order[FlightOffer]
FlightChange = ChangeQuote[FlightOffer]

PAGE = 50
MOST_OFFERS = 150
CASH = {"balance", "card", "arc_bsp_cash"}


class Duffel(Supplier[FlightOffer]):
    name = "duffel"
    # Duffel has no idempotency key. A cancellation has an id, which can be confirmed only once.
    repeatable = frozenset({"cancel"})

    def __init__(self, url: str, token: str) -> None:
        self.client = Client(url, token)
        self.live = not token.startswith("duffel_test_")

    @reads_replies
    def ping(self) -> None:
        self.client.get("/air/orders", limit=1)

    @reads_replies
    def search(self, query: FlightQuery) -> list[FlightOffer]:
        wanted = {
            "slices": [_slice(start.iata, end.iata, day) for start, end, day in query.legs],
            "passengers": [{"type": "adult"}] * query.party.adults
            + [{"age": age} for age in query.party.children_ages],
            "cabin_class": query.cabin,
        }
        request = self.client.ask(
            "/air/offer_requests", wanted, return_offers="false", supplier_timeout=20000
        )
        offers = self.client.pages(
            "/air/offers", offer_request_id=request["id"], sort="total_amount", limit=PAGE
        )
        return [
            shapes.offer(raw, query, sample=not self.live) for raw in islice(offers, MOST_OFFERS)
        ]

    @reads_replies
    def reprice(self, offer: FlightOffer) -> FlightOffer:
        raw = self.client.get(f"/air/offers/{offer.ref}")
        return shapes.offer(raw, offer.query, sample=not self.live)

    @reads_replies
    def book(self, offer: FlightOffer, purchase: Purchase) -> FlightOrder:
        wanted = {
            "type": "instant",
            "selected_offers": [offer.ref],
            "passengers": shapes.passengers(offer, purchase),
            "payments": [shapes.payment(offer.total)],
            "metadata": {"key": purchase.key},
        }
        return _order(self.client.commit("/air/orders", wanted), offer)

    @reads_replies
    def find_booking(self, offer: FlightOffer, purchase: Purchase) -> FlightOrder | None:
        for raw in self.client.pages("/air/orders", offer_id=offer.ref):
            key = (raw.get("metadata") or {}).get("key")
            if key == purchase.key or (key is None and raw.get("offer_id") == offer.ref):
                return _order(raw, offer)
        return None

    @reads_replies
    def quote_change(self, order: FlightOrder, start: date, end: date | None) -> FlightChange:
        old, query = order.offer, order.offer.query.but(start=start, end=end)
        slices = self._order_that_allows("change", order)["slices"]
        moved = [n for n, leg in enumerate(query.legs) if leg != old.query.legs[n]]
        added = [
            _slice(origin.iata, destination.iata, day) | {"cabin_class": query.cabin}
            for origin, destination, day in (query.legs[n] for n in moved)
        ]
        wanted = {"remove": [{"slice_id": slices[n]["id"]} for n in moved], "add": added}
        request = self.client.ask(
            "/air/order_change_requests", {"order_id": order.id, "slices": wanted}
        )
        if not request["order_change_offers"]:
            raise Gone("No flights on those dates.")
        best = min(request["order_change_offers"], key=lambda o: Decimal(o["change_total_amount"]))
        change = self.client.ask("/air/order_changes", {"selected_order_change_offer": best["id"]})

        due = Money.of(change["change_total_amount"], change["change_total_currency"])
        if due.currency != old.total.currency:
            raise Refused(f"The change is priced in {due.currency}.")
        if due.amount < 0 and change.get("refund_to") not in CASH:
            raise Refused(f"The difference would come back as {change.get('refund_to')}.")
        new = dict(zip(moved, map(shapes.journey, best["slices"]["add"]), strict=True))
        journeys = tuple(new.get(n, journey) for n, journey in enumerate(old.journeys))
        offer = old.but(query=query, journeys=journeys, total=old.total + due)
        if conditions := best.get("conditions"):
            offer = offer.but(
                refund=shapes.terms(conditions.get("refund_before_departure")),
                change=shapes.terms(conditions.get("change_before_departure")),
            )
        fee = change.get("penalty_total_amount") or change.get("penalty_amount") or 0
        currency = change.get("penalty_total_currency") or change.get("penalty_currency")
        return ChangeQuote(
            ref=change["id"],
            offer=offer,
            fee=Money.of(fee, currency or due.currency),
            expires_at=change.get("expires_at"),
        )

    @reads_replies
    def change(self, order: FlightOrder, quote: FlightChange, purchase: Purchase) -> FlightOrder:
        due = quote.offer.total - order.offer.total
        paid = {"payment": shapes.payment(due)} if due.amount > 0 else {}
        change = self.client.commit(f"/air/order_changes/{quote.ref}/actions/confirm", paid)
        if not change["confirmed_at"]:
            raise Uncertain("Duffel has not confirmed the change.")
        return order.but(offer=quote.offer)

    @reads_replies
    def find_change(
        self, order: FlightOrder, quote: FlightChange, purchase: Purchase
    ) -> FlightOrder | None:
        change = self.client.get(f"/air/order_changes/{quote.ref}")
        return order.but(offer=quote.offer) if change.get("confirmed_at") else None

    @reads_replies
    def quote_refund(self, order: FlightOrder) -> RefundQuote:
        self._order_that_allows("cancel", order)
        quote = self.client.ask("/air/order_cancellations", {"order_id": order.id})
        refund = _cash(quote, order)
        if refund is None:
            raise Refused(
                f"Duffel would return {quote.get('refund_amount')} {quote.get('refund_currency')}"
                f" as {quote.get('refund_to')}, which is not cash in the price's currency."
            )
        return RefundQuote(ref=quote["id"], refund=refund, expires_at=quote.get("expires_at"))

    @reads_replies
    def cancel(self, order: FlightOrder, quote: RefundQuote) -> Money:
        done = self.client.commit(f"/air/order_cancellations/{quote.ref}/actions/confirm")
        if not done["confirmed_at"]:
            raise Uncertain("Duffel has not confirmed the cancellation.")
        return _cash(done, order) or quote.refund * 0

    @reads_replies
    def find_cancellation(self, order: FlightOrder, quote: RefundQuote) -> Money | None:
        found = self.client.get(f"/air/order_cancellations/{quote.ref}")
        return (_cash(found, order) or quote.refund * 0) if found.get("confirmed_at") else None

    def _order_that_allows(self, action: str, order: FlightOrder) -> dict[str, Any]:
        raw = self.client.get(f"/air/orders/{order.id}")
        if raw.get("cancelled_at"):
            raise Refused("Duffel shows the order as already cancelled.")
        if action not in raw["available_actions"]:
            raise Refused(f"Duffel cannot {action} this order through its API.")
        return raw


def _slice(origin: str, destination: str, day: date) -> dict[str, str]:
    return {"origin": origin, "destination": destination, "departure_date": day.isoformat()}


def _order(raw: dict[str, Any], offer: FlightOffer) -> FlightOrder:
    order = FlightOrder(
        id=raw["id"], reference=raw.get("booking_reference") or raw["id"], offer=offer
    )
    return order.charged(Money.of(raw["total_amount"], raw["total_currency"]))


def _cash(cancellation: dict[str, Any], order: FlightOrder) -> Money | None:
    amount, currency = cancellation.get("refund_amount"), order.offer.total.currency
    if amount is None:
        return None
    is_cash = cancellation["refund_to"] in CASH and cancellation["refund_currency"] == currency
    return Money.of(amount, currency) if is_cash or not Decimal(amount) else None

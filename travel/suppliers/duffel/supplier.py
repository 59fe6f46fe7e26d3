import logging
from datetime import date, time
from decimal import Decimal
from itertools import islice

from travel.reference.money import Money
from travel.suppliers.base import (
    ChangeQuote,
    Order,
    Purchase,
    RefundQuote,
    Refused,
    Supplier,
    SupplierError,
    Uncertain,
)
from travel.suppliers.duffel import changes, shapes
from travel.suppliers.duffel.client import Client
from travel.suppliers.http import reads_replies
from travel.suppliers.offers import Filters, FlightOffer, FlightQuery
from travel.suppliers.replies import UNREADABLE, Json, objects, readable_offers

logger = logging.getLogger(__name__)

FlightOrder = Order[FlightOffer]
FlightChange = ChangeQuote[FlightOffer]

PAGE = 50
MOST_OFFERS = 150
# We pay from the balance, so that is the original form of payment.
CASH = {"balance", "card", "arc_bsp_cash", "original_form_of_payment"}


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

    def search(self, query: FlightQuery) -> list[FlightOffer]:
        return self.search_for(query, Filters())

    @reads_replies
    def search_for(self, query: FlightQuery, filters: Filters) -> list[FlightOffer]:
        wanted: Json = {
            "slices": [
                _slice(start.iata, end.iata, day) | _departure_time(hours)
                for (start, end, day), hours in zip(query.legs, filters.leaving, strict=False)
            ],
            "passengers": [{"type": "adult"}] * query.party.adults
            + [{"age": age} for age in query.party.children_ages],
            "cabin_class": query.cabin,
        }
        if filters.features.get("direct"):
            wanted["max_connections"] = 0
        request = self.client.ask(
            "/air/offer_requests", wanted, return_offers="false", supplier_timeout=20000
        )
        offers = self.client.pages(
            "/air/offers", offer_request_id=request["id"], sort="total_amount", limit=PAGE
        )
        return readable_offers(
            islice(offers, MOST_OFFERS), lambda raw: shapes.offer(raw, query, sample=not self.live)
        )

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
            "payments": [shapes.payment(offer.total, offer.private.get("to_pay"))],
            "metadata": {"key": purchase.key},
        }
        return _order(self.client.commit("/air/orders", wanted), offer)

    @reads_replies
    def find_booking(self, offer: FlightOffer, purchase: Purchase) -> FlightOrder | None:
        for raw in objects([*self.client.pages("/air/orders", offer_id=offer.ref)]):
            key = (raw.get("metadata") or {}).get("key")
            if key == purchase.key or (key is None and raw.get("offer_id") == offer.ref):
                return _order(raw, offer)
        return None

    def quote_change(self, order: FlightOrder, start: date, end: date | None) -> FlightChange:
        options = self.change_options(order, start, end)
        return self.quote_option(order, min(options, key=lambda option: option.total.amount))

    @reads_replies
    def change_options(
        self, order: FlightOrder, start: date, end: date | None
    ) -> list[FlightOffer]:
        old, query = order.offer, order.offer.query.but(start=start, end=end)
        slices = shapes.in_order(self._order_that_allows("change", order)["slices"])
        legs = range(len(query.legs))
        moved = [n for n in legs if query.legs[n] != old.query.legs[n]] or list(legs)
        added = [
            _slice(origin.iata, destination.iata, day)
            | {"cabin_class": shapes.cabin([slices[n]], old.cabin)}
            for n, (origin, destination, day) in enumerate(query.legs)
            if n in moved
        ]
        wanted = {"remove": [{"slice_id": slices[n]["id"]} for n in moved], "add": added}
        request = self.client.ask(
            "/air/order_change_requests", {"order_id": order.id, "slices": wanted}
        )
        offered = request.get("order_change_offers") or []
        return changes.options(old.but(query=query), slices, moved, offered)

    @reads_replies
    def quote_option(self, order: FlightOrder, option: FlightOffer) -> FlightChange:
        selected = {"selected_order_change_offer": option.private["change_offer"]}
        change = self.client.ask("/air/order_changes", selected)
        due = changes.due(change, order.offer)
        if due.amount < 0 and change.get("refund_to") not in CASH:
            raise Refused(f"The difference would come back as {change.get('refund_to')}.")
        private = order.offer.private | {"change_to_pay": str(change["change_total_amount"])}
        offer = option.but(total=order.offer.total + due, private=private)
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
        payment = shapes.payment(due, quote.offer.private.get("change_to_pay"))
        paid = {"payment": payment} if Decimal(payment["amount"]) > 0 else {}
        change = self.client.commit(f"/air/order_changes/{quote.ref}/actions/confirm", paid)
        if not change["confirmed_at"]:
            raise Uncertain("Duffel has not confirmed the change.")
        return self._as_changed(order.but(offer=quote.offer))

    @reads_replies
    def find_change(
        self, order: FlightOrder, quote: FlightChange, purchase: Purchase
    ) -> FlightOrder | None:
        change = self.client.get(f"/air/order_changes/{quote.ref}")
        done = change.get("confirmed_at")
        return self._as_changed(order.but(offer=quote.offer)) if done else None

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
        if not found.get("confirmed_at"):  # It may have been cancelled under another quote.
            found = self.client.get(f"/air/orders/{order.id}").get("cancellation") or {}
        return (_cash(found, order) or quote.refund * 0) if found.get("confirmed_at") else None

    def _as_changed(self, order: FlightOrder) -> FlightOrder:
        """A change offer need not state its cabin. The order does, once it has changed."""
        quoted = order.offer.cabin
        try:
            cabin = shapes.cabin(self.client.get(f"/air/orders/{order.id}")["slices"], quoted)
        except (SupplierError, *UNREADABLE) as error:
            logger.warning("Could not read order %s: %s", order.id, error)
            return order
        if cabin == quoted:
            return order
        bought = order.but(offer=order.offer.but(cabin=cabin))
        return bought.warned(f"The change was quoted in {quoted}, and the order is in {cabin}.")

    def _order_that_allows(self, action: str, order: FlightOrder) -> Json:
        raw = self.client.get(f"/air/orders/{order.id}")
        if raw.get("cancelled_at"):
            raise Refused("Duffel shows the order as already cancelled.")
        if action not in (raw.get("available_actions") or []):
            raise Refused(f"Duffel cannot {action} this order through its API.")
        return raw


def _slice(origin: str, destination: str, day: date) -> dict[str, str]:
    return {"origin": origin, "destination": destination, "departure_date": day.isoformat()}


def _departure_time(hours: tuple[time, time] | None) -> Json:
    if hours is None or hours[0] > hours[1]:  # Duffel's span cannot cross midnight.
        return {}
    return {"departure_time": {"from": f"{hours[0]:%H:%M}", "to": f"{hours[1]:%H:%M}"}}


def _order(raw: Json, offer: FlightOffer) -> FlightOrder:
    order = FlightOrder(
        id=raw["id"], reference=raw.get("booking_reference") or raw["id"], offer=offer
    )
    if raw.get("cancelled_at"):
        order = order.warned("Duffel shows the order as cancelled since.")
    return order.charged(Money.of(raw["total_amount"], raw["total_currency"]))


def _cash(cancellation: Json, order: FlightOrder) -> Money | None:
    amount, currency = cancellation.get("refund_amount"), order.offer.total.currency
    if amount is None:
        return None
    is_cash = cancellation["refund_to"] in CASH and cancellation["refund_currency"] == currency
    return Money.of(amount, currency) if is_cash or not Decimal(amount) else None

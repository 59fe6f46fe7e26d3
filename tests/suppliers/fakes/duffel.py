"""Duffel, as its documentation describes it. It has no guard against a second order."""

import re
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import count

from tests.suppliers.fakes.server import FakeSupplier, Reply
from travel.suppliers.offers import place_of

AIRLINE = {"id": "arl_1", "iata_code": "ZZ", "name": "Duffel Airways"}
NAME = re.compile(r"(?!.*[ÆæĲĳŒœÞð])[A-Za-zÀ-ÖØ-öø-ſ '-]{1,20}")


def error(status, code, kind="invalid_state_error", **headers):
    errors = [{"type": kind, "code": code, "title": code, "message": code}]
    return Reply(status, {"errors": errors, "meta": {"request_id": "r", "status": status}}, headers)


def condition(fee):
    return {"allowed": True, "penalty_amount": fee, "penalty_currency": fee and "EUR"}


class FakeDuffel(FakeSupplier):
    routes = {
        "POST /air/offer_requests": "search",
        "GET /air/offers": "list_offers",
        "GET /air/offers/{id}": "reprice",
        "POST /air/orders": "book",
        "GET /air/orders": "list_orders",
        "GET /air/orders/{id}": "read_order",
        "POST /air/order_cancellations": "quote_refund",
        "POST /air/order_cancellations/{id}/actions/confirm": "cancel",
        "GET /air/order_cancellations/{id}": "read_cancellation",
        "POST /air/order_change_requests": "search_changes",
        "POST /air/order_changes": "quote_change",
        "POST /air/order_changes/{id}/actions/confirm": "change",
        "GET /air/order_changes/{id}": "read_change",
    }

    def __init__(self):
        super().__init__()
        self.price, self.offer_count = Decimal("300.00"), 3
        self.refund, self.refund_to = condition("50.00"), "balance"
        self.clock = ("17:00:00", "22:00:00")
        self.needs_passport, self.documents = False, ["passport"]
        self.currency = "EUR"
        # A change is offered in these cabins at one price, whichever cabin was asked for.
        self.change_cabins = ["economy", "premium_economy", "business", "first"]
        self.change_bags, self.fare_rise = 1, Decimal(20)
        self.changes_list_passengers = True
        self.searches, self.offers, self.orders, self.quotes = {}, {}, {}, {}
        self.refunds = []
        self._numbers, self._added = count(1), {}

    def turn_away(self, request):
        if not request.headers.get("Authorization", "").startswith("Bearer duffel_"):
            return error(401, "access_token_not_found", "authentication_error")
        if request.headers.get("Duffel-Version") != "v2":
            return error(400, "missing_version_header", "invalid_request_error")
        return None

    def search(self, request):
        asked, search_id = request.body["data"], self._id("orq")
        if any(("type" in person) == ("age" in person) for person in asked["passengers"]):
            return error(422, "validation_required", "validation_error")
        people = [person | {"id": self._id("pas")} for person in asked["passengers"]]
        self.searches[search_id] = ids = [self._id("off") for _ in range(self.offer_count)]
        for rank, offer_id in enumerate(ids):
            self.offers[offer_id] = {
                "id": offer_id,
                "expires_at": _in_half_an_hour(),
                "total_amount": str(self.price + 40 * rank),
                "total_currency": self.currency,
                "owner": AIRLINE,
                "passengers": people,
                "passenger_identity_documents_required": self.needs_passport,
                "supported_passenger_identity_document_types": self.documents,
                "slices": [
                    self._slice(leg, people, asked["cabin_class"], rank) for leg in asked["slices"]
                ],
                "conditions": {
                    "refund_before_departure": self.refund,
                    "change_before_departure": condition("30.00"),
                },
            }
        return Reply(201, {"data": {"id": search_id, "passengers": people}})

    def list_offers(self, request):
        ids = self.searches[request.query["offer_request_id"]]
        start, limit = int(request.query.get("after", 0)), int(request.query["limit"])
        after = str(start + limit) if start + limit < len(ids) else None
        page = [self.offers[offer_id] for offer_id in ids[start : start + limit]]
        return Reply(200, {"data": page, "meta": {"limit": limit, "after": after}})

    def reprice(self, request, offer_id):
        if offer_id not in self.offers:
            return error(422, "offer_no_longer_available", "airline_error")
        return Reply(200, {"data": self.offers[offer_id]})

    def book(self, request):
        asked = request.body["data"]
        offer = self.offers[asked["selected_offers"][0]]
        if asked["payments"][0]["amount"] != offer["total_amount"]:
            return error(422, "payment_amount_does_not_match_order_amount")
        places = {person["id"] for person in offer["passengers"]}
        if {p["id"] for p in asked["passengers"]} != places or not all(
            re.fullmatch(r"\+\d+", p["phone_number"])
            and p["gender"] in ("m", "f")
            and NAME.fullmatch(p["given_name"])
            and NAME.fullmatch(p["family_name"])
            and (self.documents or "identity_documents" not in p)
            for p in asked["passengers"]
        ):
            return error(422, "validation_format", "validation_error")
        order = {
            key: offer[key] for key in ("total_amount", "total_currency", "slices", "conditions")
        }
        order |= {
            "id": self._id("ord"),
            "offer_id": offer["id"],
            "booking_reference": f"PNR{len(self.orders):03}",
            "passengers": asked["passengers"],
            "metadata": asked["metadata"],
            "available_actions": ["cancel", "change"],
            "cancelled_at": None,
            "cancellation": None,
        }
        self.orders[order["id"]] = order
        return Reply(201, {"data": order})

    def list_orders(self, request):
        wanted = request.query.get("offer_id")
        found = [order for order in self.orders.values() if wanted in (None, order["offer_id"])]
        return Reply(200, {"data": found, "meta": {"limit": 50, "after": None}})

    def read_order(self, request, order_id):
        return Reply(200, {"data": self.orders[order_id]})

    def quote_refund(self, request):
        order = self.orders[request.body["data"]["order_id"]]
        fee = Decimal(self.refund["penalty_amount"]) if self.refund else None
        refund = fee and str(Decimal(order["total_amount"]) - fee)
        return self._quote(
            "ore",
            order_id=order["id"],
            refund_amount=refund,
            refund_currency=refund and self.currency,
            refund_to=self.refund_to,
        )

    def cancel(self, request, quote_id):
        quote = self.quotes[quote_id]
        order = self.orders[quote["order_id"]]
        if order["cancelled_at"]:
            return error(422, "already_cancelled")
        quotes = [q for q in self.quotes.values() if "refund_amount" in q]
        if quote is not [q for q in quotes if q["order_id"] == order["id"]][-1]:
            return error(422, "order_cancellation_stale")
        order["cancellation"] = quote
        order["cancelled_at"] = quote["confirmed_at"] = datetime.now(UTC).isoformat()
        self.refunds.append(Decimal(quote["refund_amount"]))
        return Reply(200, {"data": quote})

    def search_changes(self, request):
        asked = request.body["data"]
        order = self.orders[asked["order_id"]]
        offers = [self._change_offer(order, asked["slices"], c) for c in self.change_cabins]
        return Reply(201, {"data": {"id": self._id("ocr"), "order_change_offers": offers}})

    def _change_offer(self, order, asked, cabin):
        removed, due = {way["slice_id"] for way in asked["remove"]}, 30 + self.fare_rise
        people = order["passengers"]
        added = [self._slice(leg, people, cabin, checked=self.change_bags) for leg in asked["add"]]
        self._added |= {way["id"]: deepcopy(way) for way in added}
        for way in [] if self.changes_list_passengers else added:
            del way["segments"][0]["passengers"]
        offer = {
            "id": self._id("oco"),
            "change_total_amount": str(due),
            "change_total_currency": self.currency,
            "new_total_amount": str(Decimal(order["total_amount"]) + self.fare_rise),
            "penalty_total_amount": "30.00",
            "penalty_total_currency": self.currency,
            "refund_to": "original_form_of_payment" if due < 0 else None,
            "slices": {"remove": [w for w in order["slices"] if w["id"] in removed], "add": added},
        }
        self.offers[offer["id"]] = offer | {"order_id": order["id"]}
        return offer

    def quote_change(self, request):
        return self._quote(
            "oce", **self.offers[request.body["data"]["selected_order_change_offer"]]
        )

    def change(self, request, quote_id):
        quote = self.quotes[quote_id]
        due = Decimal(quote["change_total_amount"])
        if Decimal(request.body["data"].get("payment", {}).get("amount", 0)) != max(due, 0):
            return error(422, "payment_amount_does_not_match_order_amount")
        order, ways = self.orders[quote["order_id"]], quote["slices"]
        kept = [way for way in order["slices"] if way not in ways["remove"]]
        order["slices"] = kept + [self._added[way["id"]] for way in ways["add"]]
        order["total_amount"] = str(Decimal(order["total_amount"]) + due)
        quote["confirmed_at"] = datetime.now(UTC).isoformat()
        return Reply(200, {"data": quote})

    def read_change(self, request, quote_id):
        return Reply(200, {"data": self.quotes[quote_id]})

    read_cancellation = read_change

    def _quote(self, prefix, **fields):
        quote = fields | {"id": self._id(prefix), "expires_at": _in_half_an_hour()}
        self.quotes[quote["id"]] = quote
        quote["confirmed_at"] = None
        return Reply(201, {"data": quote})

    def _slice(self, leg, people, cabin, rank=0, checked=1):
        bags = [{"type": "checked", "quantity": checked}, {"type": "carry_on", "quantity": 1}]
        segment = {
            "id": self._id("seg"),
            "origin": _airport(leg["origin"]),
            "destination": _airport(leg["destination"]),
            "departing_at": f"{leg['departure_date']}T{self.clock[0]}",
            "arriving_at": f"{leg['departure_date']}T{self.clock[1]}",
            "marketing_carrier": AIRLINE,
            "marketing_carrier_flight_number": str(100 + rank),
            "operating_carrier": AIRLINE,
            "stops": [],
            "passengers": [
                {"passenger_id": p["id"], "cabin_class": cabin, "baggages": bags} for p in people
            ],
        }
        return {"id": self._id("sli"), "fare_brand_name": "Basic", "segments": [segment]}

    def _id(self, prefix):
        return f"{prefix}_{next(self._numbers):05}"


def _airport(code):
    place = place_of(code)
    return {"type": "airport", "iata_code": place.airports[0], "time_zone": place.time_zone}


def _in_half_an_hour():
    return (datetime.now(UTC) + timedelta(minutes=30)).isoformat()

"""LiteAPI, as its documentation describes it. Only a `clientReference` prevents a duplicate."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from itertools import count

from tests.suppliers.fakes.server import FakeSupplier, Reply


def error(status, code, description=""):
    details = {"description": description} if description else {}
    return Reply(status, {"error": {"code": code, "message": f"error {code}"} | details})


def euros(amount):
    return {"amount": amount, "currency": "EUR"}


class FakeLiteApi(FakeSupplier):
    routes = {
        "POST /hotels/rates": "search",
        "GET /data/hotel": "describe",
        "GET /data/facilities": "list_facilities",
        "GET /photos/{id}": "photo",
        "GET /data/reviews": "list_reviews",
        "POST /rates/prebook": "reprice",
        "POST /rates/book": "book",
        "GET /bookings": "list_orders",
        "GET /bookings/{id}": "read_order",
        "PUT /bookings/{id}": "cancel",
        "POST /bookings/{id}/alternative-prebooks": "quote_change",
        "POST /rates/rebook": "change",
    }

    def __init__(self):
        super().__init__()
        self.nightly, self.board, self.tag = 100.1, ("BB", "Bed and Breakfast"), "RFN"
        # None is a hotel with no rooms, which takes a place in the pages all the same.
        self.hotels = [
            {"id": "lp1", "name": "Casa Fake", "address": "1 Test Street", "rating": 8.5}
        ]
        self.facilities, self.reviews = [], []
        self.room, self.remarks = "King Room", ""
        self.stays, self.orders, self.refunds = {}, {}, []
        self._numbers = count(1)

    def turn_away(self, request):
        return (
            None
            if request.headers.get("X-API-Key") or "/photos/" in request.path
            else error(401, 401)
        )

    def search(self, request):
        asked = request.body
        if not {"checkin", "checkout", "currency", "guestNationality", "occupancies"} <= set(asked):
            return error(400, 4002)
        listed = self.hotels
        if "hotelIds" in asked:
            listed = [h for h in listed if h and h["id"] in asked["hotelIds"]]
        if "hotelName" in asked:
            listed = [h for h in listed if h and asked["hotelName"].lower() in h["name"].lower()]
        page = listed[asked["offset"] : asked["offset"] + asked["limit"]]
        if not page:
            return error(400, 4000, "hotel ids not found")
        if not (hotels := list(filter(None, page))):
            return error(200, 2001)
        data = [{"hotelId": hotel["id"], "roomTypes": [self._room(asked)]} for hotel in hotels]
        return Reply(200, {"data": data, "hotels": hotels})

    def describe(self, request):
        facilities = [{"facilityId": n, "name": name} for n, name in enumerate(self.facilities)]
        hotel = {"id": request.query["hotelId"], "name": "Casa Fake", "starRating": 4}
        return Reply(200, {"data": hotel | {"facilities": facilities}})

    def list_facilities(self, request):
        names = ["Parking", "Indoor pool", "Pool table", "Outdoor swimming pool"]
        return Reply(
            200, {"data": [{"facility_id": n, "facility": f} for n, f in enumerate(names)]}
        )

    def photo(self, request, name):
        return Reply(200, {}, headers={"Content-Type": f"image/{name}"})

    def list_reviews(self, request):
        author = {"name": "Guest", "country": "gb", "type": "couple", "date": "2026-07-01 12:00:00"}
        reviews = [author | {"averageScore": 7} | review for review in self.reviews]
        return Reply(200, {"data": reviews, "total": len(reviews)})

    def reprice(self, request):
        if request.body["offerId"] not in self.stays:
            return error(408, 4040)
        return Reply(200, {"data": self._prebook(self.stays[request.body["offerId"]])})

    def book(self, request):
        asked = request.body
        if any(o["clientReference"] == asked["clientReference"] for o in self.orders.values()):
            return error(400, 4005)
        stay = self.stays[asked["prebookId"]]
        rooms = [guest["occupancyNumber"] for guest in asked["guests"]]
        if rooms != list(range(1, len(stay["occupancies"]) + 1)) or not asked["holder"]["phone"]:
            return error(400, 4002)
        order = {
            "bookingId": f"B{next(self._numbers)}",
            "clientReference": asked["clientReference"],
            "status": "CONFIRMED",
            "createdAt": datetime.now(UTC).isoformat(),
            "checkin": stay["checkin"],
            "checkout": stay["checkout"],
            "price": stay["price"],
            "currency": "EUR",
            "hotelConfirmationCode": "",  # It comes later, when the hotel has been asked.
            "amountRefunded": 0,
            "refundType": "",
        }
        self.orders[order["bookingId"]] = order
        return Reply(200, {"data": order})

    def list_orders(self, request):
        wanted = request.query["clientReference"]
        found = [order for order in self.orders.values() if order["clientReference"] == wanted]
        return Reply(200, {"data": found})

    def read_order(self, request, order_id):
        return (
            Reply(200, {"data": self.orders[order_id]}) if order_id in self.orders else Reply(204)
        )

    def cancel(self, request, order_id):
        order = self.orders[order_id]
        if order["status"] != "CONFIRMED":
            return Reply(304)
        refund = order["price"] if self.tag == "RFN" else 0
        order["status"] = "CANCELLED" if refund else "CANCELLED_WITH_CHARGES"
        order["refundType"] = "full" if refund else ""  # `amountRefunded` may stay at 0.
        self.refunds.append(Decimal(str(refund)))
        done = {key: order[key] for key in ("bookingId", "status", "currency")}
        done |= {"cancellation_fee": order["price"] - refund, "refund_amount": refund}
        return Reply(200, {"data": done})

    def quote_change(self, request, order_id):
        return Reply(200, {"data": [self._prebook(request.body)]})

    def change(self, request):
        self.orders[request.body["existingBookingId"]]["status"] = "CANCELLED"
        return self.book(request)

    def _room(self, stay):
        offer_id = f"offer{next(self._numbers)}"
        self.stays[offer_id] = stay
        rates, price = self._rates(stay, self.room)
        return {"offerId": offer_id, "offerRetailRate": euros(price), "rates": rates}

    def _prebook(self, stay):
        prebook_id = f"prebook{next(self._numbers)}"
        rates, price = self._rates(stay, f"{self.room} - {self.board[1].capitalize()}")
        self.stays[prebook_id] = stay | {"price": price}
        held = {"prebookId": prebook_id, "hotelId": "lp1", "price": price, "currency": "EUR"}
        held |= {"checkin": stay["checkin"], "checkout": stay["checkout"]}
        return held | {"roomTypes": [{"rates": rates}]}

    def _rates(self, stay, name):
        arrival = date.fromisoformat(stay["checkin"])
        room = round(self.nightly * (date.fromisoformat(stay["checkout"]) - arrival).days, 2)
        step = {"cancelTime": f"{arrival - timedelta(days=3)} 02:00:00", "timezone": "GMT"}
        fees = [
            euros(1.5) | {"included": True, "description": "VAT"},
            {"amount": 12.5, "currency": "USD", "included": False, "description": "Resort fee"},
        ]
        rates = [
            {
                "occupancyNumber": number,
                "name": name,
                "remarks": self.remarks,
                "boardType": self.board[0],
                "boardName": self.board[1],
                "retailRate": {"total": [euros(room)], "taxesAndFees": fees},
                "cancellationPolicies": {
                    "refundableTag": self.tag,
                    "cancelPolicyInfos": [step | euros(room) | {"type": "amount"}],
                },
            }
            for number in range(1, len(stay["occupancies"]) + 1)
        ]
        return rates, round(room * len(rates), 2)

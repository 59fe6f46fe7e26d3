import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from typing import Any

from django.core.cache import cache
from django.utils import timezone

from travel.reference.money import Money
from travel.suppliers.base import (
    ChangeQuote,
    Gone,
    Order,
    Picture,
    Purchase,
    RefundQuote,
    Refused,
    Supplier,
    SupplierError,
    Uncertain,
    refund_by_terms,
)
from travel.suppliers.features import FEATURES
from travel.suppliers.http import picture, reads_replies
from travel.suppliers.liteapi import evidence, shapes
from travel.suppliers.liteapi.client import Client
from travel.suppliers.liteapi.shapes import Json
from travel.suppliers.offers import Filters, HotelOffer, HotelQuery

logger = logging.getLogger(__name__)

HotelOrder = Order[HotelOffer]
HotelChange = ChangeQuote[HotelOffer]

PAGE = 40  # Hotels asked about. Only those with rooms come back, so a short page is not the end.
MOST_PAGES = 3
MOST_HOTELS = 15  # Each costs two more calls, for its facilities and its reviews.
CONTENT_SECONDS = 7 * 24 * 3600
# The server gives up on its own side after 4 seconds unless it is told to wait.
PATIENT = {"timeout": 30}
PHOTO_ORIGINS = ("https://static.cupid.travel", "https://snaphotelapi.com")


class LiteApi(Supplier[HotelOffer]):
    name = "liteapi"
    # A `clientReference` is booked once, and a booking is cancelled once.
    repeatable = frozenset({"book", "cancel"})

    def __init__(self, url: str, book_url: str, key: str, *, currency: str, payment: str) -> None:
        self.hotels, self.bookings = Client(url, key), Client(book_url, key)
        self.currency, self.payment = currency, payment
        self.photo_origins = [*PHOTO_ORIGINS, url.rstrip("/")]
        self.live = not key.startswith("sand")

    @reads_replies
    def ping(self) -> None:
        self.bookings.read("GET", "/bookings", params={"clientReference": "ping"})

    def search(self, query: HotelQuery) -> list[HotelOffer]:
        return self.search_for(query, Filters())

    @reads_replies
    def search_for(self, query: HotelQuery, filters: Filters) -> list[HotelOffer]:
        place, only = query.place, self._narrowed(filters)
        offers = self._rates(query, only | {"countryCode": place.country, "cityName": place.name})
        # An island is not a city, but it has an airport. A resort's airport is somewhere else.
        if not offers and place.code in place.airports:
            offers = self._rates(query, only | {"iataCode": place.code})
        return offers

    @reads_replies
    def search_again(self, offer: HotelOffer) -> HotelOffer | None:
        only = self._narrowed(Filters(features={"half_board": bool(offer.has("half_board"))}))
        rooms = self._rates(offer.query, only | {"hotelIds": [offer.hotel_id]})
        same = [room for room in rooms if room.identity == offer.identity]
        return min(same, key=lambda room: room.total.amount, default=None)

    @reads_replies
    def reprice(self, offer: HotelOffer) -> HotelOffer:
        wanted = {"offerId": offer.ref, "usePaymentSdk": False}
        held = self.bookings.read("POST", "/rates/prebook", json=wanted, params=PATIENT)
        if not held:
            raise Gone("The room has sold out.")
        return shapes.prebooked(held["data"], offer)

    @reads_replies
    def book(self, offer: HotelOffer, purchase: Purchase) -> HotelOrder:
        wanted = shapes.guests(offer, purchase) | {"payment": {"method": self.payment}}
        return _order(self.bookings.commit("POST", "/rates/book", json=wanted), offer)

    @reads_replies
    def find_booking(self, offer: HotelOffer, purchase: Purchase) -> HotelOrder | None:
        params = PATIENT | {"clientReference": purchase.key}
        for raw in self.bookings.read("GET", "/bookings", params=params).get("data") or []:
            if (raw["clientReference"], raw["status"]) == (purchase.key, "CONFIRMED"):
                return _order(raw, offer)
        return None

    @reads_replies
    def quote_change(self, order: HotelOrder, start: date, end: date | None) -> HotelChange:
        old = order.offer
        if refund_by_terms(old, timezone.now()) != old.total:
            raise Refused("A change would cancel the old booking, and that is no longer free.")
        query = old.query.but(start=start, end=end)
        wanted = {
            "occupancies": shapes.occupancies(query),
            "checkin": query.start.isoformat(),
            "checkout": query.end.isoformat(),
        }
        path = f"/bookings/{order.id}/alternative-prebooks"
        held = self.bookings.read("POST", path, json=wanted).get("data") or []
        offers = [shapes.prebooked(raw, old.but(query=query)) for raw in held]
        offers = [offer for offer in offers if offer.total.currency == old.total.currency]
        if not offers:
            raise Gone("No rooms on those dates.")
        best = min(offers, key=lambda offer: (offer.identity != old.identity, offer.total.amount))
        return ChangeQuote(offer=best, fee=old.total * 0)

    @reads_replies
    def change(self, order: HotelOrder, quote: HotelChange, purchase: Purchase) -> HotelOrder:
        wanted = shapes.guests(quote.offer, purchase)
        wanted |= {"existingBookingId": order.id, "payment": {"method": "NONE"}}
        raw = self.bookings.commit("POST", "/rates/rebook", json=wanted)
        return self._replacing(order, _order(raw, quote.offer))

    @reads_replies
    def find_change(
        self, order: HotelOrder, quote: HotelChange, purchase: Purchase
    ) -> HotelOrder | None:
        new = self.find_booking(quote.offer, purchase)
        return self._replacing(order, new) if new else None

    @reads_replies
    def quote_refund(self, order: HotelOrder) -> RefundQuote:
        """LiteAPI gives no quote, so this is worked out from the rate's terms."""
        if self._cancelled(order):
            raise Refused("LiteAPI shows the booking as already cancelled.")
        return RefundQuote(refund=refund_by_terms(order.offer, timezone.now()), estimate=True)

    @reads_replies
    def cancel(self, order: HotelOrder, quote: RefundQuote) -> Money:
        try:
            done = self.bookings.commit("PUT", f"/bookings/{order.id}", params=PATIENT)
        except Refused:
            if (refund := self.find_cancellation(order, quote)) is None:
                raise
            return refund
        if not done["status"].startswith("CANCELLED") or done["currency"] != quote.refund.currency:
            raise Uncertain(f"LiteAPI left it {done['status']}, in {done['currency']}.")
        return Money.of(done["refund_amount"], done["currency"])

    @reads_replies
    def find_cancellation(self, order: HotelOrder, quote: RefundQuote) -> Money | None:
        raw = self._cancelled(order)
        if raw is None:
            return None
        # A booking can show 0 refunded after a full refund, so 0 is not taken as an answer.
        return Money.of(raw.get("amountRefunded") or quote.refund.amount, quote.refund.currency)

    def photo(self, offer: HotelOffer) -> Picture | None:
        return picture(offer.photo, origins=self.photo_origins)

    def _cancelled(self, order: HotelOrder) -> Json | None:
        found = self.bookings.read("GET", f"/bookings/{order.id}", params=PATIENT)
        if not found:
            raise Refused(f"LiteAPI has no booking {order.id}.")
        return found["data"] if found["data"]["status"].startswith("CANCELLED") else None

    def _replacing(self, old: HotelOrder, new: HotelOrder) -> HotelOrder:
        """Rebooking cancels the old booking, and does not say so when that fails."""
        try:
            if self._cancelled(old):
                return new
        except SupplierError as error:
            logger.warning("Could not read booking %s: %s", old.id, error)
        return new.but(warning=f"The old booking {old.id} may still stand: cancel it in LiteAPI.")

    def _narrowed(self, filters: Filters) -> Json:
        needed = [name for name, wanted in filters.features.items() if wanted]
        only = {
            "refundableRatesOnly": "refundable" in needed,
            "starRating": filters.stars and [n / 2 for n in range(2 * filters.stars, 11)],
            "boardType": "half_board" in needed and "HB",
            # A hotel passes with any one of the ids, so those of one feature are sent.
            "facilities": next(filter(None, map(self._facility_ids, needed)), None),
        }
        return {name: value for name, value in only.items() if value}

    def _facility_ids(self, feature: str) -> list[int]:
        if not FEATURES[feature].facility:
            return []
        try:
            listed = cache.get_or_set(
                "liteapi:facilities",
                lambda: self.hotels.read("GET", "/data/facilities").get("data"),
                CONTENT_SECONDS,
            )
        except SupplierError as error:
            logger.warning("No list of facilities: %s", error)
            return []
        return [f["facility_id"] for f in listed or [] if evidence.says(f["facility"], feature)]

    def _rates(self, query: HotelQuery, where: Json) -> list[HotelOffer]:
        wanted = where | {
            "checkin": query.start.isoformat(),
            "checkout": query.end.isoformat(),
            "currency": self.currency,
            "guestNationality": query.nationality or "US",
            "occupancies": shapes.occupancies(query),
            "includeHotelData": True,
            "maxRatesPerHotel": 8,
            "timeout": 10,
            "limit": PAGE,
        }
        rooms: dict[str, list[Json]] = {}
        hotels: dict[str, Json] = {}
        for page in range(1 if "hotelIds" in where else MOST_PAGES):
            body = self.hotels.read("POST", "/hotels/rates", json=wanted | {"offset": page * PAGE})
            rooms |= {row["hotelId"]: row.get("roomTypes") or [] for row in body.get("data") or []}
            hotels |= {hotel["id"]: hotel for hotel in body.get("hotels") or []}
            if not body.get("data") or len(rooms) >= MOST_HOTELS:
                break

        ids = list(rooms)[:MOST_HOTELS]
        with ThreadPoolExecutor(max_workers=3) as pool:
            contents = list(pool.map(self._content, ids))
        offers = []
        for hotel_id, (details, reviews) in zip(ids, contents, strict=True):
            hotel = details | {"stars": details.get("starRating")} | hotels.get(hotel_id, {})
            known = evidence.traits(details, reviews)
            for room in rooms[hotel_id] if hotel.get("name") else []:
                offer = shapes.offer(room, hotel, query, sample=not self.live)
                offers.append(offer.but(traits=offer.traits | known))
        return offers

    def _content(self, hotel_id: str) -> tuple[Json, list[Json]]:
        """A hotel's description and reviews. Without them, what they would say is unknown."""
        key, params = f"liteapi:{hotel_id}", {"hotelId": hotel_id}
        if cached := cache.get(key):
            return cached
        details: Any = {}
        try:
            details = self.hotels.read("GET", "/data/hotel", params=params).get("data") or {}
            reviews = self.hotels.read("GET", "/data/reviews", params=params | {"limit": 50})
        except SupplierError as error:
            logger.warning("No content for hotel %s: %s", hotel_id, error)
            return details, []
        content = details, reviews.get("data") or []
        cache.set(key, content, CONTENT_SECONDS)
        return content


def _order(raw: Json, offer: HotelOffer) -> HotelOrder:
    if raw["status"] != "CONFIRMED":
        raise Uncertain(f"LiteAPI shows the booking as {raw['status']}.")
    order = HotelOrder(id=raw["bookingId"], reference=raw["bookingId"], offer=offer)
    return order.charged(Money.of(raw["price"], raw["currency"]))

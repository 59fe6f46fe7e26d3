import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import date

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
from travel.suppliers.liteapi.client import Client, NoSuchHotels
from travel.suppliers.offers import Filters, HotelOffer, HotelQuery, Trait
from travel.suppliers.replies import UNREADABLE, Json, objects, readable_offers
from travel.suppliers.text import one_line

logger = logging.getLogger(__name__)

HotelOrder = Order[HotelOffer]
HotelChange = ChangeQuote[HotelOffer]

PAGE = 40  # Hotels asked about. Only those with rooms come back, so an empty page is not the end.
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
        return min(same, key=lambda r: (r.refund != offer.refund, r.total.amount), default=None)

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
        for raw in objects(self.bookings.read("GET", "/bookings", params=params).get("data")):
            if (raw.get("clientReference"), raw.get("status")) == (purchase.key, "CONFIRMED"):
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
            "maxPrebooks": 10,  # The most. The booked room may not be among the cheapest three.
        }
        path = f"/bookings/{order.id}/alternative-prebooks"
        held = self.bookings.read("POST", path, json=wanted).get("data") or []
        offers = readable_offers(held, lambda raw: shapes.prebooked(raw, old.but(query=query)))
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
        if not _is_cancelled(done) or done["currency"] != quote.refund.currency:
            raise Uncertain(f"LiteAPI left it {done['status']}, in {done['currency']}.")
        if done.get("refund_amount") is not None:
            return Money.of(done["refund_amount"], done["currency"])
        if done.get("cancellation_fee") is None:
            raise Uncertain("LiteAPI cancelled it, and did not say what comes back.")
        fee = Money.of(done["cancellation_fee"], done["currency"])
        return max(order.offer.total - fee, fee * 0)

    @reads_replies
    def find_cancellation(self, order: HotelOrder, quote: RefundQuote) -> Money | None:
        raw = self._cancelled(order)
        return None if raw is None else _refunded(raw, quote)

    @reads_replies
    def find_hotel_code(self, order: HotelOrder) -> str:
        return _hotel_code(self._booking(order))

    def photo(self, offer: HotelOffer) -> Picture | None:
        return picture(offer.photo, origins=self.photo_origins)

    def _booking(self, order: HotelOrder) -> Json:
        found = self.bookings.read("GET", f"/bookings/{order.id}", params=PATIENT)
        if not found:
            raise Refused(f"LiteAPI has no booking {order.id}.")
        return found["data"]

    def _cancelled(self, order: HotelOrder) -> Json | None:
        booking = self._booking(order)
        return booking if _is_cancelled(booking) else None

    def _replacing(self, old: HotelOrder, new: HotelOrder) -> HotelOrder:
        """Rebooking cancels the old booking, and does not say so when that fails."""
        try:
            if self._cancelled(old):
                return new
        except SupplierError as error:
            logger.warning("Could not read booking %s: %s", old.id, error)
        return new.warned(f"The old booking {old.id} may still stand: cancel it in LiteAPI.")

    def _narrowed(self, filters: Filters) -> Json:
        needed = [name for name, wanted in filters.features.items() if wanted]
        only = {
            "hotelName": filters.hotel_name,
            "refundableRatesOnly": "refundable" in needed,
            "starRating": filters.stars and [n / 2 for n in range(2 * filters.stars, 11)],
            "boardType": "HB" if "half_board" in needed else None,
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
        names = {each.get("facility_id"): each.get("facility") or "" for each in objects(listed)}
        return [n for n, name in names.items() if n is not None and evidence.says(name, feature)]

    def _rates(self, query: HotelQuery, where: Json) -> list[HotelOffer]:
        rooms, listed = self._rooms(query, where)
        ids = list(rooms)[:MOST_HOTELS]
        with ThreadPoolExecutor(max_workers=3) as pool:
            contents = dict(zip(ids, pool.map(self._content, ids), strict=True))
        known = {hotel_id: _traits(*content) for hotel_id, content in contents.items()}

        def read(entry: tuple[str, Json]) -> HotelOffer:
            hotel_id, room = entry
            details = contents[hotel_id][0]
            hotel = details | {"id": hotel_id, "stars": details.get("starRating")}
            hotel |= {name: value for name, value in listed.get(hotel_id, {}).items() if value}
            offer = shapes.offer(room, hotel, query, sample=not self.live)
            return offer.but(traits=offer.traits | known[hotel_id])

        return readable_offers(((each, room) for each in ids for room in rooms[each]), read)

    def _rooms(self, query: HotelQuery, where: Json) -> tuple[dict[str, list[Json]], Json]:
        """By hotel id: the rooms on sale, and what the search says of the hotel."""
        wanted = where | {
            "checkin": query.start.isoformat(),
            "checkout": query.end.isoformat(),
            "currency": self.currency,
            "guestNationality": query.nationality or "US",
            "occupancies": shapes.occupancies(query),
            "includeHotelData": True,
            "timeout": 10,
            "limit": PAGE,
        }
        is_sought_again = "hotelIds" in where
        if not is_sought_again:  # The room that is sought may not be among the cheapest.
            wanted["maxRatesPerHotel"] = 8
        rooms: dict[str, list[Json]] = {}
        hotels: Json = {}
        for page in range(1 if is_sought_again else MOST_PAGES):
            try:
                body = self.hotels.read(
                    "POST", "/hotels/rates", json=wanted | {"offset": page * PAGE}
                )
            except NoSuchHotels:
                break
            except SupplierError as error:
                if not rooms:
                    raise
                logger.warning("A later page of hotels was lost: %s", error)
                break
            for row in objects(body.get("data")):
                types = row.get("roomTypes")
                on_sale = list(filter(shapes.can_be_sold, types if isinstance(types, list) else []))
                if on_sale and isinstance(row.get("hotelId"), str):
                    rooms[row["hotelId"]] = on_sale
            hotels |= {str(hotel.get("id")): hotel for hotel in objects(body.get("hotels"))}
            if len(rooms) >= MOST_HOTELS:
                break
        return rooms, hotels

    def _content(self, hotel_id: str) -> tuple[Json, list[Json]]:
        """A hotel's description and reviews. Without them, what they would say is unknown."""
        key, params = f"liteapi:{hotel_id}", {"hotelId": hotel_id}
        if cached := cache.get(key):
            return cached
        details: Json = {}
        try:
            found = self.hotels.read("GET", "/data/hotel", params=params).get("data")
            details = found if isinstance(found, dict) else {}
            reviews = self.hotels.read("GET", "/data/reviews", params=params | {"limit": 50})
        except SupplierError as error:
            logger.warning("No content for hotel %s: %s", hotel_id, error)
            return details, []
        content = details, objects(reviews.get("data"))
        cache.set(key, content, CONTENT_SECONDS)
        return content


def _traits(details: Json, reviews: list[Json]) -> dict[str, Trait]:
    try:
        return evidence.traits(details, reviews)
    except UNREADABLE as error:
        logger.warning("Unreadable content for hotel %s: %r", details.get("id"), error)
        return {}


def _order(raw: Json, offer: HotelOffer) -> HotelOrder:
    if raw["status"] != "CONFIRMED":
        raise Uncertain(f"LiteAPI shows the booking as {raw['status']}.")
    order = HotelOrder(
        id=raw["bookingId"],
        reference=raw["bookingId"],
        offer=shapes.with_remarks(offer, raw),
        hotel_code=_hotel_code(raw),
    )
    if raw.get("price") is None:  # A list of bookings need not give it.
        return order
    return order.charged(Money.of(raw["price"], raw["currency"]))


def _hotel_code(booking: Json) -> str:
    return one_line(str(booking.get("hotelConfirmationCode") or ""), limit=100)


def _is_cancelled(booking: Json) -> bool:
    return booking["status"].startswith("CANCEL")  # The specification has one L and two.


def _refunded(booking: Json, quote: RefundQuote) -> Money:
    """What a cancelled booking shows to have come back."""
    if booking["currency"] != quote.refund.currency:
        raise Uncertain(f"LiteAPI cancelled it in {booking['currency']}.")
    refund = Money.of(booking.get("amountRefunded") or 0, booking["currency"])
    # One that was cancelled for nothing can still show 0 refunded, beside a "full" refund.
    free = "CHARGES" not in booking["status"] and booking.get("refundType") in {"full", "", None}
    return quote.refund if free and not refund else refund

"""Duffel's JSON into our offers, and our passengers into Duffel's JSON."""

from datetime import datetime
from typing import get_args
from zoneinfo import ZoneInfo

from travel.reference.money import Money
from travel.suppliers.base import Passenger, Purchase
from travel.suppliers.offers import (
    Cabin,
    FlightOffer,
    FlightQuery,
    Journey,
    Segment,
    Terms,
    place_of,
)
from travel.suppliers.replies import Json

CABINS: tuple[Cabin, ...] = get_args(Cabin)  # Lowest first.


def offer(raw: Json, query: FlightQuery, *, sample: bool) -> FlightOffer:
    if len(raw["slices"]) != len(query.legs):
        raise ValueError("It is not for the legs that were asked for.")
    needs = {"gender": not sample, "passport": raw.get("passenger_identity_documents_required")}
    conditions = raw.get("conditions") or {}
    documents = raw.get("supported_passenger_identity_document_types")
    return FlightOffer(
        supplier="duffel",
        ref=raw["id"],
        sample=sample,
        query=query,
        total=Money.of(raw["total_amount"], raw["total_currency"].upper()),
        refund=terms(conditions.get("refund_before_departure")),
        change=terms(conditions.get("change_before_departure")),
        expires_at=raw["expires_at"],
        needs=[detail for detail, needed in needs.items() if needed],
        private={
            "passengers": [{"id": p["id"], "age": p.get("age")} for p in raw["passengers"]],
            "to_pay": str(raw["total_amount"]),
            # An airline that supports no documents refuses an order that has one.
            "takes_passports": bool(needs["passport"])
            or documents is None
            or "passport" in documents,
        },
        journeys=tuple(map(journey, raw["slices"])),
        cabin=cabin(raw["slices"], query.cabin),
        fare=raw["slices"][0].get("fare_brand_name") or "",
        checked_bags=checked_bags(raw["slices"], raw["passengers"]),
    )


def terms(condition: Json | None) -> Terms:
    """Null is unknown, and so is the fee of something allowed with a null penalty."""
    if condition is None:
        return Terms()
    fee, currency = condition.get("penalty_amount"), condition.get("penalty_currency")
    if not condition["allowed"] or fee is None or currency is None:
        return Terms(allowed=condition["allowed"])
    return Terms.at_a_fee(Money.of(fee, currency))


def cabin(ways: list[Json], unstated: Cabin) -> Cabin:
    """The lowest in which anyone sits on any of these flights."""
    stated = (seat.get("cabin_class") or unstated for way in ways for seat in _seats(way))
    return min(stated, key=CABINS.index, default=unstated)


def checked_bags(ways: list[Json], places: list[Json]) -> int | None:
    """The fewest that anyone with a seat has on any of these flights."""
    seats = [
        s for way in ways for s in _seats(way) if s.get("passenger_id") not in _infants(places)
    ]
    if not seats or any(seat.get("baggages") is None for seat in seats):
        return None
    return min(sum(b["quantity"] for b in s["baggages"] if b["type"] == "checked") for s in seats)


def in_order(ways: list[Json]) -> list[Json]:
    """By departure. Duffel promises no order for the slices of a changed order."""
    return sorted(ways, key=lambda way: journey(way).segments[0].departs_at)


def journey(way: Json) -> Journey:
    stops = (stop for segment in way["segments"] for stop in segment.get("stops") or [])
    return Journey(
        segments=tuple(map(_segment, way["segments"])),
        technical_stops=tuple(stop["airport"]["iata_code"] for stop in stops),
    )


def passengers(flight: FlightOffer, purchase: Purchase) -> list[Json]:
    """Matches travellers to the offer's places by age, and puts each infant on an adult's lap."""
    places = sorted(
        flight.private["passengers"], key=lambda p: 99 if p["age"] is None else p["age"]
    )
    youngest_first = sorted(purchase.passengers, key=lambda person: person.born_on, reverse=True)
    takes_passports = flight.private.get("takes_passports", True)
    people = [
        _passenger(person if takes_passports else person.but(passport=None), place["id"], purchase)
        for person, place in zip(youngest_first, places, strict=True)
    ]
    for adult, infant in zip(reversed(people), _infants(places), strict=False):
        adult["infant_passenger_id"] = infant
    return people


def payment(money: Money, as_quoted: str | None = None) -> Json:
    """Duffel wants its own figure back, and may quote cents of a currency that we round whole."""
    return {"type": "balance", "amount": as_quoted or str(money.amount), "currency": money.currency}


def _infants(places: list[Json]) -> list[str]:
    return [place["id"] for place in places if place.get("age") in (0, 1)]


def _seats(way: Json) -> list[Json]:
    """One for each passenger on each flight, and a blank one for a flight that lists nobody."""
    return [seat for segment in way["segments"] for seat in segment.get("passengers") or [{}]]


def _segment(raw: Json) -> Segment:
    seller, operator = raw["marketing_carrier"], raw.get("operating_carrier") or {}
    return Segment(
        origin=raw["origin"]["iata_code"],
        destination=raw["destination"]["iata_code"],
        departs_at=_local(raw["departing_at"], raw["origin"]),
        arrives_at=_local(raw["arriving_at"], raw["destination"]),
        airline=seller["name"],
        number=f"{seller.get('iata_code') or ''}{raw['marketing_carrier_flight_number']}",
        operated_by=operator.get("name") or "",
    )


def _local(clock: str, airport: Json) -> datetime:
    """Duffel gives the time on the airport's clock, with no offset."""
    zone = airport.get("time_zone") or place_of(airport["iata_code"]).time_zone
    moment = datetime.fromisoformat(clock).replace(tzinfo=ZoneInfo(zone))
    return datetime.fromisoformat(moment.isoformat())  # A fixed offset, as it is once stored.


def _passenger(person: Passenger, place_id: str, purchase: Purchase) -> Json:
    passenger: Json = {
        "id": place_id,
        "title": "mr" if person.gender == "m" else "ms",
        "gender": person.gender or "f",  # Left out only in test mode, where nobody flies.
        "given_name": person.given_name,
        "family_name": person.family_name,
        "born_on": person.born_on.isoformat(),
        "email": purchase.email,
        "phone_number": purchase.phone,
    }
    if passport := person.passport:
        passenger["identity_documents"] = [
            {
                "type": "passport",
                "unique_identifier": passport.number,
                "issuing_country_code": passport.country,
                "expires_on": passport.expires_on.isoformat(),
            }
        ]
    return passenger

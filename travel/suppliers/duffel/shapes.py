"""Duffel's JSON into our offers, and our passengers into Duffel's JSON."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from travel.reference.money import Money
from travel.suppliers.base import Passenger, Purchase
from travel.suppliers.offers import FlightOffer, FlightQuery, Journey, Segment, Terms, place_of

Json = dict[str, Any]


def offer(raw: Json, query: FlightQuery, *, sample: bool) -> FlightOffer:
    seats = [p for way in raw["slices"] for s in way["segments"] for p in s.get("passengers") or []]
    seats = [seat for seat in seats if seat.get("passenger_id") not in _infants(raw["passengers"])]
    cabins = {seat.get("cabin_class") or query.cabin for seat in seats}
    needs = {"gender": not sample, "passport": raw.get("passenger_identity_documents_required")}
    conditions = raw.get("conditions") or {}
    return FlightOffer(
        supplier="duffel",
        ref=raw["id"],
        sample=sample,
        query=query,
        total=Money.of(raw["total_amount"], raw["total_currency"]),
        refund=terms(conditions.get("refund_before_departure")),
        change=terms(conditions.get("change_before_departure")),
        expires_at=raw["expires_at"],
        needs=[detail for detail, needed in needs.items() if needed],
        private={"passengers": [{"id": p["id"], "age": p.get("age")} for p in raw["passengers"]]},
        journeys=tuple(map(journey, raw["slices"])),
        # One leg in another cabin is enough for it not to be the cabin that was asked for.
        cabin=min(cabins - {query.cabin}, default=query.cabin),
        fare=raw["slices"][0].get("fare_brand_name") or "",
        checked_bags=min(map(_checked_bags, seats), default=None),
    )


def terms(condition: Json | None) -> Terms:
    """Null is unknown, and so is the fee of something allowed with a null penalty."""
    if condition is None:
        return Terms()
    if not condition["allowed"] or condition.get("penalty_amount") is None:
        return Terms(allowed=condition["allowed"])
    return Terms.at_a_fee(Money.of(condition["penalty_amount"], condition["penalty_currency"]))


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
    people = [
        _passenger(person, place["id"], purchase)
        for person, place in zip(youngest_first, places, strict=True)
    ]
    for adult, infant in zip(reversed(people), _infants(places), strict=False):
        adult["infant_passenger_id"] = infant
    return people


def payment(money: Money) -> Json:
    return {"type": "balance", **money.json()}


def _infants(places: list[Json]) -> list[str]:
    return [place["id"] for place in places if place.get("age") in (0, 1)]


def _checked_bags(seat: Json) -> int:
    return sum(bag["quantity"] for bag in seat.get("baggages") or [] if bag["type"] == "checked")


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

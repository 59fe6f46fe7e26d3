"""The cards of the chat, drawn from stored offers and never from a model's words."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from travel.bookings import paying, wording
from travel.bookings.drafts import already_booked
from travel.bookings.models import Booking, Quote
from travel.bookings.models.operations import Action
from travel.bookings.search.exploring import Destination
from travel.bookings.search.itinerary import Item, Total
from travel.bookings.search.judging import Answer, Verdict
from travel.bookings.search.running import Found
from travel.reference import countries, places, visas
from travel.reference.money import NoRate
from travel.suppliers import features
from travel.suppliers.offers import FlightOffer, HotelOffer, Journey, Offer

Card = dict[str, Any]

MAP = "https://www.openstreetmap.org/?mlat={0}&mlon={1}#map=16/{0}/{1}"


def offer_card(found: Found, passports: list[str]) -> Card:
    offer, verdict = found.verdict.offer, found.verdict
    card = describe(offer) | {
        "offer_id": str(found.listing.pk),
        "search_id": str(found.listing.search_id),
        "fits": verdict.fits,
        "already_booked": bool(already_booked(found.listing.search.client, offer)),
        "reasons": _findings(verdict, Answer.MET),
        "unconfirmed": _findings(verdict, Answer.UNKNOWN),
        "conflicts": _findings(verdict, Answer.BROKEN),
    }
    if offer.kind == "flight":
        card["warnings"] = transit_warnings(offer, passports)
    else:
        judged = {finding.wish for finding in verdict.findings}
        doubted = (f.wish == "quiet" and f.answer != Answer.MET for f in verdict.findings)
        if card["quiet"] and any(doubted):  # The client has found it noisy.
            card["quiet"] = False
        card["features"] = [
            wording.trait(trait, offer.has(trait))
            for trait in ("quiet", "vegan", "breakfast")
            if trait not in judged and trait in offer.traits
        ]
        card["photo_url"] = offer.photo and reverse("bookings:photo", args=[found.listing.pk])
    return card


def describe(offer: Offer) -> Card:
    """Everything about an offer that does not depend on who is looking at it."""
    details = _hotel(offer) if offer.kind == "hotel" else _flight(offer)
    return {
        "type": offer.kind,
        "sample": offer.sample,
        "title": offer.title,
        "dates": wording.dates(offer),
        "party": wording.party(offer.query.party),
        "guests": offer.query.party.model_dump(mode="json", include={"adults", "children_ages"}),
        "has": features.has(offer),
        "total": offer.total.json(),
        "fees_on_top": [{"name": name, "total": fee.json()} for name, fee in offer.fees_on_top],
        "refund_terms": wording.refund_terms(offer),
        "change_terms": wording.change_terms(offer),
    } | details


def trip_total(total: Total) -> Card:
    """Goes on the first recommended card. The budget is a reason, so forgetting can remove it."""
    fees = [(name, fee) for offer in total.offers for name, fee in offer.fees_on_top]
    card: Card = {
        "legs": [_leg(item) for item in total.items],
        "fees_on_top": [{"name": name, "total": fee.json()} for name, fee in fees],
        "covers": sorted({offer.kind for offer in total.offers}),
        "complete": all(item.offer for item in total.items),
        "reasons": [],
        "conflicts": [],
    }
    try:
        card["total"], left = total.price.json(), total.left
    except NoRate as error:
        return card | {"total": None, "note": error.messages[0]}
    if total.budget and left is not None:
        if left.currency != total.price.currency:
            card["converted"] = (total.budget.value.limit - left).json()
        over = left.amount < 0
        text = (
            _("%(gap)s over your %(limit)s budget")
            if over
            else _("%(gap)s left of your %(limit)s budget")
        )
        text %= {"gap": abs(left), "limit": total.budget.value.limit}
        card["conflicts" if over else "reasons"] = [{"text": text, "fact_id": total.budget.fact_id}]
    return card


def destination_card(found: Destination) -> Card:
    stay, entry = found.hotel.query, found.entry
    return {
        "type": "destination",
        "place": found.place.name,
        "from_total": found.total.json(),
        "title": found.place.label(),
        "country": countries.label(found.place.country),
        "start": stay.start.isoformat(),
        "end": stay.end and stay.end.isoformat(),
        "dates": wording.dates(found.hotel),
        "party": wording.party(stay.party),
        "with_flights": found.flight is not None,
        "kinds": list(found.holiday.kinds),
        "visa": str(entry.requirement.label) if entry else "",
        "sample": found.hotel.sample,
    }


def booking_card(booking: Booking) -> Card:
    """A snapshot. In the browser it gives way to the booking's live panel."""
    return {
        "type": "booking",
        "booking_id": str(booking.pk),
        "status": booking.status,
        "title": wording.headline(booking.offer),
        "total": booking.total.json(),
        "reference": booking.reference,
        "sample": booking.offer.sample,
        "offer": describe(booking.offer),
        "url": reverse("bookings:panel", args=[booking.pk]),
    }


def quote_card(quote: Quote) -> Card:
    card = booking_card(quote.booking) | {
        "quote_id": str(quote.pk),
        "fee": quote.fee.json(),
        "set_off": is_set_off(quote),
        "url": reverse("bookings:quote", args=[quote.pk]),
    }
    if quote.action == Action.CHANGE:
        offer = quote.change.offer
        return card | {
            "total": offer.total.json(),
            "due": quote.due.json(),
            "offer": describe(offer),
            "differences": wording.differences(quote.booking.offer, offer),
        }
    refund = quote.cancellation
    return card | {"type": "refund", "refund": refund.refund.json(), "estimate": refund.estimate}


def is_set_off(quote: Quote) -> bool:
    return quote.due.amount < 0 and paying.owes_in(quote.due.currency, quote.booking.client)


def visa_card(entry: visas.Entry, connections: list[str]) -> Card:
    return {
        "type": "visa",
        "passport": entry.passport,
        "destination": entry.destination,
        "requirement": entry.requirement.value,
        "as_of": entry.as_of.isoformat(),
        "stay_days": entry.stay_days,
        "fee": entry.fee.json() if entry.fee is not None else None,
        "passport_name": countries.label(entry.passport),
        "destination_name": countries.label(entry.destination),
        "verdict": str(entry.requirement.label),
        "open_border": entry.open_border,
        "remark": entry.note,
        "warnings": connections,
    }


def transit_warnings(flight: FlightOffer, passports: list[str]) -> list[str]:
    """One for each third country on the way. Transit has rules of its own, which we do not hold."""
    home, away, _day = flight.query.legs[0]
    stops = (places.by_code(code) for journey in flight.journeys for code in journey.stops)
    third = {stop.country for stop in stops if stop} - {home.country, away.country, *passports}
    warnings = []
    for country in sorted(third):
        if passports and visas.easiest(passports, country).open_border:
            text = _("Connection in a third country (%s): you may enter it without a visa.")
        else:
            text = _("Connection in a third country (%s): check whether you need a transit visa.")
        warnings.append(text % countries.label(country))
    return warnings


def _leg(item: Item) -> Card:
    """It names no hotel and no home, or forgetting one would take another offer's card along."""
    leg, offer = item.leg, item.offer
    return {
        "kind": leg.kind,
        "place": wording.route(leg) if leg.kind == "hotel" else "",
        "dates": wording.days(leg.start, leg.end),
        "booked": item.booking is not None,
        "total": offer.total.json() if offer else None,
    }


def _findings(verdict: Verdict, answer: Answer) -> list[dict[str, Any]]:
    return [{"text": f.text, "fact_id": f.fact_id} for f in verdict.that_are(answer)]


def _hotel(hotel: HotelOffer) -> Card:
    stay = hotel.query
    return {
        "name": hotel.name,
        "city": stay.place.name,
        "location": ", ".join(filter(None, [hotel.area, stay.place.label()])),
        "check_in": stay.start.isoformat(),
        "check_out": stay.end.isoformat(),
        "nights": stay.nights,
        "per_night": (hotel.total / stay.nights).json(),
        "room": hotel.room,
        "rooms": len(stay.party.rooms),
        "map_url": "" if hotel.coordinates is None else MAP.format(*hotel.coordinates),
        "stars": hotel.stars,
        "rating": hotel.rating,
        "quiet": hotel.has("quiet"),
        "vegan": hotel.has("vegan"),
        "breakfast": hotel.has("breakfast"),
        "evidence": list(dict.fromkeys(t.evidence for t in hotel.traits.values() if t.evidence)),
        "warnings": list(hotel.warnings),
    }


def _flight(flight: FlightOffer) -> Card:
    return {
        "airline": ", ".join(flight.airlines),
        "cabin": flight.cabin,
        "fare": " · ".join(filter(None, [str(wording.CABINS[flight.cabin]), flight.fare])),
        "bags": wording.bags(flight),
        "segments": [segment.stored() for segment in flight.segments],
        "journeys": [_journey(journey) for journey in flight.journeys],
    }


def _journey(journey: Journey) -> Card:
    first, last, count = journey.segments[0], journey.segments[-1], len(journey.stops)
    stops = ngettext("%d stop", "%d stops", count) % count
    return {
        "date": wording.day(first.departs_at),
        "origin": first.origin,
        "departs": f"{first.departs_at:%H:%M}",
        "destination": last.destination,
        "arrives": f"{last.arrives_at:%H:%M}",
        "days_later": (last.arrives_at.date() - first.departs_at.date()).days,
        "duration": wording.duration(journey.duration),
        "stops": f"{stops}: {', '.join(journey.stops)}" if count else _("Direct"),
        "numbers": ", ".join(segment.number for segment in journey.segments),
    }

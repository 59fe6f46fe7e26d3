"""A draft is a question to the client. Nothing here reaches a supplier or costs anything."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from memory import Memory
from travel.bookings.models import Account, Booking, Listing, Traveller
from travel.bookings.models.bookings import Status
from travel.bookings.search import trips
from travel.bookings.search.legs import Leg
from travel.locks import lock_client
from travel.suppliers.base import Passenger
from travel.suppliers.offers import FlightOffer, Offer

ADULT_AGE = 18
# Airlines sell an adult's seat to anyone this old.
ADULT_FARE_AGE = 12
SEAT_AGE = 2  # A younger child flies on a lap.


def shown_to(client: User, offer_id: str | UUID) -> Listing | None:
    listing = found_for(client, offer_id)
    return listing if listing and listing.shown else None


def found_for(client: User, offer_id: str | UUID) -> Listing | None:
    try:
        return Listing.objects.filter(search__client=client, pk=offer_id).first()
    except ValidationError:  # Not an id at all.
        return None


@transaction.atomic
def draft(listing: Listing, *, again: bool = False) -> Booking:
    """The offer's draft or, unless a second is wanted, the booking that it already became."""
    client = listing.search.client
    lock_client(client.pk)
    standing = listing.bookings.filter(status=Status.DRAFT)
    if booking := (standing if again else standing | listing.bookings.active()).first():
        return booking
    booking = Booking(
        client=client,
        conversation=listing.search.conversation,
        listing=listing,
        budget=listing.search.budget,
        language=(get_language() or "en")[:2],
    )
    booking.offer = listing.offer
    booking.save()
    booking.log("Drafted.")
    Account.objects.of(client)  # So that staff find them among the accounts.
    trips.edit(listing.search.conversation, choosing(listing))
    return booking


def choosing(listing: Listing, *, by: Literal["agent", "client"] = "client") -> trips.Edit:
    query = listing.offer.query
    leg, party = Leg.of(query).but(offer_id=str(listing.pk), picked_by=by), query.party

    def choose(plan: trips.Plan) -> trips.Plan:
        if not plan.destination and not plan.adults:  # It was offered in an earlier conversation.
            ages = list(party.children_ages)
            plan = plan.but(adults=party.adults, children_ages=ages, rooms=party.room_count)
        return plan.looking_at(leg, origin=plan.origin).with_leg(leg)

    return choose


def already_booked(client: User, offer: Offer) -> Booking | None:
    """The booking that this offer would repeat: the same hotel on a night, or the same flight."""

    def repeats(held: Offer) -> bool:
        if held.kind == "hotel" and offer.kind == "hotel":
            same_nights = Leg.of(held.query).clashes_with(Leg.of(offer.query))
            return held.hotel_id == offer.hotel_id and same_nights
        if held.kind == "flight" and offer.kind == "flight":
            flown = {(segment.number, segment.departs_at) for segment in held.segments}
            return any((each.number, each.departs_at) in flown for each in offer.segments)
        return False

    return next((each for each in client.bookings.active() if repeats(each.offer)), None)


def set_travellers(
    booking: Booking, passengers: Sequence[Passenger], *, email: str, phone: str
) -> None:
    with booking.locked():
        if booking.status != Status.DRAFT:
            raise ValidationError(
                _("This is no longer a draft: %s.") % booking.get_status_display()
            )
        _check_party(booking.offer, passengers)
        booking.travellers = [passenger.stored() for passenger in passengers]
        booking.email, booking.phone = email, phone
        booking.save()
        if booking.client and Memory(booking.client).profile.enabled:
            _save_for_next_time(booking.client, passengers)


def decline(booking: Booking) -> None:
    with booking.locked():
        if booking.status == Status.DRAFT:
            booking.move(Status.DECLINED, by=booking.client)


def travellers_needed(offer: Offer) -> int:
    """An airline wants every name; a hotel, one for each room."""
    party = offer.query.party
    return party.size if offer.kind == "flight" else len(party.rooms)


def obstacle(offer: Offer, passengers: Sequence[Passenger]) -> str:
    """Why a booking's travellers cannot go on these new dates. The model reads it: no details."""
    passports = (person.passport for person in passengers if person.passport)
    if any(passport.expires_on < offer.ends_at.date() for passport in passports):
        return _("The passport expires before the trip ends.")
    if offer.kind == "hotel":
        return "" if _has_an_adult(offer, passengers) else _("The lead guest must be an adult.")
    party = offer.query.party
    booked = [*sorted(party.children_ages), *[ADULT_AGE] * party.adults]
    for was, age in zip(booked, _ages_in_flight(offer, passengers), strict=False):
        if was < SEAT_AGE <= age:
            return _("A child will be two by the last flight, and will need a seat.")
        if any((was < limit) != (age < limit) for limit in (0, SEAT_AGE, ADULT_FARE_AGE)):
            return _("On those dates a traveller's age calls for another fare.")
    return ""


def _has_an_adult(offer: Offer, passengers: Sequence[Passenger]) -> bool:
    return any(passenger.age_on(offer.query.start) >= ADULT_AGE for passenger in passengers)


def _ages_in_flight(flight: FlightOffer, passengers: Sequence[Passenger]) -> list[int]:
    """Youngest first, on the day of the last flight, which is how airlines count."""
    last_flight = flight.segments[-1].departs_at.date()
    return sorted(passenger.age_on(last_flight) for passenger in passengers)


def _check_party(offer: Offer, passengers: Sequence[Passenger]) -> None:
    party = offer.query.party
    if not travellers_needed(offer) <= len(passengers) <= party.size:
        message = _("This offer is for %(size)d, and %(given)d travellers were given.")
        raise ValidationError(message % {"size": party.size, "given": len(passengers)})
    if len(set(map(_who, passengers))) < len(passengers):
        raise ValidationError(_("The same traveller is listed twice."))
    if offer.kind == "hotel":
        if not _has_an_adult(offer, passengers):
            raise ValidationError(_("The lead guest must be an adult."))
        return
    ages = _ages_in_flight(offer, passengers)
    children, adults = ages[: len(party.children_ages)], ages[len(party.children_ages) :]
    if children != sorted(party.children_ages) or adults[0] < ADULT_FARE_AGE:
        message = _(
            "On the last flight the travellers will be aged %s, which is not what was searched"
            " for. Check the dates of birth, or search again with these ages."
        )
        raise ValidationError(message % ", ".join(map(str, ages)))


def _save_for_next_time(client: User, passengers: Sequence[Passenger]) -> None:
    saved = {_who(traveller.passenger): traveller for traveller in client.travellers.all()}
    for passenger in reversed(passengers):  # So that the first is the latest used.
        traveller = saved.get(_who(passenger)) or Traveller(client=client, details={})
        traveller.details |= {key: value for key, value in passenger.stored().items() if value}
        traveller.save()


def _who(passenger: Passenger) -> tuple[object, ...]:
    return passenger.given_name.casefold(), passenger.family_name.casefold(), passenger.born_on

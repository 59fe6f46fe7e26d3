"""A booking as an iCalendar file: one event for a stay, or one for each flight."""

from datetime import UTC, date, datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from travel.bookings.models import Booking
from travel.bookings.models.bookings import Status
from travel.suppliers.offers import Offer


def events(booking: Booking) -> str:
    from icalendar import Calendar, Event  # Slow to load, and seldom needed.

    calendar = Calendar(version="2.0", prodid="-//Waymark//Trips//EN")
    notes = [_("Reference: %s") % booking.reference]
    if booking.hotel_code:
        notes.append(f"{_('Hotel confirmation code')}: {booking.hotel_code}")
    if booking.offer.sample:
        notes.append(_("Sample data: nothing real is booked"))
    for index, (summary, location, start, end) in enumerate(_entries(booking.offer)):
        event = Event()
        event.add("uid", f"{booking.pk}-{index}@waymark")
        event.add("dtstamp", timezone.now())
        event.add("sequence", booking.events.count())  # So that a later file replaces this one.
        event.add("status", "CANCELLED" if booking.status == Status.CANCELLED else "CONFIRMED")
        event.add("summary", summary)
        event.add("location", location)
        event.add("description", "\n".join(notes))
        event.add("dtstart", start)
        event.add("dtend", end)
        calendar.add_component(event)
    return calendar.to_ical().decode()


def _entries(offer: Offer) -> list[tuple[str, str, date | datetime, date | datetime]]:
    if offer.kind == "hotel":
        return [(offer.name, offer.query.place.label(), offer.query.start, offer.query.end)]
    return [
        (
            f"{segment.number} {segment.origin} → {segment.destination}",
            segment.origin,
            segment.departs_at.astimezone(UTC),
            segment.arrives_at.astimezone(UTC),
        )
        for segment in offer.segments
    ]

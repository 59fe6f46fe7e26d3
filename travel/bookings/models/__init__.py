from travel.bookings.models.accounts import Account, LedgerEntry
from travel.bookings.models.bookings import Booking, BookingToAttend, Event, FollowUp
from travel.bookings.models.operations import Operation, Quote
from travel.bookings.models.searches import Listing, Search
from travel.bookings.models.travellers import Traveller

__all__ = [
    "Account",
    "Booking",
    "BookingToAttend",
    "Event",
    "FollowUp",
    "LedgerEntry",
    "Listing",
    "Operation",
    "Quote",
    "Search",
    "Traveller",
]

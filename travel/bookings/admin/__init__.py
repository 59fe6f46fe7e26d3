from travel.bookings.admin import bookings, ledger  # noqa: F401

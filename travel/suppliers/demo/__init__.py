"""Sample inventory: made-up offers that are the same on every run. Nothing real is booked."""

from travel.suppliers.demo.flights import DemoFlights
from travel.suppliers.demo.hotels import DemoHotels, destinations, hotel_names

__all__ = ["DemoFlights", "DemoHotels", "destinations", "hotel_names"]

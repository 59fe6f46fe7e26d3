"""Flights and hotels, from whichever supplier this installation has."""

"""Searches suppliers, and holds every offer to what is known of the client."""

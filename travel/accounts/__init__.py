"""Clients as people: their contact details, and how they come to sign in."""

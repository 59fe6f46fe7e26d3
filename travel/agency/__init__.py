"""What the agency says of itself: its name, contacts, terms and privacy notice."""

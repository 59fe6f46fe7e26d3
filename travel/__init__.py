"""Waymark: the Django project and the travel product built on `memory`."""

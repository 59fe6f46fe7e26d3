"""A client's account as a whole."""

from typing import Any

from django.contrib.auth.models import User

from memory.privacy import export
from travel.bookings import selectors


def download(client: User) -> dict[str, Any]:
    account = {"username": client.username, "email": client.email, "joined": client.date_joined}
    return {"account": account, **export.collect(client.pk), **selectors.export(client)}

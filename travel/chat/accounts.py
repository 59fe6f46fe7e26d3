"""A client's account as a whole."""

from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy, pgettext_lazy

from memory import Memory
from travel.bookings import selectors

# allauth's Russian for these is wrong. Naming them puts them in our catalogue, which is read first.
RETRANSLATED = [pgettext_lazy("field label", "Login"), gettext_lazy("Sign Up")]


def export(client: User) -> dict[str, Any]:
    """All that is stored about a client."""
    account = {"username": client.username, "email": client.email, "joined": client.date_joined}
    return {"account": account, **Memory(client).export(), **selectors.export(client)}

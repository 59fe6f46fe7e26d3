"""A client's account as a whole."""

from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy, pgettext_lazy

from memory.privacy import export
from travel.bookings import selectors

# allauth's Russian for these is wrong. Naming them puts them in our catalogue, which is read first.
RETRANSLATED = [pgettext_lazy("field label", "Login"), gettext_lazy("Sign Up")]


def download(client: User) -> dict[str, Any]:
    account = {"username": client.username, "email": client.email, "joined": client.date_joined}
    return {"account": account, **export.collect(client.pk), **selectors.export(client)}

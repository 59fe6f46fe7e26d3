"""A client's account as a whole."""

from typing import Any

from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy, pgettext_lazy

from memory import Memory
from travel.accounts import contacts
from travel.bookings import selectors

# allauth's Russian for these is wrong. Naming them puts them in our catalogue, which is read first.
RETRANSLATED = [pgettext_lazy("field label", "Login"), gettext_lazy("Sign Up")]


def export(client: User) -> dict[str, Any]:
    """All that is stored about a client."""
    account: dict[str, Any] = {"username": client.username, "joined": client.date_joined}
    account |= contacts.details(client)
    account["consents"] = list(client.consents.values("policy", "text", "at"))
    account["tokens"] = list(client.api_tokens.values("name", "created_at"))
    if link := getattr(client, "telegram", None):
        account["telegram"] = {
            name: getattr(link, name) for name in ("chat_id", "name", "linked_at")
        }
    return {"account": account, **Memory(client).export(), **selectors.export(client)}

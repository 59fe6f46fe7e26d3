from django import forms
from django.contrib.auth.models import User

from memory.models import name_of

NAMES = [f"client__{name}" for name in ("username", "first_name", "last_name", "email")]


def in_the_books(client: User) -> str:
    """With the username, since two clients may have one name and must not share a debt."""
    name = name_of(client)
    return name if name == client.username else f"{name} ({client.username})"


class ClientField(forms.ModelChoiceField[User]):
    def label_from_instance(self, client: User) -> str:
        return in_the_books(client)

"""Lookups from a row's `client` to its name and address, whatever the project's user model is."""

from typing import Any

from django.contrib.auth import get_user_model
from django.db.models import IntegerField, Q, QuerySet
from django.urls import reverse
from django.utils.html import format_html

from memory.models import name_of

_User = get_user_model()
_FIELDS = {field.name for field in _User._meta.concrete_fields}


def _existing(*names: str) -> list[str]:
    return [f"client__{name}" for name in dict.fromkeys(names) if name in _FIELDS]


NUMBERED = isinstance(_User._meta.pk, IntegerField)
LOGIN = f"client__{_User.USERNAME_FIELD}"
EMAIL = _existing(_User.get_email_field_name())
SEARCHED = _existing(_User.USERNAME_FIELD, _User.get_email_field_name(), "first_name")
BY_NAME = _existing("first_name", "last_name", _User.USERNAME_FIELD)


def is_address(query: str) -> bool:
    return "@" in query and " " not in query


def containing(text: str) -> QuerySet[Any, Any]:
    """The ids of the accounts that have it anywhere in a name or an address."""
    names = {name.removeprefix("client__") for name in [*SEARCHED, *BY_NAME]}
    anywhere = Q(*(Q(**{f"{name}__icontains": text}) for name in names), _connector=Q.OR)
    return _User._default_manager.filter(anywhere).values("pk")


def client_link(client: Any) -> str:
    """Their name, leading to their page. Django would lead to the account, which few may open."""
    if client is None:
        return "—"
    page = reverse("admin:memory_profile_change", args=[client.pk])
    return format_html('<a href="{}">{}</a>', page, name_of(client))

"""Lookups from a row's `client` to its name and address, whatever the project's user model is."""

from django.contrib.auth import get_user_model
from django.db.models import IntegerField

_User = get_user_model()
_FIELDS = {field.name for field in _User._meta.concrete_fields}


def _existing(*names: str) -> list[str]:
    return [f"client__{name}" for name in dict.fromkeys(names) if name in _FIELDS]


NUMBERED = isinstance(_User._meta.pk, IntegerField)
LOGIN = f"client__{_User.USERNAME_FIELD}"
EMAIL = _existing(_User.get_email_field_name())
SEARCHED = _existing(_User.USERNAME_FIELD, _User.get_email_field_name(), "first_name")

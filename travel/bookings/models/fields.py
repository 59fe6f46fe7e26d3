import base64
import json
from typing import Any

from cryptography.fernet import Fernet, MultiFernet
from django.conf import settings
from django.db import models
from django.utils.crypto import salted_hmac


class EncryptedJSONField(models.TextField[Any, Any]):
    """JSON that is encrypted at rest, under SECRET_KEY or one of SECRET_KEY_FALLBACKS."""

    def get_prep_value(self, value: Any) -> str:
        return _cipher().encrypt(json.dumps(value).encode()).decode()

    def from_db_value(self, value: str | None, *args: Any) -> Any:
        return None if value is None else json.loads(_cipher().decrypt(value))

    def to_python(self, value: Any) -> Any:
        return value


def _cipher() -> MultiFernet:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    keys = (salted_hmac("travellers", "", secret, algorithm="sha256") for secret in secrets)
    return MultiFernet(Fernet(base64.urlsafe_b64encode(key.digest())) for key in keys)

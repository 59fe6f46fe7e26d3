"""Typed readers for the environment, which refuse a bad value by name."""

import os
import re
from decimal import Decimal, InvalidOperation
from pathlib import Path
from zoneinfo import available_timezones

from django.core.exceptions import ImproperlyConfigured


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, default: bool) -> bool:
    value = text(name).lower()
    if not value:
        return default
    if value in {"1", "true", "yes", "on"}:
        return True
    if value in {"0", "false", "no", "off"}:
        return False
    raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")


def integer(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, 0 or more, not {value!r}.")
    return int(value)


def amount(name: str, default: str) -> Decimal:
    value = text(name, default)
    try:
        number = Decimal(value.replace(",", "."))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite() or number < 0:
        raise ImproperlyConfigured(f"{name} must be a number, 0 or more, not {value!r}.")
    return number


def address(name: str, default: str) -> str:
    value = text(name, default).rstrip("/")
    if not re.fullmatch(r"https?://[\w.-]+(:\d+)?", value):
        raise ImproperlyConfigured(f"{name} must look like https://example.com, not {value!r}.")
    return value


def time_zone(name: str, default: str) -> str:
    value = text(name, default)
    if value != default and value not in available_timezones():
        raise ImproperlyConfigured(f"{name} must be a zone such as Europe/Madrid, not {value!r}.")
    return value


def folders(name: str) -> list[Path]:
    paths = [Path(part).expanduser().resolve() for part in text(name).split(os.pathsep) if part]
    for path in paths:
        if not path.is_dir():
            raise ImproperlyConfigured(f"{name} names {path}, which is not a folder.")
    return paths

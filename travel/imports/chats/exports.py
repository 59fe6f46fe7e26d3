"""Opens an export, and says what must be asked before it can be stored."""

import json
import re
import zipfile
import zlib
from collections import Counter
from datetime import date, datetime, time
from pathlib import PurePath
from typing import IO

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.files import NotText, decode
from travel.imports.chats import telegram, whatsapp
from travel.imports.chats.said import Said

MEGABYTES = 20  # Of the text. Pictures in a ZIP are never unpacked.
MOST_MESSAGES = 50_000
ORDERS = ["dmy", "mdy"]


def read(file: IO[bytes]) -> list[Said]:
    try:
        text = decode(_content(file)).strip()
    except NotText:
        raise ValidationError(_("This is not a text file, a JSON file or a ZIP of one.")) from None
    if text.startswith("{"):
        try:
            said = list(telegram.read(json.loads(text)))
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
            raise ValidationError(_("The JSON is damaged, or is not Telegram's export.")) from None
    elif re.match(r"(?i)<(?:!doctype|html)", text):
        raise ValidationError(_("This is HTML. In Telegram's export, choose the JSON format."))
    else:
        said = list(whatsapp.read(text))
    if not any(each.text for each in said):
        raise ValidationError(_("No messages were found. Use WhatsApp's or Telegram's own export."))
    if len(said) > MOST_MESSAGES:
        raise ValidationError(_("The file has more than %d messages.") % MOST_MESSAGES)
    orders(said)
    return said


def senders(said: list[Said]) -> Counter[str]:
    return Counter(each.sender for each in said if each.text)


def orders(said: list[Said]) -> list[str]:
    """Those of `ORDERS` in which every date exists. Two are given only if they differ."""
    written = list(dict.fromkeys(each.date for each in said))
    readings = {}
    for order in ORDERS:
        try:
            readings[order] = [day_of(each, order) for each in written]
        except ValueError:
            continue
    if not readings:
        raise ValidationError(
            _("Some of its dates do not exist, whether the day or the month is first.")
        )
    # Wherever dates are written with dots, the day comes first.
    is_settled = readings.get("dmy") == readings.get("mdy") or all("." in e for e in written)
    return list(readings)[:1] if is_settled else list(readings)


def ambiguous_date(said: list[Said]) -> str:
    return next(e.date for e in said if len({day_of(e.date, order) for order in ORDERS}) > 1)


def day_of(written: str, order: str) -> date:
    one, two, three = map(int, re.split(r"[./-]", written))
    if one > 999:
        return date(one, two, three)
    day, month = (one, two) if order == "dmy" else (two, one)
    return date(three if three > 999 else 2000 + three, month, day)


def moment(said: Said, order: str) -> datetime:
    """WhatsApp writes the phone's own time, which is taken to be the agency's."""
    try:
        clock = time.fromisoformat(said.time)
    except ValueError:
        raise ValidationError(_("%s is not a time of day.") % said.time) from None
    zone = clock.tzinfo or timezone.get_default_timezone()
    return datetime.combine(day_of(said.date, order), clock, zone)


def _content(file: IO[bytes]) -> bytes:
    is_archive = file.read(4) == b"PK\x03\x04"
    file.seek(0)
    try:
        if is_archive:
            archive = zipfile.ZipFile(file)
            file = archive.open(_member(archive.namelist()))
        data = file.read(MEGABYTES * 2**20 + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise ValidationError(_("The ZIP is damaged or has a password.")) from None
    if len(data) > MEGABYTES * 2**20:
        raise ValidationError(_("The text is too large: the limit is %d MB.") % MEGABYTES)
    return data


def _member(names: list[str]) -> str:
    """A text file that was sent in the chat lies beside the chat's own."""
    texts = [n for n in names if n.lower().endswith((".txt", ".json")) and "__MACOSX" not in n]
    own = [n for n in texts if re.match(r"_chat|result\.json|.*WhatsApp", PurePath(n).name)]
    if len(own or texts) != 1:
        raise ValidationError(_("The ZIP must hold one chat, and it has %d.") % len(own or texts))
    return (own or texts)[0]

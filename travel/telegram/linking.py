"""A client, or a member of staff, ties their account to a Telegram chat by a one-time link."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from travel.telegram import bot
from travel.telegram.models import Link

MINUTES = 30


def offer(user: User) -> str:
    """The link to open in Telegram. Any earlier one stops working."""
    if not bot.is_on():
        raise ValidationError(_("This agency has no Telegram bot."))
    try:
        name = bot.username()
    except bot.BotError:
        raise ValidationError(_("Telegram does not answer. Please try again later.")) from None
    code = secrets.token_urlsafe(24)
    Link.objects.update_or_create(
        user=user, defaults={"code": _digest(code), "code_at": timezone.now()}
    )
    return f"https://t.me/{name}?start={code}"


def accept(code: str, chat_id: int, name: str) -> Link:
    """Inside a transaction."""
    fresh = {"code_at__gt": timezone.now() - timedelta(minutes=MINUTES), "user__is_active": True}
    link = Link.objects.select_for_update(of=["self"]).filter(code=_digest(code), **fresh).first()
    if link is None:
        raise ValidationError(_("This link has been used, or has expired. Make a new one."))
    # Or anyone could send their own link to a client, and then read what that client writes.
    if Link.objects.filter(chat_id=chat_id).exclude(pk=link.pk).exists():
        raise ValidationError(_("This chat is linked to another account. Send /unlink first."))
    link.chat_id, link.name, link.linked_at = chat_id, name[:130], timezone.now()
    link.code, link.is_blocked = "", False
    link.save()
    return link


def unlink(user: User) -> None:
    Link.objects.filter(user=user).update(chat_id=None, name="", code="", conversation=None)


def reachable(user_id: int) -> Link | None:
    linked = Link.objects.filter(user=user_id, chat_id__isnull=False, user__is_active=True)
    return linked.filter(is_blocked=False).first() if bot.is_on() else None


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()

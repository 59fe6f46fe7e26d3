from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from memory.models import Conversation


class Link(models.Model):
    """Ties an account to a private chat with the bot."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="telegram")
    chat_id = models.BigIntegerField(null=True, unique=True)
    name = models.CharField(max_length=130, blank=True)  # In Telegram, so that a wrong one shows.
    # It stays after unlinking, as Telegram's copy of the chat does.
    linked_at = models.DateTimeField(null=True)
    is_blocked = models.BooleanField(default=False)
    # Where their next message goes, while it lasts.
    conversation = models.ForeignKey(Conversation, models.SET_NULL, null=True, related_name="+")
    code = models.CharField(max_length=64, blank=True, db_index=True)  # A digest of it.
    code_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Telegram link {self.pk}"


class Seen(models.Model):
    """An update that has been dealt with. Its words are not kept here: they may hold a secret."""

    update_id = models.BigIntegerField(primary_key=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Update {self.pk}"

from django.contrib.auth.models import User
from django.db import models
from django.utils.translation import gettext_lazy as _

from memory.models import Conversation


class Channel(models.TextChoices):
    EMAIL = "email", _("Email")
    TELEGRAM = "telegram", "Telegram"


class Topic(models.TextChoices):
    HANDOFF = "handoff", _("A chat is handed to staff")
    HELD = "held", _("An order waits to be released")
    FAILURE = "failure", _("A booking or a reply has gone wrong")


class Unread(models.Model):
    """Something has come into this conversation since the client last looked."""

    conversation = models.OneToOneField(Conversation, models.CASCADE, primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Unread {self.pk}"


class Subscription(models.Model):
    member = models.ForeignKey(User, models.CASCADE, related_name="subscriptions")
    topic = models.CharField(max_length=10, choices=Topic)
    channel = models.CharField(max_length=10, choices=Channel)
    language = models.CharField(max_length=2, default="en")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["member", "topic"], name="one_channel")]

    def __str__(self) -> str:
        return f"{self.topic} by {self.channel}"

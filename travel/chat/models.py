import hashlib
import secrets
from typing import Self

from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models import Conversation, Message


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class ApiTokenManager(models.Manager["ApiToken"]):
    def issue(self, client: User, name: str = "") -> str:
        token = f"wm_{secrets.token_urlsafe(32)}"
        self.create(client=client, digest=_digest(token), name=name)
        return token

    def owner_of(self, token: str) -> User | None:
        return User.objects.filter(api_tokens__digest=_digest(token), is_active=True).first()


class ApiToken(models.Model):
    """Only a digest is kept, so a leaked database opens nobody's account."""

    client = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(_("name"), max_length=60, blank=True, db_default="")
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    objects = ApiTokenManager()

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return f"API token {self.pk}"


class TurnQuerySet(models.QuerySet["Turn"]):
    def unfinished(self) -> Self:
        return self.filter(status__in=[Turn.Status.QUEUED, Turn.Status.RUNNING])


class Turn(models.Model):
    """The job of answering one message."""

    class Status(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        STOPPED = "stopped"
        FAILED = "failed"

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns")
    message = models.OneToOneField(Message, models.CASCADE, related_name="+")
    reply = models.OneToOneField(Message, models.CASCADE, related_name="turn")
    status = models.CharField(max_length=8, choices=Status, default=Status.QUEUED)
    queued_at = models.DateTimeField(default=timezone.now)
    # Each claim takes the next number, and a worker writes only while the number is still its own.
    attempt = models.PositiveSmallIntegerField(default=0)
    crashes = models.PositiveSmallIntegerField(default=0)
    # When it next needs a worker: at once while it is queued, and then when its lease runs out.
    alive_at = models.DateTimeField(default=timezone.now)
    error = models.CharField(_("cause"), max_length=200, blank=True, db_default="")  # The last.
    fallback = models.CharField(max_length=40, blank=True)
    # Searches that showed no card, each with the address at which its hidden offers can be seen.
    empty_searches = models.JSONField(default=list, blank=True)
    suggestions = models.JSONField(default=list, db_default=[], blank=True)
    # Keyed digests of the sender's idempotency key, and of that key with the text.
    key = models.CharField(max_length=64, blank=True, db_default="", db_index=True)
    fingerprint = models.CharField(max_length=64, blank=True, db_default="")
    channel = models.CharField(max_length=10, blank=True, db_default="")  # A messenger, if any.
    trace = models.JSONField(default=dict, blank=True)

    objects = TurnQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        verbose_name = _("failed reply")  # Staff are shown no other turns.
        verbose_name_plural = _("failed replies")
        constraints = [
            models.UniqueConstraint(
                fields=["conversation"], condition=models.Q(status="running"), name="one_running"
            )
        ]
        indexes = [
            models.Index(
                fields=["alive_at"],
                condition=models.Q(status__in=["queued", "running"]),
                name="unfinished_turns",
            )
        ]

    def __str__(self) -> str:
        return f"Turn {self.pk}"

    @property
    def is_unfinished(self) -> bool:
        return self.status in {self.Status.QUEUED, self.Status.RUNNING}

    @property
    def can_retry(self) -> bool:
        fell_back = self.status == self.Status.DONE and bool(self.fallback)
        return fell_back or self.status in {self.Status.STOPPED, self.Status.FAILED}

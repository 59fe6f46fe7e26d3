from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from travel.bookings.models.fields import EncryptedJSONField


class Import(models.Model):
    """An uploaded file on its way in. With a `client` it is a chat, and without, a client list."""

    class State(models.TextChoices):
        DRAFT = "draft", _("awaits your check")
        RUNNING = "running", _("being loaded")
        DONE = "done", _("loaded")
        FAILED = "failed", _("stopped")

    file_name = models.CharField(_("file"), max_length=255)
    client = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(_("uploaded"), default=timezone.now)
    language = models.CharField(max_length=2, default="en")
    state = models.CharField(_("state"), max_length=7, choices=State, default=State.DRAFT)
    # What was read from the file. Nothing has been redacted yet, so it goes once it is loaded.
    content = EncryptedJSONField(default=list)
    choices = EncryptedJSONField(default=dict)  # The answers given in the preview.
    due_at = models.DateTimeField(null=True, db_index=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    counts = models.JSONField(default=dict)  # By `steps.OUTCOMES`.
    remarks = models.JSONField(default=list)

    class Meta:
        ordering = ["-id"]
        default_permissions = ("add", "view")
        verbose_name = _("import")
        verbose_name_plural = _("imports")

    def __str__(self) -> str:
        return self.file_name

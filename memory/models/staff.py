"""What only staff see of a client. Nothing that builds a prompt or a client's page reads it."""

from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory import vocabulary
from memory.language.subjects import SELF
from memory.models import keywords as searchable


class StaffNote(models.Model):
    """It has a table of its own, so that no query for a client's memories has to leave it out."""

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField()
    author = models.CharField(max_length=320, blank=True)  # A name, which outlasts the account.
    at = models.DateTimeField(default=timezone.now)
    keywords = searchable.field()

    class Meta:
        ordering = ["-id"]
        default_permissions = ()
        indexes = [searchable.index("note_keywords")]

    def __str__(self) -> str:
        return f"Staff note {self.pk}"


class Change(models.Model):
    """A line of "Who changed what". Its values go when the client has them forgotten."""

    class Action(models.TextChoices):
        ADDED = "added", _("added")
        CHANGED = "changed", _("changed")
        UNDONE = "undone", _("undone")
        DELETED = "deleted", _("deleted")

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    author = models.CharField(max_length=320, blank=True)  # Empty for a command.
    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=7, choices=Action, blank=True)
    # What it was done to: a fact's slot, or else something named by an untranslated `what`.
    key = models.CharField(max_length=40, blank=True)
    subject = models.CharField(max_length=60, default=SELF)
    what = models.CharField(max_length=100, blank=True)
    row = models.CharField(max_length=30, blank=True)  # "episode 5", "note 7".
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    is_forgotten = models.BooleanField(default=False)

    class Meta:
        ordering = ["-id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Change {self.pk}"

    @property
    def label(self) -> str:
        if self.key:
            return vocabulary.lookup(self.key).label_for(self.subject)
        return gettext(self.what)

    @property
    def shown(self) -> list[str]:
        """The values before and after."""
        return [self._show(self.before), self._show(self.after)]

    def _show(self, value: Any) -> str:
        if value is None:
            return ""
        return vocabulary.lookup(self.key).kind.show(value) if self.key else str(value)

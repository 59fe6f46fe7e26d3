from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import connection, models
from django.db.transaction import TransactionManagementError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models import keywords as searchable


def name_of(user: Any) -> str:
    """A person's name if it is known, whatever the project's user model is."""
    return getattr(user, "get_full_name", str)() or user.get_username()


class ProfileManager(models.Manager["Profile"]):
    def of(self, client_id: int) -> "Profile":
        return self._find(client_id) or self.get_or_create(client_id=client_id)[0]

    def lock(self, client_id: int) -> "Profile":
        """Serialise writes to one client's memory, until the transaction ends."""
        if not connection.in_atomic_block:
            raise TransactionManagementError("A lock needs a transaction.")
        found = self._find(client_id, "FOR UPDATE")
        return found or self.select_for_update().get_or_create(client_id=client_id)[0]

    def _find(self, client_id: int, lock: str = "") -> "Profile | None":
        """In SQL, because a turn reads it a dozen times, and building the query cost the most."""
        query = f"SELECT * FROM memory_profile WHERE client_id = %s {lock}"
        return next(iter(self.raw(query, [client_id])), None)

    def revise(self, client_id: int) -> None:
        """Something has been forgotten, so jobs that are running must read again."""
        self.filter(pk=client_id).update(revision=models.F("revision") + 1)


class Profile(models.Model):
    """A client's say over their memory."""

    client = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="memory_profile"
    )
    enabled = models.BooleanField(_("personalisation"), default=True)
    health_consent = models.BooleanField(_("health details may be kept"), default=False)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    # Goes up whenever something is forgotten. A job that read the memory at an earlier
    # revision may hold forgotten words, so it must not write what it made of them.
    revision = models.PositiveIntegerField(default=0, editable=False)
    keywords = searchable.field()  # Of the account's names and address.

    objects = ProfileManager()

    class Meta:
        verbose_name = _("client")
        verbose_name_plural = _("clients")
        permissions = [("erase_profile", "Can erase a client's memory or account")]
        indexes = [searchable.index("profile_keywords")]

    def __str__(self) -> str:
        return name_of(self.client)

    def local(self, moment: datetime | None = None) -> datetime:
        return timezone.localtime(moment, ZoneInfo(self.time_zone))

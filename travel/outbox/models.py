from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models import Conversation


class Item(models.Model):
    """It is deleted once delivered. One with no due time has been given up on."""

    kind = models.CharField(max_length=30)  # Names its courier; see `delivery`.
    content = models.JSONField()
    title = models.CharField(_("what"), max_length=300)
    client = models.ForeignKey(
        User, models.CASCADE, null=True, related_name="+", verbose_name=_("client")
    )
    # If it repeats words from a conversation, it is erased with that.
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="+")
    # Items of one series, such as the emails about one booking, go out in their order.
    series = models.CharField(max_length=40, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    due_at = models.DateTimeField(_("next try"), null=True, default=timezone.now, db_index=True)
    failures = models.PositiveSmallIntegerField(_("failed tries"), default=0)
    error = models.CharField(_("cause"), max_length=300, blank=True)

    class Meta:
        ordering = ["id"]
        verbose_name = _("unsent message")
        verbose_name_plural = _("unsent messages")

    def __str__(self) -> str:
        return self.title

from typing import Self

from django.contrib.auth.models import User
from django.db import models
from django.utils.translation import gettext_lazy as _

from memory.models import Conversation, name_of


class HandoffQuerySet(models.QuerySet["Handoff"]):
    def open(self) -> Self:
        return self.filter(closed_at=None)


class Handoff(models.Model):
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="handoffs")
    reason = models.TextField(_("summary"), blank=True)
    # False while it is only a question for staff, and the agent goes on with the rest.
    agent_paused = models.BooleanField(default=True)
    taken_by = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", verbose_name=_("answered by")
    )
    opened_at = models.DateTimeField(_("waiting since"), auto_now_add=True)
    closed_at = models.DateTimeField(null=True)

    objects = HandoffQuerySet.as_manager()

    class Meta:
        ordering = ["opened_at"]
        verbose_name = _("chat waiting for a person")
        verbose_name_plural = _("chats waiting for a person")
        constraints = [
            models.UniqueConstraint(
                fields=["conversation"], condition=models.Q(closed_at=None), name="one_open_handoff"
            )
        ]

    def __str__(self) -> str:
        return name_of(self.conversation.client)

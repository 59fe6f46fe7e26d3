from django.db import models

from memory.models import Conversation


class Score(models.Model):
    """The judge's marks, from 1 to 5, for a real conversation."""

    conversation = models.OneToOneField(Conversation, models.CASCADE)
    helpfulness = models.PositiveSmallIntegerField()
    tool_use = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Score {self.pk}"

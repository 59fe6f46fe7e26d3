"""What was sent to the model, and what it cost."""

from functools import cached_property
from typing import Any

from django.conf import settings
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models import words
from memory.models.facts import Fact
from memory.models.transcripts import Message


class ModelCall(models.Model):
    """One request to the model. It holds no text, so it outlives the client's memory."""

    client = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    reply = models.ForeignKey(
        Message, models.SET_NULL, null=True, blank=True, related_name="model_calls"
    )
    at = models.DateTimeField(_("when"), default=timezone.now, db_index=True)
    purpose = models.CharField(_("purpose"), max_length=20)
    model = models.CharField(_("model"), max_length=80)
    estimated_tokens = models.PositiveIntegerField(default=0)
    input_tokens = models.PositiveIntegerField(_("Input"), default=0)  # Cached or not.
    cache_read_tokens = models.PositiveIntegerField(_("Tokens read from cache"), default=0)
    cache_write_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(_("Output"), default=0)
    cost = models.DecimalField(_("cost, USD"), max_digits=12, decimal_places=6, default=0)
    seconds = models.FloatField(default=0)
    tool_calls = models.PositiveSmallIntegerField(default=0)
    error = models.CharField(_("error"), max_length=40, blank=True)

    class Meta:
        ordering = ["-id"]
        verbose_name = _("model call")
        verbose_name_plural = _("usage")

    def __str__(self) -> str:
        return f"Model call {self.pk}"


class Explanation(models.Model):
    """Why a reply came out as it did: its prompt by section, its tool calls and its timings."""

    reply = models.OneToOneField(Message, models.CASCADE, primary_key=True)
    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now, db_index=True)
    sections = models.JSONField(default=list)
    tool_calls = models.JSONField(default=list)
    timings = models.JSONField(default=dict)

    class Meta:
        indexes = [GinIndex(words.EXPLANATION_WORDS, name="explanation_words", fastupdate=False)]

    def __str__(self) -> str:
        return f"Explanation {self.pk}"

    @cached_property
    def fact_lines(self) -> dict[int, str]:
        facts = Fact.objects.filter(client=self.client_id).select_related("source")
        return {fact.pk: fact.line for fact in facts}

    @property
    def readable_sections(self) -> list[dict[str, Any]]:
        """Every prompt holds every fact, so they are stored by id alone, and go when it does."""
        return [
            section
            | {
                "items": [
                    item | {"text": text}
                    for item in section["items"]
                    if (text := item["text"] or self.fact_lines.get(item["fact_id"]))
                ]
            }
            for section in self.sections
        ]

    @property
    def memories_used(self) -> list[dict[str, Any]]:
        """The client's facts and recalled words that were in the prompt."""
        return [
            item
            for section in self.readable_sections
            for item in section["items"]
            if not item["left_out"] and (item["fact_id"] or section["name"] == "recalled")
        ]


class Offload(models.Model):
    """A tool result too large for the prompt, kept whole in the file store."""

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    reference = models.CharField(max_length=32, unique=True)
    file = models.FileField(upload_to="offloaded")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.reference

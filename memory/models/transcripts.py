from django.conf import settings
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.language.text import language_of
from memory.models import words


class Conversation(models.Model):
    class Status(models.TextChoices):
        OPEN = "open", _("open")
        ENDED = "ended", _("ended")
        REMEMBERED = "remembered", _("remembered")

    client = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="conversations",
        verbose_name=_("client"),
    )
    status = models.CharField(_("status"), max_length=12, choices=Status, default=Status.OPEN)
    language = models.CharField(max_length=2, default="en")
    imported = models.BooleanField(default=False)
    # The staff member who wrote down what the client said. See `Message.NOTED`.
    noted_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)

    # Working memory: what the prompt holds in place of the messages that left its window.
    state = models.JSONField(default=dict, blank=True)
    procedures = models.JSONField(default=list, blank=True)
    running_summary = models.TextField(blank=True)
    summarised_to = models.BigIntegerField(default=0)

    # Extraction: what it made of the conversation, how far it has read, and what it still owes.
    summary = models.TextField(_("summary"), blank=True)
    extracted_to = models.BigIntegerField(default=0)
    extracted_without_model = models.BooleanField(default=False)
    extraction_due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    extraction_error = models.CharField(_("extraction error"), max_length=300, blank=True)
    extraction_timeouts = models.PositiveSmallIntegerField(default=0, db_default=0)  # In a row.
    # Set while its messages have to be screened for health details, and indexed, once more.
    screening_due_at = models.DateTimeField(null=True, blank=True, db_index=True)

    class Meta:
        ordering = ["-active_at", "-id"]
        verbose_name = _("conversation")
        verbose_name_plural = _("conversations")
        indexes = [
            models.Index(fields=["active_at"], condition=models.Q(status="open"), name="open_chats")
        ]

    def __str__(self) -> str:
        return f"Conversation {self.pk}"


class Message(models.Model):
    NOTED = "noted"  # The `mode` of what the client said, as staff wrote it down.

    class Role(models.TextChoices):
        USER = "user", _("client")
        ASSISTANT = "assistant", _("agent")

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="messages")
    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.CharField(max_length=9, choices=Role)
    text = models.TextField(blank=True)
    said_at = models.DateTimeField(default=timezone.now)
    speaker = models.CharField(max_length=100, blank=True)
    ref = models.CharField(max_length=100, blank=True)
    cards = models.JSONField(default=list, blank=True)
    # What later turns should know of this reply's tool results, such as ids and references.
    digest = models.TextField(blank=True)
    mode = models.CharField(max_length=12, blank=True)
    # The kinds of secret that were taken out of the text before it was stored.
    redacted = models.JSONField(default=list, blank=True)
    # A reply's row is made with the message it answers, so that ids keep the order of the talk.
    pending = models.BooleanField(default=False)
    # Said while personalisation was off: never extracted, never recalled.
    private = models.BooleanField(default=False)
    # Passages that stay in the transcript but out of recall: health details without consent.
    withheld = models.JSONField(default=list, blank=True)
    # Quotes whose memory was undone. Nothing is remembered from those words again.
    undone = models.JSONField(default=list, db_default=[], blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            GinIndex(words.MESSAGE_WORDS, name="message_words", fastupdate=False),
            GinIndex(words.CITED_FACTS, name="message_cited_facts", fastupdate=False),
            GinIndex(words.CITED_EPISODES, name="message_cited_episodes", fastupdate=False),
        ]

    def __str__(self) -> str:
        return f"Message {self.pk}"

    @property
    def is_noted(self) -> bool:
        return self.mode == self.NOTED

    @property
    def language(self) -> str:
        return language_of(self.text, default=self.conversation.language)

    @property
    def recall_text(self) -> str:
        return "" if self.private or self.pending else self.unwithheld_text

    @property
    def unwithheld_text(self) -> str:
        text = self.text
        for passage in self.withheld:
            text = text.replace(passage, "")
        return text.strip()

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models.transcripts import Message


class Episode(models.Model):
    """Something that happened to a client. It is recalled by relevance, unlike a fact."""

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="episodes")
    text = models.TextField(_("what happened"), max_length=1000)
    importance = models.PositiveSmallIntegerField(
        _("importance"), default=5, validators=[MinValueValidator(1), MaxValueValidator(10)]
    )
    happened_on = models.DateField(_("happened on"), null=True, blank=True)
    said_at = models.DateTimeField(default=timezone.now)
    stored_at = models.DateTimeField(auto_now_add=True)
    quote = models.TextField(blank=True)
    sources = models.ManyToManyField(Message, blank=True, related_name="episodes")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta:
        ordering = ["-said_at", "-id"]

    def __str__(self) -> str:
        return f"Episode {self.pk}"

    @property
    def recall_text(self) -> str:
        return self.text

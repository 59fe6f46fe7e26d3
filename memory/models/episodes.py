from typing import Self

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.models.facts import Statement
from memory.models.transcripts import Message


class EpisodeQuerySet(models.QuerySet["Episode"]):
    def corrected(self) -> Self:
        """Those whose words are no longer what was extracted from their message."""
        noted = Episode.objects.filter(sources__mode=Message.NOTED, versions=None)
        return self.exclude(kind=Statement.Kind.SAID).exclude(pk__in=noted)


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
    # Whose words `text` is: those of whoever last corrected it.
    kind = models.CharField(max_length=8, choices=Statement.Kind, default=Statement.Kind.SAID)
    # Set by reflection, which hides a repeat behind the episode that tells it best.
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="repeats"
    )
    unmergeable = models.BooleanField(default=False)  # Someone has undone a merge of it.

    objects = EpisodeQuerySet.as_manager()

    class Meta:
        ordering = ["-said_at", "-id"]

    def __str__(self) -> str:
        return f"Episode {self.pk}"

    @property
    def recall_text(self) -> str:
        return "" if self.merged_into_id else self.text


class EpisodeVersion(models.Model):
    """What an episode said until someone corrected it."""

    FIELDS = ("text", "importance", "happened_on", "kind", "author_id")

    episode = models.ForeignKey(Episode, models.CASCADE, related_name="versions")
    text = models.TextField()
    importance = models.PositiveSmallIntegerField()
    happened_on = models.DateField(null=True, blank=True)
    kind = models.CharField(max_length=8, choices=Statement.Kind)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    replaced_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Episode version {self.pk}"

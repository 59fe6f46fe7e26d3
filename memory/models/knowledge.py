"""What the business knows, as opposed to what it remembers of one client."""

from contextlib import suppress

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext_lazy as _
from pgvector.django import HalfVectorField, HnswIndex


class Document(models.Model):
    name = models.CharField(_("file"), max_length=300, unique=True)
    # Of the files that have replaced it, the latest last. Any of them replaces it again.
    other_names = ArrayField(models.CharField(max_length=300), default=list, db_default=[])
    origin = models.TextField(blank=True)  # The path that it was loaded from, if any.
    title = models.CharField(_("title"), max_length=200)
    language = models.CharField(_("language"), max_length=2)
    # Shared by translations: `fees.en.md` and `fees.ru.md` are both about `fees`.
    topic = models.CharField(max_length=300, db_index=True)
    sample = models.BooleanField(_("sample data"), default=False)
    size = models.PositiveIntegerField(_("fragments"), default=0)
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    # The newest text waits in `draft` until it is embedded. Searches see the chunks meanwhile.
    digest = models.CharField(max_length=64)
    draft = models.JSONField(null=True, blank=True)
    # Set while background work is owed: reading a file, embedding the draft, then the graph.
    due_at = models.DateTimeField(null=True, blank=True)

    # Each is a `memory.formats.Remark`: what was skipped, and why the latest file was not loaded.
    warnings = models.JSONField(default=list, db_default=[])
    refusal = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["name"]
        verbose_name = _("document")
        verbose_name_plural = _("documents")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """Empty in a project that does not include `memory.urls`."""
        if hasattr(settings, "ROOT_URLCONF"):
            with suppress(NoReverseMatch):
                return reverse("memory:source", args=[self.pk])
        return ""

    @property
    def file_name(self) -> str:
        return [self.name, *self.other_names][-1]


class DocumentFile(models.Model):
    """The file behind a document's text, or the one that waits to be read in its place."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="files")
    name = models.CharField(max_length=300)
    data = models.BinaryField()
    is_read = models.BooleanField(default=False)
    may_list_people = models.BooleanField(default=False)  # Staff have said that it is public.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["document", "is_read"], name="one_file_in_each_state")
        ]

    def __str__(self) -> str:
        return self.name


class Sample(models.Model):
    """A piece of sample data that has been added once. If it is gone, someone deleted it."""

    name = models.CharField(max_length=300, primary_key=True)

    def __str__(self) -> str:
        return self.name


class Chunk(models.Model):
    document = models.ForeignKey(Document, models.CASCADE, related_name="chunks")
    position = models.PositiveIntegerField()
    heading = models.TextField(blank=True)
    text = models.TextField()

    terms = ArrayField(models.IntegerField())  # See `memory.language.lexemes`.
    encoder = models.CharField(max_length=200)
    vector = HalfVectorField(dimensions=384)
    word_vectors = models.BinaryField()  # See `memory.embedding.word_vectors`.

    class Meta:
        ordering = ["document_id", "position"]
        indexes = [
            GinIndex(name="chunk_terms", fields=["terms"], fastupdate=False),
            HnswIndex(name="chunk_vector", fields=["vector"], opclasses=["halfvec_ip_ops"]),
        ]

    def __str__(self) -> str:
        return f"Chunk {self.pk}"

from django.conf import settings
from django.db import models
from pgvector.django import HalfVectorField

from memory.models import keywords as searchable
from memory.models.episodes import Episode
from memory.models.facts import Fact, Statement
from memory.models.transcripts import Message


class SearchPhrases(models.Model):
    """Other words by which a memory, and the message that it cites, may be looked for.

    They are the extractor's, so they are indexed and never shown. They go when either source does.
    """

    message = models.ForeignKey(Message, models.CASCADE, related_name="search_phrases")
    statement = models.OneToOneField(Statement, models.CASCADE, null=True, related_name="+")
    episode = models.OneToOneField(Episode, models.CASCADE, null=True, related_name="+")
    text = models.TextField()

    class Meta:
        verbose_name_plural = "search phrases"

    def __str__(self) -> str:
        return f"Search phrases {self.pk}"


class Entry(models.Model):
    """What recall knows of one passage of a message, an episode or a fact. It holds no words.

    A search reads all of one client's entries, so there is no vector index: the result is exact,
    and other clients' rows neither slow it down nor crowd it out.
    """

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    message = models.ForeignKey(Message, models.CASCADE, null=True, related_name="entries")
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="entries")
    fact = models.ForeignKey(Fact, models.CASCADE, null=True, related_name="entries")
    # Set if it stands for these, and not for a passage of the item's own.
    phrases = models.ForeignKey(SearchPhrases, models.CASCADE, null=True, related_name="entries")

    traits = models.BinaryField()  # See `memory.recall.history.TRAITS`.
    terms = models.BinaryField()  # See `memory.language.lexemes`.
    encoder = models.CharField(max_length=200)
    vector = HalfVectorField(dimensions=384)
    word_vectors = models.BinaryField()  # See `memory.embedding.word_vectors`.
    keywords = searchable.field()

    class Meta:
        verbose_name_plural = "entries"
        indexes = [searchable.index("entry_keywords")]
        constraints = [
            models.CheckConstraint(
                condition=models.lookups.Exact(
                    models.Func(
                        "message",
                        "episode",
                        "fact",
                        function="num_nonnulls",
                        output_field=models.IntegerField(),
                    ),
                    1,
                ),
                name="entry_of_one_item",
            )
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk}"

"""Statements are what was said and when. Facts are what follows from them."""

import json
from datetime import datetime, timedelta
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from memory import vocabulary
from memory.language.subjects import SELF
from memory.models.transcripts import Message

LONGEST_REASON = 160  # Characters.


class Slot(models.Model):
    """A place that holds one value at a time: my diet, my wife's name, one note of mine."""

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="%(class)ss")
    subject = models.CharField(max_length=60, default=SELF)
    key = models.CharField(max_length=40)
    # Empty for a single-valued key. For a list, a hash that tells its items apart.
    item = models.CharField(max_length=32, blank=True)

    class Meta:
        abstract = True

    @property
    def slot(self) -> dict[str, Any]:
        return {
            "client_id": self.client_id,
            "subject": self.subject,
            "key": self.key,
            "item": self.item,
        }

    @property
    def definition(self) -> vocabulary.Key:
        return vocabulary.lookup(self.key)

    @property
    def label(self) -> str:
        return self.definition.label_for(self.subject)


class Statement(Slot):
    class Kind(models.TextChoices):
        SAID = "message", _("said in a conversation")
        CLIENT = "client", _("typed by the client")
        STAFF = "staff", _("typed by staff")
        SYSTEM = "system", _("recorded automatically")

    value = models.JSONField(null=True)
    # A retraction ends the slot's value if that is `value`, or whatever it is if `value` is None.
    retracts = models.BooleanField(default=False)
    text = models.TextField(blank=True)
    importance = models.PositiveSmallIntegerField(default=5)
    said_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, blank=True)
    stored_at = models.DateTimeField(auto_now_add=True)
    kind = models.CharField(max_length=8, choices=Kind)
    quote = models.TextField(blank=True)
    message = models.ForeignKey(
        Message, models.SET_NULL, null=True, blank=True, related_name="statements"
    )
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    fact = models.ForeignKey(
        "Fact", models.SET_NULL, null=True, blank=True, related_name="statements"
    )
    # On a retraction that made way for another statement. Undoing that one undoes this too.
    replaced_by = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="displaced"
    )

    class Meta:
        ordering = ["said_at", "id"]

    def __str__(self) -> str:
        return f"Statement {self.pk}"

    @property
    def shown(self) -> str:
        return "" if self.value is None else self.definition.kind.show(self.value)

    @property
    def identity(self) -> str:
        return "" if self.value is None else self.definition.kind.identity(self.value)

    @property
    def is_implied(self) -> bool:
        """Nobody said it: it only takes the old value off when a new one is stated."""
        return self.replaced_by is not None and self.replaced_by.said_at == self.said_at


class FactQuerySet(models.QuerySet["Fact"]):
    def live(self) -> Self:
        unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
        return self.filter(unexpired, valid_to=None)

    def believed_at(self, moment: datetime) -> Self:
        return self.filter(
            Q(valid_to=None) | Q(valid_to__gt=moment),
            Q(expires_at=None) | Q(expires_at__gt=moment),
            valid_from__lte=moment,
        )


class Fact(Slot):
    """One period in which a slot held one value. Only `memory.facts` writes these rows."""

    value = models.JSONField()
    text = models.TextField()
    importance = models.PositiveSmallIntegerField()
    valid_from = models.DateTimeField()
    valid_to = models.DateTimeField(null=True, blank=True)
    expires_at = models.DateTimeField(null=True, blank=True)
    confirmed_at = models.DateTimeField()
    source = models.ForeignKey(Statement, models.CASCADE, related_name="+")

    objects = FactQuerySet.as_manager()

    class Meta:
        ordering = ["-importance", "id"]
        indexes = [models.Index(fields=["key"], condition=Q(valid_to=None), name="live_by_key")]
        constraints = [
            models.UniqueConstraint(
                fields=["client", "subject", "key", "item"],
                condition=Q(valid_to=None),
                name="one_live_value",
            ),
            models.CheckConstraint(condition=Q(importance__range=(1, 10)), name="importance_1_10"),
        ]

    def __str__(self) -> str:
        return f"Fact {self.pk}"

    @property
    def shown(self) -> str:
        return self.definition.kind.show(self.value)

    @property
    def line(self) -> str:
        """The fact as a model reads it: "#12 wife.diet: vegan"."""
        value = (
            self.value
            if isinstance(self.value, str)
            else json.dumps(self.value, ensure_ascii=False, separators=(",", ":"))
        )
        line = f"#{self.pk} {'' if self.subject == SELF else f'{self.subject}.'}{self.key}: {value}"
        # On a list of names, the wording says why: "avoid_author: Melville (too long-winded)".
        is_name = self.item and not isinstance(self.definition.kind, vocabulary.Prose)
        if is_name and self.text != value and not self.text.endswith(f": {self.shown}"):
            line += f" ({Truncator(self.text).chars(LONGEST_REASON)})"
        if self.expires_at:  # The client's midnight. Noon before it is the same day in UTC.
            line += f" [until {self.expires_at - timedelta(hours=12):%Y-%m-%d}]"
        return line + (" [written by staff]" if self.source.kind == Statement.Kind.STAFF else "")

    @property
    def ends_at(self) -> datetime | None:
        return self.valid_to or self.expires_at

    @property
    def is_live(self) -> bool:
        return self.valid_to is None and not (self.expires_at and self.expires_at <= timezone.now())

    @property
    def recall_text(self) -> str:
        """A model's wording may leave the value out, and the value is what is searched for."""
        if not self.is_live:
            return ""
        is_prose = isinstance(self.definition.kind, vocabulary.Prose)
        return self.shown if is_prose and self.shown not in self.text else self.text


class Tombstone(models.Model):
    """Keeps what was said before `at` from returning. It holds keyed hashes, and no words."""

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    slot = models.CharField(max_length=32, blank=True)
    at = models.DateTimeField(default=timezone.now)
    # Format 1, which is only read: the word roots of each forgotten phrase. See `Sieve`.
    fingerprints = models.JSONField(default=list)
    clues = models.JSONField(default=dict, db_default={})  # See `memory.privacy.clues`.
    # Set by Undo, which takes back what one message said and leaves the slot's past alone.
    message = models.ForeignKey(Message, models.CASCADE, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Tombstone {self.pk}"


class DoubtQuerySet(models.QuerySet["Doubt"]):
    def open(self) -> Self:
        live = Fact.objects.live()
        return self.filter(settled=False, older__in=live, newer__in=live)


class Doubt(models.Model):
    """Two facts that may repeat or contradict each other, for the client to settle."""

    client = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    older = models.ForeignKey(Fact, models.CASCADE, related_name="+")
    newer = models.ForeignKey(Fact, models.CASCADE, related_name="+")
    asked = models.BooleanField(default=False)  # A card has put it in the chat.
    # A settled pair is kept, so that reflection never brings it up again.
    settled = models.BooleanField(default=False)

    objects = DoubtQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["older", "newer"], name="one_doubt_a_pair")]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Doubt {self.pk}"

    @property
    def facts(self) -> list[Fact]:
        return [self.older, self.newer]

"""The knowledge graph: named things, and dated, sourced statements that connect them."""

from datetime import date
from typing import Any, Self

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from memory.language.lexemes import name_key
from memory.models.facts import Fact
from memory.models.knowledge import Document


class EntityQuerySet(models.QuerySet["Entity"]):
    def called(self, *names: str) -> Self:
        return self.filter(keys__overlap=[name_key(name) for name in names])

    def prune(self) -> None:
        self.filter(automatic=True, relations=None, incoming=None).delete()


class Entity(models.Model):
    name = models.CharField(_("name"), max_length=200)
    name_ru = models.CharField(_("name in Russian"), max_length=200, blank=True)
    kind = models.SlugField(_("kind"), max_length=40, db_index=False)
    aliases = ArrayField(
        models.CharField(max_length=200),
        verbose_name=_("other names"),
        help_text=_("In either language, separated by commas. One grammatical case is enough."),
        default=list,
        blank=True,
    )
    ordinary = models.BooleanField(
        _("also an ordinary word"),
        help_text=_("Like Nice or Split: it counts only with a capital, inside a sentence."),
        default=False,
    )
    # Made for a relation, and not by staff. It goes when its last relation does.
    automatic = models.BooleanField(default=False, editable=False)
    keys = ArrayField(models.TextField(), editable=False)  # Every name, as it is matched.

    objects = EntityQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        verbose_name = _("entity")
        verbose_name_plural = _("entities")
        indexes = [GinIndex(name="entity_keys", fields=["keys"])]
        constraints = [models.UniqueConstraint(fields=["name", "kind"], name="one_entity_a_name")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        names = [self.name, self.name_ru, *self.aliases]
        self.keys = sorted({name_key(name) for name in names} - {""})
        super().save(*args, **kwargs)

    def name_in(self, language: str) -> str:
        return (language == "ru" and self.name_ru) or self.name


class RelationQuerySet(models.QuerySet["Relation"]):
    def live(self, on: date, until: date | None = None) -> Self:
        """Approved, and in force on a day, or on any day from `on` to `until`."""
        return self.filter(
            Q(valid_from=None) | Q(valid_from__lte=until or on),
            Q(valid_to=None) | Q(valid_to__gte=on),
            status=Relation.Status.APPROVED,
        )


class Relation(models.Model):
    class Status(models.TextChoices):
        PROPOSED = "proposed", _("proposed")
        APPROVED = "approved", _("approved")
        REJECTED = "rejected", _("rejected")

    subject = models.ForeignKey(
        Entity, models.CASCADE, related_name="relations", verbose_name=_("subject")
    )
    predicate = models.SlugField(
        _("relation"), max_length=40, db_index=False, help_text=_("Such as: in, requires, noise.")
    )
    target = models.ForeignKey(
        Entity,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="incoming",
        verbose_name=_("target"),
    )
    note = models.CharField(_("note"), max_length=300, blank=True)
    note_ru = models.CharField(_("note in Russian"), max_length=300, blank=True)
    warning = models.BooleanField(_("warning"), default=False)
    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.APPROVED)
    valid_from = models.DateField(_("valid from"), null=True, blank=True)
    valid_to = models.DateField(_("valid until"), null=True, blank=True)

    source = models.CharField(_("source"), max_length=200)
    document = models.ForeignKey(
        Document, models.CASCADE, null=True, editable=False, related_name="relations"
    )
    # The client's fact behind a proposal, which goes with it. A decision by staff cuts the link.
    fact = models.ForeignKey(Fact, models.CASCADE, null=True, editable=False, related_name="+")

    objects = RelationQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        verbose_name = _("relation")
        verbose_name_plural = _("relations")
        constraints = [
            models.CheckConstraint(
                condition=Q(valid_from__lte=F("valid_to")),
                name="relation_starts_before_it_ends",
                violation_error_message=_("A relation cannot end before it starts."),
            ),
            models.CheckConstraint(
                condition=Q(fact=None) | Q(status="proposed"), name="only_proposals_name_a_fact"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.subject} → {self.predicate}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.status != self.Status.PROPOSED:
            self.fact = None
        super().save(*args, **kwargs)

    def note_in(self, language: str) -> str:
        return (language == "ru" and self.note_ru) or self.note or self.note_ru

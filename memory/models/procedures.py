from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class ProcedureFile(models.Model):
    """This has no table. It gives procedures a place in the admin, and a permission."""

    class Meta:
        managed = False
        default_permissions = ("change",)
        verbose_name = _("procedure")
        verbose_name_plural = _("procedures")

    def __str__(self) -> str:
        return "Procedure"


class ProcedureVersion(models.Model):
    """One edit by staff. The latest of a name takes the place of the file of that name."""

    name = models.SlugField()
    text = models.TextField(blank=True)  # Empty goes back to the file, or to there being none.
    author = models.CharField(max_length=320, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.name}.md"


class Situation(models.Model):
    """Messages that fit a procedure's `when`, as the cheap model writes them once it is due."""

    when = models.TextField(unique=True)
    examples = models.JSONField(default=list)
    due_at = models.DateTimeField(null=True, default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.when

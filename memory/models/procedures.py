from django.db import models
from django.utils.translation import gettext_lazy as _


class ProcedureFile(models.Model):
    """Procedures are files. This has no table, and only gives them a place in the admin."""

    class Meta:
        managed = False
        default_permissions = ()
        verbose_name = _("procedure")
        verbose_name_plural = _("procedures")

    def __str__(self) -> str:
        return "Procedure"

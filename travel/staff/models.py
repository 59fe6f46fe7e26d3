from allauth.mfa.models import Authenticator
from django.contrib.auth.models import Group
from django.db import models
from django.utils.translation import gettext_lazy as _


class Role(models.Model):
    """Marks a group as ours, so that one of the agency's own with the same name is left alone."""

    name = models.CharField(max_length=20, primary_key=True)
    group = models.OneToOneField(Group, models.CASCADE, related_name="role")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class SecondFactor(Authenticator):
    """allauth's, under a name that staff will know."""

    class Meta:
        proxy = True
        default_permissions = ("view", "delete")
        verbose_name = _("second factor")
        verbose_name_plural = _("second factors")

from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

POLICIES = {"terms": _("Terms of service"), "privacy": _("Privacy notice")}


def _markdown(label: Any) -> Any:
    return models.TextField(label, blank=True, max_length=100_000)


class Agency(models.Model):
    """It has one row at most. A name or a contact that is left empty is the setting's."""

    own_name = models.CharField(_("name of the agency"), max_length=80, blank=True)
    own_contact = models.CharField(
        _("contact details"),
        max_length=300,
        blank=True,
        help_text=_("A phone number, an address, opening hours. The agent gives them to clients."),
    )
    payment_en = models.TextField(_("how to pay, in English"), blank=True, max_length=600)
    payment_ru = models.TextField(_("how to pay, in Russian"), blank=True, max_length=600)
    terms_en = _markdown(_("terms, in English"))
    terms_ru = _markdown(_("terms, in Russian"))
    privacy_en = _markdown(_("privacy notice, in English"))
    privacy_ru = _markdown(_("privacy notice, in Russian"))
    needs_second_factor = models.BooleanField(
        _("require a second factor of all staff"),
        default=False,
        help_text=_("Whoever has none is asked to set one up before any staff page opens."),
    )

    class Meta:
        default_permissions = ("view", "change")
        verbose_name = verbose_name_plural = _("agency's details")
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_agency")]

    def __str__(self) -> str:
        return self.name

    @classmethod
    def current(cls) -> "Agency":
        return cls.objects.first() or cls(pk=1)

    @property
    def name(self) -> str:
        return self.own_name or settings.WAYMARK_AGENCY

    @property
    def contact(self) -> str:
        return self.own_contact or settings.WAYMARK_CONTACT

    @property
    def policies(self) -> dict[str, str]:
        """Those of `POLICIES` that are written."""
        return {name: text for name in POLICIES if (text := self._written(name))}

    @property
    def payment(self) -> str:
        return self._written("payment")

    def _written(self, name: str) -> str:
        """In the active language, or else in the other."""
        english, russian = getattr(self, f"{name}_en"), getattr(self, f"{name}_ru")
        return (russian or english) if get_language() == "ru" else (english or russian)


class Consent(models.Model):
    """A client's agreement to a policy, with its words as they then stood."""

    client = models.ForeignKey(User, models.CASCADE, related_name="consents")
    policy = models.CharField(max_length=10, choices=POLICIES)
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.get_policy_display()

from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from travel.reference import countries

currency_code = RegexValidator(r"^[A-Z]{3}\Z", _("Give a three-letter code, such as EUR."))


def country_code(value: str) -> None:
    if value not in countries.codes():
        raise ValidationError(_("Give a two-letter country code, such as ES."))


class ExchangeRate(models.Model):
    currency = models.CharField(
        _("currency"), max_length=3, unique=True, validators=[currency_code]
    )
    per_euro = models.DecimalField(
        _("units for one euro"),
        max_digits=14,
        decimal_places=4,
        validators=[MinValueValidator(Decimal("0.0001"))],
    )
    as_of = models.DateField(_("as of"), default=timezone.localdate)

    class Meta:
        ordering = ["currency"]
        verbose_name = _("exchange rate")
        verbose_name_plural = _("exchange rates")
        constraints = [
            models.CheckConstraint(condition=models.Q(per_euro__gt=0), name="rate_is_positive")
        ]

    def __str__(self) -> str:
        return self.currency


class Requirement(models.TextChoices):
    FREE = "visa free", _("No visa needed")
    ON_ARRIVAL = "visa on arrival", _("Visa on arrival")
    ETA = "eta", _("Electronic authorisation needed")
    E_VISA = "e-visa", _("E-visa needed")
    VISA = "visa required", _("Visa required")
    REFUSED = "no admission", _("Entry is refused")
    CITIZEN = "own country", _("No visa needed: your own country")
    UNKNOWN = "unknown", _("Visa rules unknown")


class VisaRule(models.Model):
    """A row of a loaded table, or the staff's override of one, which no reload touches."""

    passport = models.CharField(_("passport"), max_length=2, validators=[country_code])
    destination = models.CharField(_("destination"), max_length=2, validators=[country_code])
    override = models.BooleanField(_("set by staff"), default=True, editable=False)
    requirement = models.CharField(_("requirement"), max_length=20, choices=Requirement)
    stay_days = models.PositiveSmallIntegerField(_("longest stay, days"), null=True, blank=True)
    fee_amount = models.DecimalField(
        _("fee"),
        max_digits=10,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(Decimal(0))],
    )
    fee_currency = models.CharField(
        _("currency"), max_length=3, default="EUR", validators=[currency_code]
    )
    note = models.CharField(_("note for the client"), max_length=300, blank=True)
    as_of = models.DateField(_("as of"), default=timezone.localdate)

    class Meta:
        ordering = ["-override", "passport", "destination"]
        verbose_name = _("visa rule")
        verbose_name_plural = _("visa rules")
        constraints = [
            models.UniqueConstraint(
                fields=["passport", "destination", "override"], name="one_rule_per_pair"
            )
        ]

    def __str__(self) -> str:
        return f"{countries.label(self.passport)} → {countries.label(self.destination)}"

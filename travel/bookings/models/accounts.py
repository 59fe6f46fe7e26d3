from decimal import Decimal

from django.contrib.auth.models import User
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import Case, F, Q, Sum, When
from django.utils.translation import gettext_lazy as _

from travel.bookings.models.bookings import Booking
from travel.bookings.models.operations import Operation
from travel.reference.models import currency_code
from travel.reference.money import Money


class AccountQuerySet(models.QuerySet["Account"]):
    def of(self, client: User) -> "Account":
        return self.get_or_create(client=client)[0]


class Account(models.Model):
    """A client's standing with the agency."""

    client = models.OneToOneField(
        User, models.CASCADE, related_name="travel_account", verbose_name=_("client")
    )
    credit_limit = models.DecimalField(
        _("credit limit"),
        max_digits=14,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(Decimal(0))],
        help_text=_("The most the client may owe. Without one, staff release each live order."),
    )
    currency = models.CharField(
        _("currency"), max_length=3, default="EUR", validators=[currency_code]
    )
    follow_ups = models.BooleanField(_("send follow-ups"), default=True)

    objects = AccountQuerySet.as_manager()

    class Meta:
        verbose_name = _("client account")
        verbose_name_plural = _("client accounts")

    def __str__(self) -> str:
        return self.client.get_username()


class Kind(models.TextChoices):
    CHARGE = "charge", _("Charge")
    REFUND = "refund", _("Refund")
    PAYMENT = "payment", _("Payment received")
    PAYOUT = "payout", _("Paid back to the client")


class LedgerQuerySet(models.QuerySet["LedgerEntry"]):
    def balances(self) -> list[Money]:
        """What the client owes in each currency; less than nothing if they are owed."""
        signed = Case(
            When(kind__in=[Kind.CHARGE, Kind.PAYOUT], then=F("amount")), default=-F("amount")
        )
        sums = self.order_by("currency").values_list("currency").annotate(owed=Sum(signed))
        return [Money(owed, currency) for currency, owed in sums if owed]


class LedgerEntry(models.Model):
    """Never edited: a mistake is put right by an opposite entry."""

    client = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="ledger", verbose_name=_("client")
    )
    booking = models.ForeignKey(
        Booking,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="ledger",
        verbose_name=_("booking"),
    )
    operation = models.OneToOneField(Operation, models.PROTECT, null=True, editable=False)
    kind = models.CharField(_("kind"), max_length=7, choices=Kind, default=Kind.PAYMENT)
    amount = models.DecimalField(
        _("amount"),
        max_digits=14,
        decimal_places=2,
        validators=[MinValueValidator(Decimal("0.01"))],
    )
    currency = models.CharField(
        _("currency"), max_length=3, default="EUR", validators=[currency_code]
    )
    note = models.CharField(_("note"), max_length=200, blank=True)
    author = models.ForeignKey(
        User, models.SET_NULL, null=True, editable=False, related_name="+", verbose_name=_("who")
    )
    at = models.DateTimeField(_("when"), auto_now_add=True)

    objects = LedgerQuerySet.as_manager()

    class Meta:
        ordering = ["-id"]
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger")
        constraints = [models.CheckConstraint(condition=Q(amount__gt=0), name="entry_is_positive")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.money}"

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency)

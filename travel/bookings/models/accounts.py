from decimal import Decimal

from django.contrib.auth.models import User
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from memory.models import name_of
from travel.bookings.models.bookings import Booking
from travel.bookings.models.operations import Operation
from travel.reference.money import MOST_DECIMALS, Money, by_currency, currency_in_use

RATE_DECIMALS = 12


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
        _("currency"), max_length=3, default="EUR", validators=[currency_in_use]
    )
    follow_ups = models.BooleanField(_("send follow-ups"), default=True)

    objects = AccountQuerySet.as_manager()

    class Meta:
        verbose_name = _("client account")
        verbose_name_plural = _("client accounts")

    def __str__(self) -> str:
        return name_of(self.client)


class Kind(models.TextChoices):
    CHARGE = "charge", _("Charge")
    REFUND = "refund", _("Refund")
    PAYMENT = "payment", _("Payment received")
    PAYOUT = "payout", _("Paid back to the client")


class LedgerQuerySet(models.QuerySet["LedgerEntry"]):
    def balances(self) -> list[Money]:
        """What the client owes in each currency; less than nothing if they are owed."""
        totals = by_currency(entry.owed for entry in self)
        return sorted(filter(None, totals), key=lambda owed: owed.currency)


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
        max_digits=15,
        decimal_places=MOST_DECIMALS,
        validators=[MinValueValidator(Decimal("0.001"))],
    )
    currency = models.CharField(
        _("currency"), max_length=3, default="EUR", validators=[currency_in_use]
    )
    settles_in = models.CharField(
        _("settles a balance in"),
        max_length=3,
        blank=True,
        help_text=_("If left empty: the currency of the booking, or of the client's only balance."),
    )
    rate = models.DecimalField(
        _("rate"),
        max_digits=24,
        decimal_places=RATE_DECIMALS,
        null=True,
        blank=True,
        help_text=_(
            "The price of one unit of that balance, such as 92 roubles for a euro."
            " If left empty: the agency's exchange rate."
        ),
    )
    key = models.UUIDField(null=True, unique=True, editable=False)  # Makes a repeat harmless.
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
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="entry_is_positive"),
            models.CheckConstraint(
                condition=Q(settles_in="", rate=None)
                | (~Q(settles_in="") & Q(rate__isnull=False, rate__gt=0)),
                name="settled_at_a_rate",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.sum_in_words}"

    @property
    def money(self) -> Money:
        return Money(self.amount, self.currency)

    @property
    def settled(self) -> Money:
        """What it is worth in the currency of the balance that it belongs to."""
        return Money(self.amount / self.rate, self.settles_in) if self.rate else self.money

    @property
    def owed(self) -> Money:
        """What it adds to the client's debt."""
        return self.settled if self.kind in {Kind.CHARGE, Kind.PAYOUT} else -self.settled

    @property
    def sum_in_words(self) -> str:
        if self.rate is None:
            return str(self.money)
        values = {"paid": self.money, "settled": self.settled, "rate": f"{self.rate.normalize():f}"}
        return _("%(paid)s (%(settled)s at %(rate)s)") % values

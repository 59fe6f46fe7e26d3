import uuid
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from travel.bookings.models.bookings import Booking
from travel.reference.money import Money
from travel.suppliers.base import ChangeQuote, Purchase, RefundQuote
from travel.suppliers.offers import load_offer


class Action(models.TextChoices):
    BOOK = "book", _("book")
    CHANGE = "change", _("change")
    CANCEL = "cancel", _("cancel")


class Quote(models.Model):
    """The price of changing or cancelling a booking, which the client may accept for a while."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    booking = models.ForeignKey(Booking, models.CASCADE, related_name="quotes")
    action = models.CharField(max_length=6, choices=Action)
    details = models.JSONField()
    basis = models.JSONField()  # The booking's details when the quote was made.
    expires_at = models.DateTimeField()
    declined = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Quote {self.pk}"

    @property
    def change(self) -> ChangeQuote[Any]:
        return ChangeQuote(**self.details | {"offer": load_offer(self.details["offer"])})

    @property
    def cancellation(self) -> RefundQuote:
        return RefundQuote.model_validate(self.details)

    @property
    def due(self) -> Money:
        """What accepting it adds to the client's bill; less than nothing when money comes back."""
        if self.action == Action.CANCEL:
            return -self.cancellation.refund
        return self.change.offer.total - load_offer(self.basis).total

    @property
    def fee(self) -> Money:
        if self.action == Action.CANCEL:
            return load_offer(self.basis).total - self.cancellation.refund
        return self.change.fee

    @property
    def stands(self) -> bool:
        current = self.basis == self.booking.details and timezone.now() < self.expires_at
        return current and not self.declined


class State(models.TextChoices):
    HELD = "held", _("held: over the credit limit")
    QUEUED = "queued", _("queued")
    SENT = "sent", _("sent, outcome not yet known")
    STUCK = "stuck", _("outcome unknown: check with the supplier")
    DONE = "done", _("done")
    FAILED = "failed", _("not done")


OPEN = [State.HELD, State.QUEUED, State.SENT, State.STUCK]


class OperationQuerySet(models.QuerySet["Operation"]):
    def open(self) -> Self:
        return self.filter(state__in=OPEN)

    def due(self) -> Self:
        return self.filter(state__in=[State.QUEUED, State.SENT], due_at__lte=timezone.now())


class Operation(models.Model):
    """One thing that a client has agreed to and a supplier must do, exactly once."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)  # The supplier sees it as our key.
    booking = models.ForeignKey(Booking, models.CASCADE, related_name="operations")
    action = models.CharField(_("action"), max_length=6, choices=Action)
    quote = models.OneToOneField(Quote, models.CASCADE, null=True, related_name="operation")
    state = models.CharField(_("state"), max_length=6, choices=State)
    released_at = models.DateTimeField(_("released by staff"), null=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(_("last sent"), null=True)
    sends = models.PositiveSmallIntegerField(_("times sent"), default=0)

    objects = OperationQuerySet.as_manager()

    class Meta:
        ordering = ["created_at"]
        verbose_name = _("supplier call")
        verbose_name_plural = _("supplier calls")
        constraints = [
            models.UniqueConstraint(
                fields=["booking"], condition=Q(state__in=OPEN), name="one_operation_at_a_time"
            ),
            models.UniqueConstraint(
                fields=["booking", "action"],
                condition=~Q(action=Action.CHANGE) & ~Q(state=State.FAILED),
                name="book_and_cancel_once",
            ),
        ]

    def __str__(self) -> str:
        return self.get_action_display()

    @property
    def due(self) -> Money:
        return self.quote.due if self.quote else self.booking.total

    @property
    def failed(self) -> bool:
        return self.state == State.FAILED

    def unchanged(self) -> OperationQuerySet:
        """Its own row, unless another worker has moved it on since it was read."""
        return Operation.objects.filter(pk=self.pk, state=self.state, sends=self.sends)

    @property
    def purchase(self) -> Purchase:
        booking = self.booking
        return Purchase(
            key=str(self.pk),
            passengers=booking.passengers,
            email=booking.email,
            phone=booking.phone,
        )

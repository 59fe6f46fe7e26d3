import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from django.contrib.auth.models import User
from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from memory.models import Conversation
from travel.bookings.models.fields import EncryptedJSONField
from travel.bookings.models.searches import Listing
from travel.locks import lock_client
from travel.notices import sending
from travel.notices.models import Topic
from travel.reference.money import MOST_DECIMALS, Money
from travel.suppliers.base import Order, Passenger
from travel.suppliers.offers import Offer, load_offer

if TYPE_CHECKING:
    from travel.bookings.models.operations import Operation


class Status(models.TextChoices):
    DRAFT = "draft", pgettext_lazy("booking", "Awaiting your confirmation")
    DECLINED = "declined", pgettext_lazy("booking", "Declined")
    PENDING = "pending", pgettext_lazy("booking", "Being booked")
    EXPIRED = "expired", pgettext_lazy("booking", "Offer expired")
    FAILED = "failed", pgettext_lazy("booking", "Not booked")
    CONFIRMED = "confirmed", pgettext_lazy("booking", "Confirmed")
    CHANGING = "changing", pgettext_lazy("booking", "Being changed")
    CANCELLING = "cancelling", pgettext_lazy("booking", "Being cancelled")
    CANCELLED = "cancelled", pgettext_lazy("booking", "Cancelled")


# Where each status may lead. One that is not a key is final.
TRANSITIONS: dict[str, set[str]] = {
    Status.DRAFT: {Status.PENDING, Status.DECLINED},
    Status.PENDING: {Status.CONFIRMED, Status.EXPIRED, Status.FAILED},
    Status.CONFIRMED: {Status.CHANGING, Status.CANCELLING},
    Status.CHANGING: {Status.CONFIRMED},
    Status.CANCELLING: {Status.CANCELLED, Status.CONFIRMED},
}
HELD_BY_SUPPLIER = [Status.CONFIRMED, Status.CHANGING, Status.CANCELLING]
ACTIVE = [Status.PENDING, *HELD_BY_SUPPLIER]


class BookingQuerySet(models.QuerySet["Booking"]):
    def active(self) -> Self:
        return self.filter(status__in=ACTIVE)


class Booking(models.Model):
    """One flight or one stay, from draft to refund. It outlives its client's memory and account."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    client = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="bookings", verbose_name=_("client")
    )
    conversation = models.ForeignKey(
        Conversation, models.SET_NULL, null=True, related_name="bookings"
    )
    listing = models.ForeignKey(Listing, models.SET_NULL, null=True, related_name="bookings")
    # The draft that asks again, when this one's price or terms changed before it was booked.
    successor = models.OneToOneField("self", models.SET_NULL, null=True, related_name="predecessor")
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.DRAFT)
    language = models.CharField(max_length=2, default="en")

    details = models.JSONField()  # Set through `offer`, which keeps the two dates in step.
    starts_on = models.DateField(_("starts on"))
    ends_on = models.DateField(_("ends on"), db_index=True)

    # What its search was held to: the trip's own budget, a standing one's `fact_id`, or {}.
    # None in a booking from before this was kept, which takes its conversation's.
    budget = models.JSONField(null=True, editable=False)

    travellers = EncryptedJSONField(default=list)
    email = models.EmailField(_("email"), blank=True)
    phone = models.CharField(_("phone"), max_length=20, blank=True)

    order_id = models.CharField(_("supplier's order"), max_length=100, blank=True)
    reference = models.CharField(_("reference"), max_length=100, blank=True)
    hotel_code = models.CharField(_("hotel's confirmation code"), max_length=100, blank=True)
    code_due_at = models.DateTimeField(default=timezone.now)  # When to ask for it next.
    # What the supplier gave back. `refunds.state_of` says whether the client has it yet.
    refunded_amount = models.DecimalField(max_digits=15, decimal_places=MOST_DECIMALS, null=True)
    attention = models.TextField(_("needs attention"), blank=True)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    objects = BookingQuerySet.as_manager()

    class Meta:
        ordering = ["-created_at"]
        verbose_name = _("booking")
        verbose_name_plural = _("bookings")
        constraints = [
            models.UniqueConstraint(
                fields=["listing"],
                condition=Q(status__in=[Status.DRAFT, *ACTIVE]),
                name="one_booking_an_offer",
            ),
            models.CheckConstraint(
                condition=~Q(status__in=[*HELD_BY_SUPPLIER, Status.CANCELLED], order_id=""),
                name="booked_has_an_order",
            ),
            models.CheckConstraint(
                condition=Q(status=Status.CANCELLED, refunded_amount__isnull=False)
                | (~Q(status=Status.CANCELLED) & Q(refunded_amount=None)),
                name="refunded_when_cancelled",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.offer.title}, {self.starts_on}"

    def get_absolute_url(self) -> str:
        return reverse("bookings:detail", args=[self.pk])

    @property
    def offer(self) -> Offer:
        return load_offer(self.details)

    @offer.setter
    def offer(self, offer: Offer) -> None:
        self.details = offer.stored()
        self.starts_on, self.ends_on = offer.starts_at.date(), offer.ends_at.date()

    @property
    def order(self) -> Order[Any]:
        return Order(
            id=self.order_id, reference=self.reference, offer=self.offer, hotel_code=self.hotel_code
        )

    @property
    def passengers(self) -> tuple[Passenger, ...]:
        return tuple(map(Passenger.model_validate, self.travellers))

    @property
    def total(self) -> Money:
        return self.offer.total

    @property
    def refunded(self) -> Money | None:
        amount = self.refunded_amount
        return None if amount is None else Money(amount, self.total.currency)

    @property
    def cost(self) -> Money:
        """What it comes to for the client, once any refund is taken off."""
        return self.total if self.refunded is None else self.total - self.refunded

    @property
    def is_busy(self) -> bool:
        return self.status in {Status.PENDING, Status.CHANGING, Status.CANCELLING}

    @property
    def under_way(self) -> "Operation | None":
        return self.operations.open().first()

    @property
    def setback(self) -> "Operation | None":
        """The change or cancellation that was tried last, if it failed and the booking stands."""
        last = self.operations.last() if self.status == Status.CONFIRMED else None
        return last if last and last.failed else None

    @property
    def revision(self) -> int:
        """It rises whenever a card of this booking may have to show something else."""
        return self.events.count() + self.quotes.count()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction in which this booking is up to date, and nobody else can change it."""
        with transaction.atomic():
            # The client first, as everywhere. It also keeps two orders from sharing one credit.
            if self.client_id:
                lock_client(self.client_id)
            self.refresh_from_db(from_queryset=Booking.objects.select_for_update())
            yield

    def move(self, status: Status, note: str = "", *, by: User | None = None) -> None:
        """Save a locked booking in its next status, with a line in its audit trail."""
        if status not in TRANSITIONS.get(self.status, ()):
            raise ValueError(f"A booking cannot go from {self.status} to {status}.")
        self.status = status
        self.save()
        self.log(note, by=by)

    def flag(self, reason: str, topic: Topic = Topic.FAILURE) -> None:
        """Put it in the staff's queue."""
        if reason not in self.attention:
            self.attention = f"{self.attention}\n{reason}".strip()
            page = reverse("admin:bookings_booking_changelist")
            sending.tell_staff(topic, self.client, f"{page}?id={self.pk}")
        self.save(update_fields=["attention"])
        self.log(reason)

    def log(self, note: str, *, by: User | None = None) -> None:
        self.events.create(status=self.status, note=note, actor=by)


class BookingToAttend(Booking):
    """The staff's queue."""

    class Meta:
        proxy = True
        verbose_name = _("booking that needs attention")
        verbose_name_plural = _("bookings that need attention")


class Event(models.Model):
    booking = models.ForeignKey(Booking, models.CASCADE, related_name="events")
    at = models.DateTimeField(_("when"), auto_now_add=True)
    status = models.CharField(_("status"), max_length=10, choices=Status)
    note = models.TextField(_("note"), blank=True)
    actor = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", verbose_name=_("who")
    )

    class Meta:
        ordering = ["id"]
        verbose_name = _("event")
        verbose_name_plural = _("audit trail")

    def __str__(self) -> str:
        return self.get_status_display()


class FollowUp(models.Model):
    """The record that one of the heartbeat's messages went out."""

    booking = models.ForeignKey(Booking, models.CASCADE, related_name="follow_ups")
    conversation = models.OneToOneField(
        Conversation, models.SET_NULL, null=True, related_name="follow_up"
    )
    name = models.TextField()
    event = models.CharField(max_length=20)
    about = models.DateField()  # If the trip moves, it is due again.
    sent_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["booking", "name", "about"], name="follow_up_once")
        ]

    def __str__(self) -> str:
        return self.name

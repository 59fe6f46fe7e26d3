"""Reads a client's bookings, for the agent's prompt and for My trips."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Q
from django.utils import timezone

from memory import Memory
from memory.models import Conversation
from travel.bookings import refunds, wording
from travel.bookings.models import Booking, FollowUp
from travel.bookings.models.bookings import ACTIVE, Status
from travel.bookings.search.legs import overlap
from travel.bookings.search.trips import Budget, Plan
from travel.bookings.search.wishes import Wishes
from travel.reference.money import Money, NoRate, Rates, by_currency

IN_PROMPT = 8
RECENT = timedelta(days=7)
# So that the agent calls nothing refunded before it is paid out.
REFUND_NAMES: dict[str | None, str] = {
    refunds.RefundState.DUE: "to_be_refunded",
    refunds.RefundState.SET_OFF: "refund_settled_with_balance",
}


def describe_bookings(client: User) -> list[dict[str, Any]]:
    return [describe(booking) for booking in current_bookings(client)]


def current_bookings(client: User) -> list[Booking]:
    """Current and coming bookings, soonest first; then any drafted or ended in the last day."""
    now = timezone.now()
    touched = client.bookings.filter(events__at__gte=now - timedelta(days=1))
    bookings = client.bookings.filter(
        Q(status__in=ACTIVE) | Q(pk__in=touched.exclude(status=Status.DECLINED)),
        ends_on__gte=(now - RECENT).date(),
    )
    return sorted(bookings, key=lambda b: (b.status not in ACTIVE, b.starts_on))[:IN_PROMPT]


def describe(booking: Booking) -> dict[str, Any]:
    offer = booking.offer
    described = {
        "booking_id": str(booking.pk),
        "what": wording.headline(offer),
        "start": offer.query.start.isoformat(),
        "end": offer.query.end and offer.query.end.isoformat(),
        "status": booking.status,
        "reference": booking.reference,
        "total": f"{offer.total.amount} {offer.total.currency}",
        "hotel_confirmation_code": booking.hotel_code,
        REFUND_NAMES.get(refunds.state_of(booking), "refunded"): _refund(booking),
        "did_not_go_through": (setback := booking.setback) and setback.action,
        "refund": booking.status == Status.CONFIRMED and wording.refund_terms(offer),
        "flights": offer.kind == "flight" and [wording.journey(way) for way in offer.journeys],
        "sample": offer.sample,
    }
    return {name: value for name, value in described.items() if value}


def _refund(booking: Booking) -> str:
    return "" if booking.refunded is None else str(booking.refunded.amount)


def asked_about(conversation: Conversation) -> str | None:
    """The trip that the conversation opened by asking about, if it did."""
    follow_up = FollowUp.objects.filter(conversation=conversation, event="return").first()
    return wording.headline(follow_up.booking.offer) if follow_up else None


def hotel_asked_about(conversation: Conversation) -> str:
    follow_up = FollowUp.objects.filter(conversation=conversation, event="return").first()
    return (
        follow_up.booking.offer.title
        if follow_up and follow_up.booking.offer.kind == "hotel"
        else ""
    )


def export(client: User) -> dict[str, Any]:
    """All that this app holds on a client, for their download."""
    return {
        "bookings": [
            describe(booking)
            | ({"refunded": _refund(booking)} if _refund(booking) else {})
            | {"travellers": booking.travellers, "email": booking.email, "phone": booking.phone}
            for booking in client.bookings.all()
        ],
        "ledger": [
            {"at": entry.at.isoformat(), "kind": entry.kind, "note": entry.note}
            | entry.money.json()
            | ({"settled": entry.settled.json(), "rate": str(entry.rate)} if entry.rate else {})
            for entry in client.ledger.all()
        ],
        "travellers": [traveller.details for traveller in client.travellers.all()],
    }


@dataclass(frozen=True)
class Trip:
    """Bookings whose dates run together."""

    client: User
    bookings: list[Booking]

    @property
    def standing(self) -> list[Booking]:
        return [booking for booking in self.bookings if booking.status in ACTIVE]

    @property
    def starts_on(self) -> date:
        return min(booking.starts_on for booking in self.standing or self.bookings)

    @property
    def ends_on(self) -> date:
        return max(booking.ends_on for booking in self.standing or self.bookings)

    @property
    def place(self) -> str:
        """Where they stay, or else where they first fly to."""
        bookings = self.standing or self.bookings
        stays = [booking for booking in bookings if booking.offer.kind == "hotel"]
        return " · ".join(dict.fromkeys(b.offer.query.place.label() for b in stays or bookings[:1]))

    @property
    def dates(self) -> str:
        return wording.days(self.starts_on, self.ends_on)

    @property
    def budget(self) -> Budget | None:
        """The one under which its latest booking was found."""
        latest = max(self.bookings, key=lambda booking: booking.created_at)
        if latest.budget is None:
            query, plan = latest.offer.query, Plan.of(latest.conversation)
            wish = Wishes(self.client, plan if plan.goes_to(query.place) else Plan()).budget
            return wish.value if wish else None
        if "fact_id" not in latest.budget:
            return Budget(**latest.budget) if latest.budget else None
        memory = Memory(self.client)
        fact = memory.facts(history=True).filter(pk=latest.budget["fact_id"]).first()
        return Budget(**fact.value) if fact and memory.profile.enabled else None

    @property
    def totals(self) -> list[Money]:
        """One for each currency. A cancelled booking counts for what was not refunded."""
        return by_currency(booking.cost for booking in self.bookings)

    @property
    def on_the_spot(self) -> list[Money]:
        return [fee for each in self.standing for _name, fee in each.offer.fees_on_top]

    @property
    def spending(self) -> "Spending | None":
        budget = self.budget
        if budget is None:
            return None
        costs, limit = [*self.totals, *self.on_the_spot], budget.limit
        if budget.per == "night":
            stays = [b.offer for b in self.standing if b.offer.kind == "hotel"]
            costs = [stay.total for stay in stays]
            limit *= sum(stay.query.nights for stay in stays if stay.kind == "hotel")
        rates = Rates()
        try:
            spent = sum((rates.convert(cost, limit.currency) for cost in costs), limit * 0)
        except NoRate:
            return None
        return Spending(spent, limit) if limit else None


@dataclass(frozen=True)
class Spending:
    spent: Money
    limit: Money

    @property
    def over(self) -> bool:
        return self.limit < self.spent

    @property
    def gap(self) -> Money:
        return abs(self.limit - self.spent)


def trips(client: User) -> list[Trip]:
    """Coming trips, soonest first, and then past and cancelled ones."""
    found: list[Trip] = []
    booked = client.bookings.filter(status__in=[*ACTIVE, Status.CANCELLED])
    for booking in booked.order_by("starts_on", "details__kind"):
        span = booking.starts_on, booking.ends_on
        if found and any(overlap((b.starts_on, b.ends_on), span) for b in found[-1].bookings):
            found[-1].bookings.append(booking)
        else:
            found.append(Trip(client, [booking]))
    today = timezone.localdate()
    coming = [trip for trip in found if trip.standing and trip.ends_on >= today]
    return coming + [trip for trip in reversed(found) if trip not in coming]


def next_trip(client: User) -> dict[str, str] | None:
    """Its `title` and `dates`, in the active language."""
    for trip in trips(client):
        if trip.standing and trip.starts_on >= timezone.localdate():
            return {"title": trip.place, "dates": trip.dates}
    return None

"""What it would cost to change or cancel a booking. A quote changes nothing until accepted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from travel.bookings import drafts
from travel.bookings.models import Booking, Quote
from travel.bookings.models.bookings import Status
from travel.bookings.models.operations import Action
from travel.bookings.search.judging import Verdict, judge
from travel.bookings.search.trips import Plan, check_dates
from travel.bookings.search.wishes import Wishes
from travel.locks import lock_client
from travel.suppliers.base import ChangeQuote, Gone, RefundQuote, Refused, Supplier, SupplierError
from travel.suppliers.offers import Offer
from travel.suppliers.registry import supplier_named

LIFETIME = timedelta(minutes=30)


def quote_refund(booking: Booking) -> Quote:
    """It voids the earlier ones, as asking does at Duffel, even if the answer is of no use."""
    with _asking(booking) as supplier:
        _void_refund_quotes(booking)
        answer = supplier.quote_refund(booking.order)
        with transaction.atomic():
            _void_refund_quotes(booking)  # One that was asked for at the same time.
            return _keep(booking, Action.CANCEL, answer)


def quote_change(booking: Booking, start: date, end: date | None = None) -> Quote:
    """Without an `end`, the trip keeps its length."""
    return quote_change_among(booking, start, end)[0]


def quote_change_among(
    booking: Booking,
    start: date,
    end: date | None,
    flights: Sequence[str] = (),
    *,
    another_time: bool = False,
) -> tuple[Quote, list[Verdict]]:
    """The quote, and the other flights that it could be for.

    `flights` picks by their numbers. With `another_time`, a flight's dates may stay as they are.
    """
    offer, now = booking.offer, timezone.now()
    old = offer.query
    today = offer.starts_in.date_at(now)
    check_dates(start, end, today=today, stay=offer.kind == "hotel" and end is not None)
    if old.end is None and end:
        raise ValidationError(_("This is a one-way ticket. Book the way back separately."))
    end = end or (old.end and start + (old.end - old.start))
    if (start, end) == (old.start, old.end) and not (another_time and offer.kind == "flight"):
        raise ValidationError(_("Those are the dates you already have."))
    if offer.change.allowed is False:
        raise ValidationError(_("This fare allows no changes."))
    with _asking(booking) as supplier:
        options = _ranked(booking, supplier.change_options(booking.order, start, end))
        if not options and (start, end) == (old.start, old.end):
            raise ValidationError(_("Those are the dates you already have."))
        if not options:
            answer = supplier.quote_change(booking.order, start, end)
            _check_travellers(booking, [answer.offer])
            return _keep(booking, Action.CHANGE, answer), []
        _check_travellers(booking, [each.offer for each in options])
        options = [each for each in options if not drafts.obstacle(each.offer, booking.passengers)]
        asked = {number.replace(" ", "").upper() for number in flights}
        picked = next((each for each in options if asked <= set(numbers(each.offer))), None)
        if picked is None:
            raise ValidationError(_("Those flights are not on offer for this change."))
        quote = _keep(booking, Action.CHANGE, supplier.quote_option(booking.order, picked.offer))
        return quote, [each for each in options if each is not picked]


def numbers(offer: Offer) -> list[str]:
    return [segment.number for segment in offer.segments] if offer.kind == "flight" else []


def _ranked(booking: Booking, options: list[Offer]) -> list[Verdict]:
    """Those that meet the client's wishes first, then the most like the old, then the cheapest."""
    old = booking.offer
    plan = Plan.of(booking.conversation)
    wishes = Wishes(booking.client, plan if plan.goes_to(old.query.place) else Plan())  # type: ignore[arg-type]
    verdicts = [judge(each, wishes, None) for each in options if each.identity != old.identity]
    return sorted(
        verdicts,
        key=lambda v: (
            len(v.broken),
            len(set(numbers(v.offer)) - set(numbers(old))),
            v.offer.total.amount,
        ),
    )


def _check_travellers(booking: Booking, offers: list[Offer]) -> None:
    """Staff can enter a new passport or buy a seat, so they get what none of the offers allows."""
    obstacles = [drafts.obstacle(offer, booking.passengers) for offer in offers]
    if all(obstacles):
        dates = f"{offers[0].starts_at:%Y-%m-%d} to {offers[0].ends_at:%Y-%m-%d}"
        with booking.locked():
            booking.flag(f"The client asked to move it to {dates}. {obstacles[0]}")
        message = _("%s I have passed this change to our staff.") % obstacles[0]
        raise ValidationError(message, code="needs_staff")


@transaction.atomic
def _void_refund_quotes(booking: Booking) -> None:
    if booking.client_id:
        lock_client(booking.client_id)
    now = timezone.now()
    unused = booking.quotes.filter(action=Action.CANCEL, operation=None, expires_at__gt=now)
    unused.update(expires_at=now)


def decline(quote: Quote) -> None:
    with quote.booking.locked():
        Quote.objects.filter(pk=quote.pk, operation=None).update(declined=True)


@contextmanager
def _asking(booking: Booking) -> Iterator[Supplier[Any]]:
    """Yields the supplier to ask, and turns its failures into words for the client."""
    if booking.status != Status.CONFIRMED:
        message = _("Only a confirmed booking can be changed or cancelled. This one: %s.")
        raise ValidationError(message % booking.get_status_display())
    offer = booking.offer
    try:
        if offer.starts_at <= timezone.now():
            raise Refused("The trip has begun.")
        supplier = supplier_named(offer.supplier, offer.kind)
        if supplier is None:
            raise Refused(f"The supplier {offer.supplier} is switched off.")
        yield supplier
    except Gone as error:
        raise ValidationError(_("Nothing is on offer for those dates.")) from error
    except Refused as error:
        booking.flag(f"The client asked to change or cancel, and got no quote. {error}")
        message = _("This cannot be priced automatically, so I have passed it to our staff.")
        raise ValidationError(message, code="needs_staff") from error
    except SupplierError as error:
        raise ValidationError(_("The supplier is not answering. Try again in a minute.")) from error


def _keep(booking: Booking, action: Action, answer: RefundQuote | ChangeQuote[Any]) -> Quote:
    """A quote lapses no later than the moment when the fee next goes up."""
    now, offer = timezone.now(), booking.offer
    steps = [p.after for terms in (offer.refund, offer.change) for p in terms.penalties or ()]
    deadlines = [now + LIFETIME, offer.starts_at, *(step for step in steps if step and step > now)]
    return booking.quotes.create(
        action=action,
        details=answer.stored(),
        basis=booking.details,
        expires_at=min(answer.expires_at or deadlines[0], *deadlines),
    )

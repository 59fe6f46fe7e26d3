"""The front page: the day's work, each line leading to where it is done."""

from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import Case, F, Min, Q, Sum, Value, When
from django.db.models.functions import Coalesce, NullIf
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

from memory.models import Document, Relation, name_of
from travel.bookings import wording
from travel.bookings.models import Booking, LedgerEntry
from travel.bookings.models.accounts import Kind
from travel.bookings.models.bookings import HELD_BY_SUPPLIER, Status
from travel.handoff.models import Handoff
from travel.imports.models import Import
from travel.reference.money import Money, by_currency
from travel.staff.alerts import faults

LINES = 12
WEEK = timedelta(days=7)


class Line(NamedTuple):
    who: str
    what: str
    detail: str
    url: str


class Panel(NamedTuple):
    name: str
    title: str
    lines: list[Line]
    total: int
    url: str = ""
    footer: str = ""


def page_for(user: Any) -> dict[str, Any]:
    """Only what this person may open."""

    def may_see(model: str) -> bool:
        app, name = model.split(".")
        return user.has_perm(f"{app}.view_{name}") or user.has_perm(f"{app}.change_{name}")

    panels = [_waiting()] if may_see("handoff.handoff") else []
    panels.append(_to_decide(may_see))
    panels += [_leaving()] if may_see("bookings.booking") else []
    panels += [_owing()] if may_see("bookings.ledgerentry") else []
    panels += [_sold()] if may_see("bookings.booking") else []
    found = [(text, page if model and may_see(model) else "") for text, page, model in faults()]
    return {"panels": panels, "faults": found, "may_search": may_see("memory.profile")}


def _waiting() -> Panel:
    waiting = Handoff.objects.open().select_related("conversation__client")
    lines = [
        Line(
            _name(each.conversation.client),
            _brief(each.reason),
            timesince(each.opened_at, depth=1),
            _page(each),
        )
        for each in waiting[:LINES]
    ]
    return Panel("waiting", _("Waiting for a person"), lines, waiting.count(), _list(Handoff))


def _to_decide(may_see: Callable[[str], bool]) -> Panel:
    lines: list[Line] = []
    if may_see("bookings.booking") or may_see("bookings.bookingtoattend"):
        model = "booking" if may_see("bookings.booking") else "bookingtoattend"
        queue = reverse(f"admin:bookings_{model}_changelist")
        # The list, and not the booking's own page, is where its actions are.
        for each in (
            Booking.objects.exclude(attention="").select_related("client").order_by("starts_on")
        ):
            lines.append(
                _booking(each, _brief(each.attention))._replace(url=f"{queue}?id={each.pk}")
            )
    if may_see("memory.relation"):
        proposed = Relation.objects.filter(status=Relation.Status.PROPOSED).count()
        page = _list(Relation) + "?status__exact=proposed"
        text = _("Proposed hotel warnings and other notes")
        lines += [Line(text, "", str(proposed), page)] if proposed else []
    if may_see("memory.document"):
        refused = Document.objects.defer("draft").filter(refusal__isnull=False)
        lines += [
            Line(each.file_name, _("The file was refused."), "", _page(each)) for each in refused
        ]
    if may_see("imports.import"):
        states = [Import.State.DRAFT, Import.State.FAILED]
        files = Import.objects.defer("content", "choices").filter(
            state__in=states, created_at__gt=timezone.now() - WEEK
        )
        lines += [Line(str(each), each.get_state_display(), "", _page(each)) for each in files]
    return Panel("deciding", _("Needs approval, or has failed"), lines, len(lines))


def _leaving() -> Panel:
    today = timezone.localdate()
    week = {"starts_on__gte": today, "starts_on__lt": today + WEEK}
    leaving = Booking.objects.active().filter(**week).select_related("client").order_by("starts_on")
    lines = [_booking(each, date_format(each.starts_on, "D, j E")) for each in leaving[:LINES]]
    page = _list(Booking) + "?" + "&".join(f"{name}={day}" for name, day in week.items())
    return Panel("leaving", _("Leaving in the next seven days"), lines, leaving.count(), page)


def _owing() -> Panel:
    """SQL picks out who may owe. Their balances are then added up as everywhere else."""
    sign = Case(When(kind__in=[Kind.CHARGE, Kind.PAYOUT], then=1), default=-1)
    sums = (
        LedgerEntry.objects.exclude(client=None)
        .values("client", money=Coalesce(NullIf("settles_in", Value("")), "currency"))
        .annotate(debt=Sum(sign * F("amount") / Coalesce("rate", Decimal(1))))
    )
    likely = {row["client"] for row in sums.filter(debt__gt=0).order_by()}
    ledgers = defaultdict(list)
    for entry in (
        LedgerEntry.objects.filter(client__in=likely).select_related("client").order_by("id")
    ):
        ledgers[entry.client].append(entry.owed)
    debts = {
        c: owed for c in ledgers if (owed := [m for m in by_currency(ledgers[c]) if m.amount > 0])
    }
    lines = [
        Line(_name(client), "", _joined(owed), f"{_list(LedgerEntry)}?client={client.pk}")
        for client, owed in debts.items()
        if client
    ]
    total = by_currency(each for owed in debts.values() for each in owed)
    return Panel("owing", _("Who owes"), lines, len(lines), footer=_joined(total))


def _sold() -> Panel:
    confirmed = Min("events__at", filter=Q(events__status=Status.CONFIRMED))
    since = timezone.now() - WEEK
    recent = Booking.objects.filter(status__in=HELD_BY_SUPPLIER, ends_on__gte=since.date())
    sold = recent.annotate(sold_at=confirmed).filter(sold_at__gte=since).select_related("client")
    lines = [_booking(each, str(each.total)) for each in sold.order_by("-sold_at")[:LINES]]
    total = by_currency(each.total for each in sold if not each.offer.sample)
    title = _("Sold in the last seven days")
    return Panel("sold", title, lines, len(sold), _list(Booking), _joined(total))


def _booking(booking: Booking, detail: str) -> Line:
    what = wording.headline(booking.offer) + (
        f" ({_('sample data')})" if booking.offer.sample else ""
    )
    return Line(_name(booking.client), what, detail, _page(booking))


def _joined(sums: list[Money]) -> str:
    return " + ".join(map(str, sums))


def _name(client: Any) -> str:
    return name_of(client) if client else _("A deleted client")


def _brief(text: str) -> str:
    return Truncator(text).chars(140)


def _page(row: Any) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def _list(model: Any) -> str:
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")

"""How offers and their terms are put into words, in the active language."""

import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.dateformat import format as format_date
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from memory.language import subjects
from travel.bookings.search.legs import Leg
from travel.suppliers.features import FEATURES
from travel.suppliers.offers import FlightOffer, Journey, Offer, Party, Terms, place_of

CABINS = {
    "economy": gettext_lazy("Economy"),
    "premium_economy": gettext_lazy("Premium economy"),
    "business": gettext_lazy("Business class"),
    "first": gettext_lazy("First class"),
}

# When it is so, and when it is not.
TRAITS = {
    "quiet": (gettext_lazy("Quiet"), gettext_lazy("Noisy")),
    "breakfast": (gettext_lazy("Breakfast included"), gettext_lazy("No breakfast")),
    "vegan": (gettext_lazy("Vegan options"), gettext_lazy("No vegan options")),
    "vegetarian": (gettext_lazy("Vegetarian options"), gettext_lazy("No vegetarian options")),
    "halal": (gettext_lazy("Halal food"), gettext_lazy("No halal food")),
    "kosher": (gettext_lazy("Kosher food"), gettext_lazy("No kosher food")),
    "gluten_free": (gettext_lazy("Gluten-free food"), gettext_lazy("No gluten-free food")),
    "lactose_free": (gettext_lazy("Lactose-free food"), gettext_lazy("No lactose-free food")),
    "pescatarian": (gettext_lazy("Meat-free options"), gettext_lazy("No meat-free options")),
    "keto": (gettext_lazy("Keto options"), gettext_lazy("No keto options")),
    "aisle": (gettext_lazy("Aisle seats free"), gettext_lazy("No aisle seats left")),
    "window": (gettext_lazy("Window seats free"), gettext_lazy("No window seats left")),
}


def trait(name: str, value: bool | None) -> str:
    if name in FEATURES:
        return FEATURES[name].label(value)
    yes, no = TRAITS[name]
    return _("%s: unknown") % yes if value is None else str(yes if value else no)


def whose(text: str, subject: str) -> str:
    """A companion's wish is marked as theirs."""
    if subject == subjects.SELF:
        return text
    return f"{text} ({subjects.LABELS.get(subject) or capfirst(subject)})"


def stars(count: int | None) -> str:
    return _("Stars: unknown") if count is None else ngettext("%d star", "%d stars", count) % count


def day(value: date) -> str:
    return format_date(value, "j E Y")


def days(start: date, end: date | None) -> str:
    if end is None or end == start:
        return day(start)
    if (start.year, start.month) == (end.year, end.month):
        return f"{start.day}–{day(end)}"
    return f"{format_date(start, 'j E') if start.year == end.year else day(start)} – {day(end)}"


def dates(offer: Offer) -> str:
    return days(offer.query.start, offer.query.end)


def headline(offer: Offer) -> str:
    """For example: "Hotel Arts, Barcelona, 1–8 May 2027"."""
    city = [offer.query.place.label()] if offer.kind == "hotel" else []
    return ", ".join([offer.title, *city, dates(offer)])


def route(leg: Leg) -> str:
    """For example: "London → Rome", or "Rome" for a stay."""
    there = place_of(leg.place).label()
    if leg.origin is None:
        return there
    return f"{place_of(leg.origin).label()} {'⇄' if leg.end else '→'} {there}"


def plain(text: str) -> str:
    """A supplier's words, without the marks that would make a link or a tag of them in chat."""
    return " ".join(re.sub(r"[\[\]<>*_`\\]|://", " ", text).split())


def duration(length: timedelta) -> str:
    hours, minutes = divmod(round(length.total_seconds() / 60), 60)
    return _("%(hours)d h %(minutes)02d min") % {"hours": hours, "minutes": minutes}


def party(people: Party) -> str:
    text = ngettext("%d adult", "%d adults", people.adults) % people.adults
    if children := len(people.children_ages):
        text += ", " + ngettext("%d child", "%d children", children) % children
    if (rooms := people.room_count or 1) > 1:
        text += ", " + ngettext("%d room", "%d rooms", rooms) % rooms
    return text


def journey(way: Journey) -> str:
    """For example: "SVO 1 May 07:40 → BEG → BCN 13:40"."""
    first, last = way.segments[0], way.segments[-1]
    overnight = last.arrives_at.date() != first.departs_at.date()
    start = f"{first.origin} {format_date(first.departs_at, 'j E H:i')}"
    end = f"{last.destination} {format_date(last.arrives_at, 'j E H:i' if overnight else 'H:i')}"
    return " → ".join([start, *way.stops, end])


def bags(flight: FlightOffer) -> str:
    if flight.checked_bags is None:
        return _("Baggage: unknown")
    if not flight.checked_bags:
        return _("No checked bag")
    count = flight.checked_bags
    return ngettext("%d checked bag each", "%d checked bags each", count) % count


def differences(old: Offer, new: Offer) -> list[str]:
    """What a change alters besides the dates and the price, which a client could overlook."""
    if old.kind == "flight" and new.kind == "flight":
        pairs = [(str(CABINS[old.cabin]), str(CABINS[new.cabin])), (bags(old), bags(new))]
    elif old.kind == "hotel" and new.kind == "hotel":
        meals = ("breakfast", "half_board", "all_inclusive")
        pairs = [(trait(meal, old.has(meal)), trait(meal, new.has(meal))) for meal in meals]
        pairs.insert(0, (old.room, new.room))
    else:
        return []
    text = _("“%(new)s” in place of “%(old)s”")
    return [text % {"old": was, "new": now} for was, now in pairs if was and now and was != now]


def refund_terms(offer: Offer) -> str:
    if offer.refund.allowed is None:
        return _("Refund terms unknown: our staff can ask the supplier")
    if not offer.refund.allowed:
        return _("Non-refundable")
    return _("Cancellation: %s") % _fees(offer.refund, offer)


def change_terms(offer: Offer) -> str:
    if offer.change.allowed is None:
        return _("Change terms unknown")
    if not offer.change.allowed:
        return _("No changes")
    return _("Changes: %s, plus any difference in price") % _fees(offer.change, offer)


def local_time(moment: datetime, offer: Offer) -> str:
    """By the clock of the hotel, or of the airport where the trip begins."""
    return format_date(moment.astimezone(ZoneInfo(offer.starts_in.time_zone)), "j E, H:i")


def _fees(terms: Terms, offer: Offer) -> str:
    if terms.penalties is None:
        return _("allowed, fee unknown")
    now = timezone.now()
    current = terms.penalty_at(now)
    text = _("%s fee") % current.fee if current else _("free")
    for penalty in terms.penalties:
        if penalty.after and penalty.after > now:
            values = {"time": local_time(penalty.after, offer), "fee": penalty.fee}
            text += _(" until %(time)s local time, then %(fee)s") % values
    return text

"""Follow-ups on confirmed bookings, as the agency lists them in procedures/heartbeat.md."""

from datetime import date, datetime, timedelta
from string import Template
from typing import Literal

import pydantic
from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from memory import Memory, procedures
from memory.files import front_matter
from travel.bookings import wording
from travel.bookings.models import Account, Booking, FollowUp
from travel.bookings.models.bookings import Status
from travel.bookings.search.trips import Plan, overlap
from travel.bookings.search.wishes import Wishes
from travel.locks import lock_client
from travel.notices import sending
from travel.reference import countries, visas

NAME = "heartbeat"
BLANKS = ("booking", "place", "country", "dates", "start", "deadline", "reference")
LONGEST_DAYS = 365
# How long a question after the trip is still worth asking, if the heartbeat was not running.
LATENESS = timedelta(days=14)


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    event: Literal["visa", "free_cancellation", "departure", "return"]
    days: float = Field(ge=0, le=LONGEST_DAYS)  # Before the event; after it, for "return".
    en: str
    ru: str
    enabled: bool = True


def rules() -> dict[str, Rule]:
    """Read afresh each time, so that an edit needs no restart."""
    try:
        text = procedures.source(NAME)
        return _rules_in(text) if text else {}
    except (ValueError, LookupError) as error:
        raise ImproperlyConfigured(f"{NAME}.md cannot be read: {error}") from error


def check(text: str) -> None:
    """Refuses an edit that could not be read, or would send a client a bare `$name`."""
    try:
        listed = _rules_in(text)
    except KeyError:
        raise ValidationError(_("The header must have “follow_ups:”.")) from None
    except pydantic.ValidationError as error:
        places = (" → ".join(map(str, each["loc"])) or "follow_ups" for each in error.errors())
        problem = _("“%s” is missing or wrong. The table below the header says what it takes.")
        raise ValidationError([problem % place for place in places]) from None
    except ValueError as error:
        raise ValidationError(str(error)) from None
    for name, rule in listed.items():
        if not (rule.en.strip() and rule.ru.strip()):
            raise ValidationError(_("“%s” needs a text in both languages.") % name)
        if unknown := set(Template(f"{rule.en} {rule.ru}").get_identifiers()) - set(BLANKS):
            values = {"unknown": min(unknown), "known": ", $".join(BLANKS)}
            raise ValidationError(_("There is no $%(unknown)s. Use $%(known)s.") % values)


def _rules_in(text: str) -> dict[str, Rule]:
    header, _body = front_matter(text, typed=True)
    return TypeAdapter(dict[str, Rule]).validate_python(header["follow_ups"] or {})


def send_due() -> None:
    now, listed = timezone.now(), rules()
    longest = max((rule.days for rule in listed.values()), default=0)
    bookings = Booking.objects.filter(
        status=Status.CONFIRMED,
        client__is_active=True,
        ends_on__gte=(now - timedelta(days=longest) - LATENESS).date(),
    ).exclude(client__travel_account__follow_ups=False)
    # A stay comes before its flights, so that the one question about the trip names the hotel.
    for booking in bookings.select_related("client").order_by("-details__kind", "starts_on"):
        for name, rule in listed.items():
            if booking.client and rule.enabled and (about := _due(rule, booking, booking.client)):
                _send(name, rule, booking, booking.client, about)


def set_follow_ups(client: User, wanted: bool) -> None:
    Account.objects.update_or_create(client=client, defaults={"follow_ups": wanted})


def email(follow_up: FollowUp) -> None:
    """Or send it by the client's own channel."""
    booking, conversation = follow_up.booking, follow_up.conversation
    if conversation is None:  # The client has erased it since.
        return
    with translation.override(conversation.language):
        off = _("Turn these messages off: %s") % (settings.WAYMARK_URL + reverse("bookings:list"))
        subject = wording.headline(booking.offer)
    sending.tell_of(conversation.messages.earliest("id"), subject, to=booking.email, footer=off)


def _due(rule: Rule, booking: Booking, client: User) -> date | None:
    """If the rule is due now, the date of the event that it is about."""
    now, offer, gap = timezone.now(), booking.offer, timedelta(days=rule.days)
    if rule.event == "return":
        trip_ends = max(other.offer.ends_at for other in _same_trip(booking))
        is_over = offer.query.end and trip_ends + gap <= now < trip_ends + gap + LATENESS
        return offer.ends_at.date() if is_over else None
    moment: datetime | None = offer.starts_at
    if rule.event == "free_cancellation":
        moment = offer.refund.free_until
    if moment is None or not moment - gap <= now < moment:
        return None
    if rule.event == "departure" and offer.kind == "hotel":
        flown = any(other.offer.kind == "flight" for other in _same_trip(booking))
        return None if flown else moment.date()
    if rule.event == "visa":
        passports = [p.passport.country for p in booking.passengers if p.passport]
        groups = [[passport] for passport in passports] or [Wishes(client, Plan()).passports]
        country = offer.query.place.country
        if not any(group and visas.easiest(group, country).apply_ahead for group in groups):
            return None
    return moment.date()


def _same_trip(booking: Booking) -> list[Booking]:
    """The confirmed bookings to the same place at the same time, this one among them."""
    airports = set(booking.offer.query.place.airports)
    return [booking] + [
        other
        for other in Booking.objects.filter(client=booking.client, status=Status.CONFIRMED)
        if airports & set(other.offer.query.place.airports)
        and overlap((booking.starts_on, booking.ends_on), (other.starts_on, other.ends_on))
    ]


@transaction.atomic
def _send(name: str, rule: Rule, booking: Booking, client: User, about: date) -> None:
    lock_client(client.pk)
    earlier = booking.follow_ups.filter(name=name, about=about)
    if rule.event in {"visa", "return"}:  # Once for the whole trip, wherever its dates move.
        earlier = FollowUp.objects.filter(booking__in=_same_trip(booking), name=name)
    if earlier.exists():
        return

    preferred = Wishes(client, Plan()).one("language")
    language = preferred.value if preferred else booking.language
    with translation.override(language):
        text = _fill(rule.ru if language == "ru" else rule.en, booking)
    memory = Memory(client)
    conversation = memory.start(language=language)
    memory.say(conversation, text, role="assistant")
    follow_up = booking.follow_ups.create(
        name=name, event=rule.event, about=about, conversation=conversation
    )
    email(follow_up)


def _fill(text: str, booking: Booking) -> str:
    offer = booking.offer
    place, deadline = offer.query.place, offer.refund.free_until
    filled = Template(text).safe_substitute(
        booking=wording.plain(offer.title),
        place=place.label(),
        country=countries.label(place.country),
        dates=wording.dates(offer),
        start=wording.local_time(offer.starts_at, offer),
        deadline=wording.local_time(deadline, offer) if deadline else "",
        reference=wording.plain(booking.reference),
    )
    if offer.sample:
        return f"{filled.strip()} ({_('Sample data: nothing real is booked')})"
    return filled.strip()

"""The released template tag that listed what staff should know on arrival."""

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _

from travel.bookings.models import Booking
from travel.handoff.models import Handoff
from travel.staff.alerts import faults

register = template.Library()


@register.simple_tag
def alerts() -> list[tuple[str, str]]:
    found = [(fault.text, fault.url) for fault in faults()]
    if count := Booking.objects.exclude(attention="").count():
        page = reverse("admin:bookings_bookingtoattend_changelist")
        found.append((_("Bookings that need attention: %d.") % count, page))
    if count := Handoff.objects.open().count():
        page = reverse("admin:handoff_handoff_changelist")
        found.append((_("Chats waiting for a person: %d.") % count, page))
    return found

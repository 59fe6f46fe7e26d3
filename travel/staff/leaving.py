"""What staff should know before they delete an account."""

from typing import NamedTuple

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import gettext as _

from memory.models import name_of
from travel.bookings import wording


class Consequences(NamedTuple):
    name: str
    warnings: list[str]


def consequences(client: User) -> Consequences:
    ahead = client.bookings.active().filter(ends_on__gte=timezone.localdate()).order_by("starts_on")
    warnings = [
        _("Has a trip ahead, which this does not cancel: %s.") % wording.headline(booking.offer)
        for booking in ahead
    ]
    for owed in client.ledger.balances():
        text = _("Owes %s.") if owed.amount > 0 else _("Is owed %s.")
        warnings.append(text % abs(owed))
    return Consequences(name_of(client), warnings)

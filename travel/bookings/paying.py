"""What a client who owes is told: how much, and the agency's own way to pay it."""

from typing import NamedTuple

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from travel.agency.models import Agency


class Debt(NamedTuple):
    amount: str
    instructions: str


def debt_of(client: User | None) -> Debt | None:
    owed = [each for each in client.ledger.balances() if each.amount > 0] if client else []
    return Debt(" + ".join(map(str, owed)), instructions()) if owed else None


def owes_in(currency: str, client: User | None) -> bool:
    """If so, money that comes back in that currency settles the debt first."""
    balances = client.ledger.balances() if client else []
    return any(each.currency == currency and each.amount > 0 for each in balances)


def instructions() -> str:
    agency = Agency.current()
    if agency.payment:
        return agency.payment
    return " ".join([_("Our staff will tell you how to pay."), agency.contact]).strip()

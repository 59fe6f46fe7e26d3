"""Who needs a visa for where: the staff's override, else a loaded table, else our own rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import Any

import yaml

from travel.reference.countries import SCHENGEN, codes
from travel.reference.models import Requirement, VisaRule
from travel.reference.money import Money
from travel.reference.tables import DATA

# From the least trouble to the most.
_EASE = [
    Requirement.CITIZEN,
    Requirement.FREE,
    Requirement.ON_ARRIVAL,
    Requirement.ETA,
    Requirement.E_VISA,
    Requirement.VISA,
    Requirement.UNKNOWN,
    Requirement.REFUSED,
]


@dataclass(frozen=True)
class Entry:
    """The terms on which one passport enters one country."""

    passport: str
    destination: str
    requirement: Requirement
    as_of: date
    stay_days: int | None = None
    fee: Money | None = None
    note: str = ""

    @property
    def open_border(self) -> bool:
        return self.requirement in {Requirement.CITIZEN, Requirement.FREE}

    @property
    def apply_ahead(self) -> bool:
        return self.requirement in {Requirement.ETA, Requirement.E_VISA, Requirement.VISA}


def entry(passport: str, destination: str) -> Entry:
    rules = VisaRule.objects.filter(passport=passport, destination=destination)
    return _entry(passport, destination, rules.order_by("-override").first())


def in_force(passport: str) -> list[tuple[Entry, VisaRule | None]]:
    """All that is known for a passport, each with its stored rule if it has one."""
    stored = {
        r.destination: r for r in VisaRule.objects.filter(passport=passport).order_by("override")
    }
    found = (
        (_entry(passport, code, stored.get(code)), stored.get(code))
        for code in codes() - {passport}
    )
    return [(each, rule) for each, rule in found if rule or each.requirement != Requirement.UNKNOWN]


def _entry(passport: str, destination: str, rule: VisaRule | None) -> Entry:
    if rule is None:
        return _with_usual_fee(shipped(passport, destination))
    requirement = Requirement(rule.requirement)
    found = Entry(passport, destination, requirement, rule.as_of, rule.stay_days, note=rule.note)
    if rule.fee_amount is None:
        return _with_usual_fee(found)
    return replace(found, fee=Money(rule.fee_amount, rule.fee_currency))


def easiest(passports: Iterable[str], destination: str) -> Entry:
    """For someone with several passports, the one to travel on."""
    entries = (entry(passport, destination) for passport in passports)
    return min(entries, key=lambda e: (_EASE.index(e.requirement), -(e.stay_days or 0)))


def shipped(passport: str, destination: str) -> Entry:
    unknown = Entry(passport, destination, Requirement.UNKNOWN, _rules()["as_of"])
    if passport == destination:
        return replace(unknown, requirement=Requirement.CITIZEN)
    for rule, passports in _section("destinations", destination).items():
        if passport in passports.split():
            if isinstance(rule, int):
                return replace(unknown, requirement=Requirement.FREE, stay_days=rule)
            return replace(unknown, requirement=Requirement(rule))
    return unknown


def _with_usual_fee(found: Entry) -> Entry:
    usual = _section("fees", found.destination).get(found.requirement.value)
    if usual is None:
        return found
    fee = _section("reduced_fees", found.destination).get(found.passport, usual)
    return replace(found, fee=Money.of(*fee.split()))


def _section(name: str, destination: str) -> dict[Any, str]:
    return _rules()[name].get("schengen" if destination in SCHENGEN else destination, {})


@cache
def _rules() -> dict[str, Any]:
    return yaml.safe_load((DATA / "visas.yaml").read_text(encoding="utf-8"))

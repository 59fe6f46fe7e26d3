"""What people go to a place for, and when. The table is a general guide, not a forecast."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from django.utils.translation import gettext_lazy as _

from travel.reference.tables import DATA, items, rows

Kind = Literal[
    "beach", "resort", "city", "culture", "food", "nature", "family", "romantic", "nightlife", "ski"
]
LABELS = {
    "beach": _("Beach"),
    "resort": _("Resorts"),
    "city": _("City break"),
    "culture": _("Culture"),
    "food": _("Food"),
    "nature": _("Nature"),
    "family": _("With children"),
    "romantic": _("For two"),
    "nightlife": _("Nightlife"),
    "ski": _("Skiing"),
}
SNOW_MONTHS = {12, 1, 2, 3}


@dataclass(frozen=True)
class Holiday:
    place: str
    kinds: tuple[str, ...]  # What it is best known for comes first.
    months: frozenset[int]
    sea_months: frozenset[int]

    def in_season(self, month: int, kind: Kind | None = None) -> bool:
        if kind in {"beach", "resort"}:
            return month in self.sea_months
        return month in self.months and (kind != "ski" or month in SNOW_MONTHS)


@cache
def by_place() -> dict[str, Holiday]:
    return {
        row["place"]: Holiday(
            row["place"],
            tuple(items(row["kinds"])),
            frozenset(map(int, items(row["months"]))),
            frozenset(map(int, items(row["sea_months"]))),
        )
        for row in rows(DATA / "holidays.csv")
    }

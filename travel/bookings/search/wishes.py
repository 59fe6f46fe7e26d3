"""What a client wants on this trip: their standing facts, under what they ask for now."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User

from memory import Memory
from travel.bookings.search.trips import Budget, Plan

PARTNERS = {"wife", "husband", "partner"}
CHILDREN = {"son", "daughter"}
DIETS = {"vegan", "vegetarian", "halal", "kosher"}


@dataclass(frozen=True)
class Wish:
    value: Any
    fact_id: int | None = None  # None when it holds for this trip only.


class Wishes:
    def __init__(self, client: User, plan: Plan) -> None:
        self._plan = plan
        memory = Memory(client)
        self._facts = list(memory.facts()) if memory.profile.enabled else []

    def all(self, key: str) -> list[Wish]:
        return [Wish(f.value, f.pk) for f in self._facts if f.key == key and f.subject == "self"]

    def one(self, key: str) -> Wish | None:
        """False or "any", given for this trip, lifts a standing wish."""
        standing = next(iter(self.all(key)), None)
        asked = self._plan.wishes.get(key)
        wish = standing if asked is None or (standing and standing.value == asked) else Wish(asked)
        return wish if wish and wish.value not in (False, "any") else None

    @property
    def budget(self) -> Wish | None:
        limits = (wish for wish in self.all("budget") if wish.value.get("max"))
        standing = next((Wish(Budget(**wish.value), wish.fact_id) for wish in limits), None)
        asked = self._plan.budget
        return standing if asked is None or (standing and standing.value == asked) else Wish(asked)

    @property
    def traits(self) -> dict[str, Wish]:
        """What a hotel must be. A partner's or child's needs count when the party has room."""
        party = self._plan.party
        companions = (PARTNERS if party.adults > 1 else set()) | (
            CHILDREN if party.children_ages else set()
        )
        wanted: dict[str, Wish] = {}
        for fact in sorted(self._facts, key=lambda fact: fact.subject != "self"):
            if fact.subject == "self" or fact.subject in companions:
                if fact.key in {"quiet", "breakfast"} and fact.value:
                    wanted.setdefault(fact.key, Wish(True, fact.pk))
                elif fact.key == "diet" and fact.value in DIETS:
                    wanted.setdefault(fact.value, Wish(True, fact.pk))
        for trait in ("quiet", "vegan", "breakfast"):
            if asked := self._plan.wishes.get(trait):
                wanted.setdefault(trait, Wish(True))
            elif asked is False:
                for lifted in DIETS if trait == "vegan" else [trait]:
                    wanted.pop(lifted, None)
        return dict(sorted(wanted.items(), key=lambda item: item[0] != "quiet"))

    @property
    def passports(self) -> list[str]:
        return [wish.value for wish in self.all("citizenship")]

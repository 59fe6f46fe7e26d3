"""What a party wants on this trip: their standing facts, under what they ask for now."""

from dataclasses import dataclass
from datetime import time
from functools import cached_property
from typing import Any

from django.contrib.auth.models import User

from memory import Memory
from memory.language.subjects import SELF
from travel.bookings.search import changes
from travel.bookings.search.trips import Budget, Plan
from travel.suppliers.features import FEATURES, names
from travel.suppliers.offers import Cabin, Filters

PARTNERS = {"wife", "husband", "partner"}
CHILDREN = {"son", "daughter", "child"}
DIETS = set(changes.DIETS)
# `vegan: false` lifts a way of eating. It says nothing of an intolerance.
CHOSEN_DIETS = {"vegan", "vegetarian", "halal", "kosher"}


@dataclass(frozen=True)
class Wish:
    value: Any
    fact_id: int | None = None  # None when it holds for this trip only.
    subject: str = SELF


class Wishes:
    def __init__(self, client: User, plan: Plan) -> None:
        self._plan = plan
        memory = Memory(client)
        facts = memory.facts() if memory.profile.enabled else []
        self._stated = [(told.key, Wish(told.value, None, told.subject)) for told in plan.told]
        self._stated += [(fact.key, Wish(fact.value, fact.pk, fact.subject)) for fact in facts]

    def all(self, key: str) -> list[Wish]:
        """The client's own."""
        return [wish for name, wish in self._stated if name == key and wish.subject == SELF]

    def everyones(self, key: str) -> list[Wish]:
        """The client's, and then those of the companions who are going."""
        others = [w for name, w in self._stated if name == key and w.subject in self.companions]
        return self.all(key) + others

    def one(self, key: str) -> Wish | None:
        """False or "any", given for this trip, lifts a standing wish."""
        standing = next(iter(self.all(key)), None)
        asked = self._plan.wishes.get(key)
        wish = standing if asked is None or (standing and standing.value == asked) else Wish(asked)
        return wish if wish and wish.value not in (False, "any") else None

    @cached_property
    def companions(self) -> set[str]:
        """Until someone says who is going, a partner and children are, if the party has room."""
        party = self._plan.party
        if party.size == 1:
            return set()
        if self._plan.companions is not None:
            return set(self._plan.companions) - {SELF}
        assumed = (PARTNERS if party.adults > 1 else set()) | (
            CHILDREN if party.children_ages else set()
        )
        return assumed & {wish.subject for _key, wish in self._stated}

    @property
    def budget(self) -> Wish | None:
        limits = (wish for wish in self.all("budget") if wish.value.get("max"))
        standing = next((Wish(Budget(**wish.value), wish.fact_id) for wish in limits), None)
        asked = self._plan.budget
        if asked is None:
            return None if self._is_waived("budget") else standing
        return standing if standing and standing.value == asked else Wish(asked)

    @property
    def stars(self) -> Wish | None:
        standing = max(self.everyones("stars"), key=lambda wish: wish.value, default=None)
        asked = self._plan.stars
        if asked is None:
            return None if self._is_waived("stars") else standing
        return standing if standing and standing.value == asked else Wish(asked)

    @cached_property
    def traits(self) -> dict[str, Wish]:
        """What a hotel must be: quiet, with breakfast, and fit for each diet."""
        wanted: dict[str, Wish] = {}
        for key in ("quiet", "diet", "breakfast"):
            for wish in self.everyones(key):
                if (trait := wish.value if key == "diet" else wish.value and key) in changes.TRAITS:
                    wanted.setdefault(trait, Wish(True, wish.fact_id, wish.subject))
        for trait in changes.TRAITS:
            if self._is_waived(trait):
                for lifted in CHOSEN_DIETS if trait == "vegan" else [trait]:
                    wanted.pop(lifted, None)
        for trait in changes.TRAITS:
            if self._plan.wishes.get(trait) or self._plan.features.get(trait):
                wanted.setdefault(trait, Wish(True))
        return dict(sorted(wanted.items(), key=lambda item: item[0] != "quiet"))

    @cached_property
    def features(self) -> dict[str, Wish]:
        """True for each that is needed, and False for each that is avoided."""
        with_children = bool(self._plan.party.children_ages)
        standing = [
            (wish.value, Wish(key == "needs", wish.fact_id, wish.subject))
            for key in ("needs", "avoids")
            for wish in self.everyones(key)
            if wish.value in FEATURES and not self._is_waived(wish.value)
            if key == "avoids" or FEATURES[wish.value].with_children in (None, with_children)
        ]
        # Where two people differ, the client's own wish is the one that is left.
        wanted = dict(sorted(standing, key=lambda item: item[1].subject == SELF))
        asked = {"direct": True} if self._plan.wishes.get("direct") else {}
        for name, value in (asked | self._plan.features).items():
            if name in FEATURES and (name not in wanted or wanted[name].value != value):
                wanted[name] = Wish(value)
        return wanted

    @property
    def leaving(self) -> tuple[tuple[time, time] | None, tuple[time, time] | None]:
        """When to fly out and back. What holds for the way out holds for the way back too."""
        out = self.one("departs")
        back = self.one("returns") if "returns" in self._plan.wishes else out
        there, home = (changes.hours(wish.value) if wish else None for wish in (out, back))
        return there, home

    @property
    def passports(self) -> list[str]:
        return [wish.value for wish in self.all("citizenship")]

    @property
    def nationality(self) -> str:
        return next(iter(self.passports), "")

    @property
    def cabin(self) -> Cabin:
        wish = self.one("cabin")
        return wish.value if wish else "economy"

    @property
    def origin(self) -> str | None:
        home = self.one("home_city")
        return self._plan.origin or (home.value if home else None)

    @property
    def has_children(self) -> bool:
        return bool(self._plan.party.children_ages)

    def filters(self, kind: str) -> Filters:
        wanted = {name: wish.value for name, wish in self.features.items() if name in names(kind)}
        if kind == "flight":
            return Filters(features=wanted, leaving=self.leaving)
        return Filters(features=wanted, stars=self.stars and self.stars.value)

    def fact_ids(self, kind: str) -> list[int]:
        """The standing facts that a search for hotels, or for flights, is held to."""
        held = [self.budget, *(self.features.get(name) for name in names(kind))]
        if kind == "hotel":
            held += [self.stars, *self.traits.values()]
        else:
            held += [self.one("seat"), self.one("cabin")]
        return [wish.fact_id for wish in held if wish and wish.fact_id]

    def _is_waived(self, name: str) -> bool:
        return self._plan.wishes.get(name) is False

"""The agency learns: one client's complaint becomes a proposed warning for all of them.

A proposal holds a hotel's name and one of the fixed troubles below, and never the client's words.
Until staff decide on it, it hangs on the client's fact and is forgotten with it.
"""

import re
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from memory import signals
from memory.knowledge import graph
from memory.models import Entity, Fact, Relation, Statement

SOURCE = "A client's complaint"
LIFETIME = timedelta(days=365)


class Trouble(NamedTuple):
    predicate: str
    note: str
    note_ru: str
    signs: str  # How the words that tell of it begin.


TROUBLES = [
    Trouble(
        "noise",
        "A guest reported noise",
        "Гость жаловался на шум",
        "nois|loud|construction|building work|thin wall|шум|громк|грохот|гремел|стройк|слышимост",
    ),
    Trouble(
        "dirt",
        "A guest reported poor cleanliness",
        "Гость жаловался на грязь",
        "dirt|filth|mou?ld|(cock)?roach|bed ?bug|stain|smell|гряз|плесен|таракан|клоп|вон[яь]",
    ),
    Trouble(
        "service",
        "A guest reported poor service",
        "Гость жаловался на обслуживание",
        "rude|unhelpful|overcharg|хам|нахам|груб|нагруб|обсчит",
    ),
    Trouble(
        "safety",
        "A guest felt unsafe",
        "Гость жаловался на безопасность",
        "unsafe|stole|theft|robbed|украл|краж|обокрал|небезопас",
    ),
]
OTHER = Trouble("complaint", "A guest complained", "Гость остался недоволен", "")

_NAME_WORD = r"[A-ZА-ЯЁÀ-Þ\d][\w'’&.-]*"
_NAME = re.compile(
    rf"(?:(?i:the|hotel|отель|гостиница) )*[\"«“]?"
    rf"(?P<name>{_NAME_WORD}(?: (?:(?:by|de|del|la|of|the|&) )*{_NAME_WORD}){{0,5}})"
)
_NOT_A_NAME = re.compile(
    r"(?:my|our|that|this|the|a|hotel|мо[йя]|наша?|э?тот|отель|гостиница)$", re.I
)


def propose_warning(fact: Fact, **kwargs: Any) -> None:
    if fact.key not in {"avoid_hotel", "noisy_hotel"} or fact.source.kind != Statement.Kind.SAID:
        return
    hotel = _hotel(fact.value)
    if hotel is None:
        return
    trouble, today = _trouble(f"{fact.text} {fact.source.quote}", fact.value), timezone.localdate()
    covered = (
        Q(fact=fact)
        | Q(status=Relation.Status.APPROVED, valid_to__gte=today)
        | Q(status=Relation.Status.REJECTED, valid_from__gte=timezone.localdate(fact.confirmed_at))
    )
    if not hotel.relations.filter(covered, predicate=trouble.predicate, source=SOURCE).exists():
        hotel.relations.create(
            predicate=trouble.predicate,
            note=trouble.note,
            note_ru=trouble.note_ru,
            warning=True,
            status=Relation.Status.PROPOSED,
            valid_from=today,
            valid_to=today + LIFETIME,
            source=SOURCE,
            fact=fact,
        )


@receiver(signals.forgotten)
def drop_hotels_of_forgotten_proposals(**kwargs: Any) -> None:
    Entity.objects.prune()


@receiver(signals.erased)
def drop_proposals(client_id: int, **kwargs: Any) -> None:
    Relation.objects.filter(fact__client=client_id).delete()
    Entity.objects.prune()


def _trouble(said: str, hotel: str) -> Trouble:
    said = said.replace(hotel, "")
    return next((each for each in TROUBLES if re.search(rf"\b({each.signs})", said, re.I)), OTHER)


def _hotel(value: str) -> Entity | None:
    """A known hotel, or a new one from the proper name that the value begins with, and no more."""
    if known := [each for each in graph.mentioned(value) if each.kind == "hotel"]:
        return max(known, key=lambda each: len(each.name))
    match = _NAME.match(value)
    if match is None or _NOT_A_NAME.match(match["name"]):
        return None
    name = match["name"].rstrip(".")[:190]
    bare = name.removesuffix(" Hotel")
    # Suppliers differ on whether, and where, a name says "Hotel".
    aliases = [each for each in (bare, f"Hotel {bare}", f"{bare} Hotel") if each != name]
    details = {"aliases": aliases, "ordinary": True, "automatic": True}
    return Entity.objects.get_or_create(kind="hotel", name=name, defaults=details)[0]

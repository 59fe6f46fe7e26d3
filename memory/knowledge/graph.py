"""Walks the graph from the entities that a text names."""

from collections.abc import Iterable
from datetime import date

from django.db import transaction
from django.db.models import Q, Value

from memory.language.lexemes import capitalised, name_key
from memory.models import Entity, Relation

HOPS = 3
MAX_LINES = 20
LONGEST_NAME = 6  # In words.
WORDS_READ = 400


def mentioned(text: str) -> list[Entity]:
    """The entities named in a text, in any grammatical case."""
    words = name_key(text).split()[:WORDS_READ]
    phrases = {
        " ".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, LONGEST_NAME + 1)
    }
    unmistakable = {*map(name_key, capitalised(text)), *(each for each in phrases if " " in each)}
    # As one parameter. Given a list, Django would build an expression for each phrase.
    among = Value(list(phrases), Entity._meta.get_field("keys"))
    found = Entity.objects.filter(keys__overlap=among)
    return [each for each in found if not (each.ordinary and unmistakable.isdisjoint(each.keys))]


def walk(text: str, *, on: date, language: str) -> list[str]:
    """What follows from the things that a text names, as short lines for a prompt.

    The walk goes outwards (a city, its country, that country's rules). It goes inwards only for
    warnings, or naming a country would bring everything in it.
    """
    named = {entity.pk for entity in mentioned(text)}
    if not named:
        return []
    live = Relation.objects.live(on).select_related("subject", "target")
    inside = live.filter(target__in=named).values("subject")
    found = list(live.filter(Q(subject__in=named) | Q(subject__in=inside, warning=True)))
    step, seen = [relation for relation in found if relation.subject_id in named], set(named)
    for _hop in range(HOPS - 1):
        frontier = {relation.target_id for relation in step if relation.target_id} - seen
        if not frontier:
            break
        seen |= frontier
        step = list(live.filter(subject__in=frontier))
        found += step
    warnings_first = sorted(dict.fromkeys(found), key=lambda relation: not relation.warning)
    return [describe(relation, language) for relation in warnings_first[:MAX_LINES]]


def warnings(
    names: Iterable[str], *, on: date, until: date | None = None
) -> dict[str, list[Relation]]:
    """The approved warnings in force on a day (or up to `until`), for the names that have any."""
    keys = {name: name_key(name) for name in names}
    relations = (
        Relation.objects.live(on, until)
        .filter(warning=True, subject__keys__overlap=list(keys.values()))
        .select_related("subject")
    )
    return {
        name: found
        for name, key in keys.items()
        if (found := [relation for relation in relations if key in relation.subject.keys])
    }


@transaction.atomic
def decide(relation: Relation, status: Relation.Status) -> None:
    """Approve or reject a relation. That settles every other proposal of the same thing."""
    relation.status = status
    relation.save()
    same = {name: getattr(relation, name) for name in ("subject", "predicate", "target")}
    Relation.objects.filter(status=Relation.Status.PROPOSED, **same).delete()


def describe(relation: Relation, language: str) -> str:
    """For example: "Café Sol → noise: building work (… – 2027-06-30) [Staff]"."""
    line = f"{relation.subject.name_in(language)} → {relation.predicate}"
    if relation.target:
        line += f" → {relation.target.name_in(language)}"
    if note := relation.note_in(language):
        line += f": {note}"
    if relation.valid_to:
        line += f" ({relation.valid_from or '…'} – {relation.valid_to})"
    return f"{line} [{relation.source}]" if note else line

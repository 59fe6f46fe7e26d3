"""Examples of the messages that each procedure is for. A `when` alone is too little to go by.

A project ships them as `examples/NAME.txt` beside its procedures, with `examples/none.txt` for
messages that need no procedure. The cheap model writes, once, any that are not shipped.
"""

from collections.abc import Iterable
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

import pydantic

from memory import llm
from memory.conf import options
from memory.due import Work
from memory.embedding import embed
from memory.files import decode
from memory.language.text import storable
from memory.llm import prompts
from memory.models import Situation
from memory.procedures import library
from memory.procedures.library import Procedure

NONE = "none"
SITUATIONS = Work(Situation.objects.all(), "memory.tasks.procedures.illustrate", owner="")
REWORDED = 0.8  # A `when` that is this near the file's own keeps the file's examples.
MOST, LONGEST = 150, 300
AFTER_AN_OUTAGE, AFTER_A_BAD_REPLY = timedelta(minutes=5), timedelta(days=1)
_NO_PROCEDURE = Procedure(NONE, "", "", "None of the others applies: small talk, anything else.")


class Written(pydantic.BaseModel):
    messages: list[str]


def examples(procedures: Iterable[Procedure]) -> dict[str, tuple[str, ...]]:
    """By name, for those that have any. They are no use until there are some for `NONE` too."""
    listed = [*procedures, _NO_PROCEDURE]
    found = {each.name: shipped(each) for each in listed}
    lacking = [each for each in listed if not found[each.name]]
    written = Situation.objects.filter(when__in=[each.when for each in lacking])
    by_when = dict(written.values_list("when", "examples"))
    found |= {each.name: tuple(by_when.get(each.when, ())) for each in lacking}
    return {name: lines for name, lines in found.items() if lines and found[NONE]}


def request() -> None:
    """Have examples written for every `when` that has none."""
    if llm.available() and (offered := library.offered()):
        whens = [each.when for each in [*offered.values(), _NO_PROCEDURE] if not shipped(each)]
        known = set(Situation.objects.filter(when__in=whens).values_list("when", flat=True))
        new = [Situation(when=when) for when in whens if when not in known]
        Situation.objects.bulk_create(new, ignore_conflicts=True)
        SITUATIONS.sweep(SITUATIONS.overdue().filter(when__in=whens))


def illustrate(situation_id: int) -> None:
    if not (lease := SITUATIONS.take(situation_id)):
        return
    when = Situation.objects.get(pk=situation_id).when
    others = [each.when for each in library.offered().values() if each.when != when]
    with lease:
        try:
            written = llm.structured(
                Written,
                system=prompts.read("situations"),
                user=prompts.fence("when", when) + prompts.fence("others", "\n".join(others)),
                purpose="procedures",
            )
        except llm.ModelError as error:
            lease.again(AFTER_A_BAD_REPLY if error.is_paid_for else AFTER_AN_OUTAGE)
        else:
            lines = (storable(line).strip()[:LONGEST] for line in written.messages[:MOST])
            lease.finish(examples=[line for line in dict.fromkeys(lines) if line])


def shipped(procedure: Procedure) -> tuple[str, ...]:
    lines = _filed(procedure.name)
    if not lines or procedure is _NO_PROCEDURE:
        return lines
    original = library.read_file(procedure.name)
    return lines if original and _mean_the_same(original.when, procedure.when) else ()


def shipped_alone() -> dict[str, tuple[str, ...]]:
    """What `examples` gives while staff have edited nothing. It needs no database."""
    found = {name: _filed(name) for name in [*sorted(library.files()), NONE]}
    return {name: lines for name, lines in found.items() if lines}


@lru_cache(maxsize=256)
def _mean_the_same(one: str, other: str) -> bool:
    return one == other or float(embed([one])[0] @ embed([other])[0]) >= REWORDED


def _filed(name: str) -> tuple[str, ...]:
    paths = [folder / "examples" / f"{name}.txt" for folder in options().PROCEDURES]
    return tuple(line for p in paths if p.exists() for line in _lines(p, p.stat().st_mtime))


@lru_cache(maxsize=256)
def _lines(path: Path, changed_at: float) -> list[str]:
    return [line.strip() for line in decode(path.read_bytes()).splitlines() if line.strip()]

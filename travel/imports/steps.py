"""How an import tells of its progress, to a page or to a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

OUTCOMES = {
    "created": _("New clients"),
    "updated": _("Clients updated"),
    "unchanged": _("Clients with nothing new"),
    "refused": _("Rows not loaded"),
    "messages": _("New messages"),
}


class Step(NamedTuple):
    """One row, or one conversation, has been dealt with."""

    outcome: str
    remarks: Sequence[str] = ()
    amount: int = 1


def summary(counts: dict[str, int]) -> list[str]:
    return [f"{label}: {counts[name]}" for name, label in OUTCOMES.items() if name in counts]


def report(steps: Iterator[Step], total: int, out: Any) -> Counter[str]:
    """For a command: each remark, a line for every tenth of the work, and the counts."""
    counts: Counter[str] = Counter()
    for done, step in enumerate(steps, 1):
        counts[step.outcome] += step.amount
        for remark in step.remarks:
            out.write(remark)
        if total >= 20 and done * 10 // total > (done - 1) * 10 // total:
            out.write(f"{done} of {total}")
    for line in summary(counts):
        out.write(line)
    return counts

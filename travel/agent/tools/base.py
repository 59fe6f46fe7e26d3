"""The parts of a tool. They are `memory`'s, but a result here can also change the trip."""

from dataclasses import dataclass, field
from typing import Any

from memory import tools
from memory.tools import Caller, Card, Tool
from travel.bookings.search.legs import Leg
from travel.bookings.search.trips import Edit

__all__ = ["Caller", "Card", "Result", "Tool"]


@dataclass(frozen=True)
class Result(tools.Result):
    # The trip as this call alone would leave it.
    trip: dict[str, Any] = field(default_factory=dict)
    # The same as a change, so that calls which ran side by side can each make theirs.
    edit: Edit | None = None
    leg: Leg | None = None  # The part of the trip for which it has shown offers, or found none.
    hidden: list[dict[str, Any]] = field(default_factory=list)  # For staff; see `hidden_by_fact`.
    fact_ids: list[int] = field(default_factory=list)  # It applied these; forgetting follows them.

"""The parts of a tool. They are `memory`'s, but a result here can also change the trip."""

from dataclasses import dataclass, field
from typing import Any

from memory import tools
from memory.tools import Caller, Card, Tool

__all__ = ["Caller", "Card", "Result", "Tool"]


@dataclass(frozen=True)
class Result(tools.Result):
    trip: dict[str, Any] = field(default_factory=dict)  # Fields of `Trip` that this call settles.

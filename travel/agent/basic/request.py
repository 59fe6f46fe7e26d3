"""A message as basic mode has read it."""

from dataclasses import dataclass, field
from typing import Any

from travel.agent.trip import Trip

KINDS = ["hotel", "flight"]


@dataclass
class Request:
    trip: Trip = field(default_factory=dict)  # What changes; None clears a field.
    wishes: dict[str, Any] = field(default_factory=dict)
    plans: bool = False  # It is about going somewhere.
    assumed_dates: bool = False
    no_such_day: str = ""
    intent: str = ""  # Empty when the classifier abstains.
    is_sure: bool = False
    guesses: list[str] = field(default_factory=list)
    said: str = ""
    text: str = ""  # Respelt, and without the facts that it states.
    wants: list[str] = field(default_factory=list)  # "hotel", "flight", or neither if not said.
    others: list[str] = field(default_factory=list)  # Places named beside the destination.
    doubt: tuple[str, str] | None = None  # What must be asked, and the words that it is about.

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from memory.tools import Card
from travel.bookings.search.legs import Leg


class Abandoned(Exception):
    """Nobody wants this reply any more: it was stopped, erased or given to another worker."""


@dataclass
class Draft:
    """A reply in the making. Claude and basic mode both write into one."""

    reply_id: int
    publish: Callable[[str, str], None]  # Sends an event to whoever is watching.
    checkpoint: Callable[["Draft"], None]  # Saves a finished step, or raises `Abandoned`.
    is_wanted: Callable[[], bool]
    mode: str = "basic"
    fallback: str = ""  # Why basic mode answered in Claude's place.
    text: str = ""
    cards: list[Card] = field(default_factory=list)
    empty_searches: list[dict[str, Any]] = field(default_factory=list)
    # What the reply must say, whoever writes it.
    footnotes: list[str] = field(default_factory=list)
    digest: list[str] = field(default_factory=list)
    tool_calls: list[dict[str, Any]] = field(default_factory=list)
    # The entries of `empty_searches` and `footnotes` for each leg on which nothing fitted.
    unmet: dict[Leg, tuple[dict[str, Any], str]] = field(default_factory=dict)
    suggestions: list[str] = field(default_factory=list)

    def write(self, text: str) -> None:
        if not self.is_wanted():
            raise Abandoned
        if text:
            self.text += text
            self.publish("text", text)

    def paragraph(self, text: str = "") -> None:
        gap = "\n\n" if self.text and not self.text.endswith("\n\n") else ""
        self.write(gap + text)

    def rewind(self, text: str) -> None:
        """Take back what was streamed since the reply read `text`."""
        if text != self.text:
            self.text = text
            self.publish("replace", text)

"""A prompt is sections of items. Each item knows whether it got in, and if not, why."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from memory.llm import tokens
from memory.llm.prompts import escape, fence

FRAMING = 20  # Tokens for a section's tags and the JSON around them.


@dataclass
class Item:
    text: str
    score: float | None = None
    fact_id: int | None = None
    episode_id: int | None = None
    message_id: int | None = None
    essential: bool = False  # Exempt from its section's budget, though not from the whole's.
    left_out: str = ""
    at: datetime | None = None  # When a fact was stored.


@dataclass
class Section:
    name: str
    items: list[Item] = field(default_factory=list)
    personal: bool = True  # Holds the client's words, so forgetting has to look here.
    overhead: int = 0  # Tokens of JSON around each item, where items are sent as messages.
    unbroken: bool = False  # Once one item is left out, so are all that follow.

    @property
    def included(self) -> list[Item]:
        return [item for item in self.items if not item.left_out]

    @property
    def text(self) -> str:
        return "\n".join(item.text for item in self.included)

    @property
    def fenced(self) -> str:
        return fence(self.name, self.text)

    @property
    def size(self) -> int:
        sizes = [cost(item.text) + self.overhead for item in self.included]
        return sum(sizes) + FRAMING if sizes else 0

    def fit(self, budget: float, room: float) -> None:
        """Keep the items that fit, in their order of priority."""
        used = FRAMING
        for item in self.included:
            size = cost(item.text) + self.overhead
            if used + size <= (room if item.essential else min(budget, room)):
                used += size
            else:
                item.left_out = "over the budget"
                if self.unbroken:
                    room = 0

    def record(self) -> dict[str, Any]:
        """For an `Explanation`, which keeps a fact by its id alone."""
        items = [
            vars(item) | {"at": None, "text": "" if item.fact_id else item.text}
            for item in self.items
        ]
        return vars(self) | {"items": items, "tokens": self.size}


def cost(text: str) -> int:
    """Tokens of a text as it is sent: escaped, and inside JSON."""
    return tokens.estimate([escape(text)])


def shorten(text: str, limit: float) -> str:
    while text and (size := cost(text)) > limit:
        text = tokens.truncate(text, tokens.estimate(text) * limit / size - 1)
    return text

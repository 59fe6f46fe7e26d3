"""Everything about calling the model: the calls, their tokens, their cost and their traces."""

from memory.llm.calls import (
    BadReply,
    ModelError,
    Unavailable,
    available,
    complete,
    stream,
    structured,
    text_of,
)
from memory.llm.prompts import fence
from memory.llm.tokens import compact_json, truncate
from memory.llm.usage import over_cap

__all__ = [
    "BadReply", "ModelError", "Unavailable", "available", "compact_json", "complete", "fence",
    "over_cap", "stream", "structured", "text_of", "truncate",
]  # fmt: skip

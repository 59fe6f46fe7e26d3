"""Everything about calling the model: the calls, their tokens, their cost and their traces."""

from memory.llm.calls import (
    BILLING,
    BadReply,
    ModelError,
    Unavailable,
    available,
    complete,
    stream,
    structured,
    text_of,
    warm,
)
from memory.llm.prompts import fence
from memory.llm.tokens import compact_json, truncate
from memory.llm.usage import has_price, over_cap

__all__ = [
    "BILLING", "BadReply", "ModelError", "Unavailable", "available", "compact_json", "complete",
    "fence", "has_price", "over_cap", "stream", "structured", "text_of", "truncate", "warm",
]  # fmt: skip

"""The tools with which an agent uses its memory, and the parts from which a project makes more."""

from memory.tools.base import Caller, Card, Outcome, Result, Tool, attempt
from memory.tools.forgetting import FORGET
from memory.tools.reading import LOAD_PROCEDURE, RECALL, RETRIEVE, SEARCH_KNOWLEDGE
from memory.tools.remembering import REMEMBER

# The order is fixed, because it is part of the cached prompt.
TOOLS = [SEARCH_KNOWLEDGE, RECALL, REMEMBER, FORGET, LOAD_PROCEDURE, RETRIEVE]

__all__ = [
    "FORGET", "LOAD_PROCEDURE", "RECALL", "REMEMBER", "RETRIEVE", "SEARCH_KNOWLEDGE", "TOOLS",
    "Caller", "Card", "Outcome", "Result", "Tool", "attempt",
]  # fmt: skip

"""Documents and a graph, shared by all clients. docs/knowledge.md is the tour."""

from memory.knowledge import graph
from memory.knowledge.searching import Fragment, everything, search

__all__ = ["Fragment", "everything", "graph", "search"]

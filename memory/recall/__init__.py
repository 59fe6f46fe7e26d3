"""Ranks a client's past for a query. docs/recall.md explains how."""

from memory.recall.history import KINDS
from memory.recall.indexing import afterwards, index
from memory.recall.searching import Hit, search, search_any

__all__ = ["KINDS", "Hit", "afterwards", "index", "search", "search_any"]

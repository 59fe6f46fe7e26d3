"""Ranks a client's past for a query. docs/recall.md explains how."""

from memory.recall.history import KINDS
from memory.recall.indexing import afterwards, index
from memory.recall.searching import Hit, search

__all__ = ["KINDS", "Hit", "afterwards", "index", "search"]

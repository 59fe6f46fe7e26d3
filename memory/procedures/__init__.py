"""Procedural memory: markdown that says how to do things, loaded when the situation fits."""

from memory.procedures.library import Procedure, offered, read_all, source
from memory.procedures.routing import AT_ONCE, select, warm

__all__ = ["AT_ONCE", "Procedure", "offered", "read_all", "select", "source", "warm"]

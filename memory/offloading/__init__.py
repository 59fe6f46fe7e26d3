"""Keeps large tool results out of the prompt: stored whole, previewed, and read on demand."""

from memory.offloading.store import THRESHOLD, discard, load, shrink

__all__ = ["THRESHOLD", "discard", "load", "shrink"]

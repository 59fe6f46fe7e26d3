"""Runs Waymark on one machine that has nothing but Python."""

import sys

from travel.operations import LaunchError

__all__ = ["LaunchError", "say"]


def say(message: str) -> None:
    """Progress goes to standard error, which leaves a command's own output clean."""
    print(message, file=sys.stderr, flush=True)

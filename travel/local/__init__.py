"""Runs Waymark on one machine that has nothing but Python."""

import sys


class LaunchError(Exception):
    """Something that the person at the terminal can mend. The message says how."""


def say(message: str) -> None:
    """Progress goes to standard error, which leaves a command's own output clean."""
    print(message, file=sys.stderr, flush=True)

"""Timing and printing."""

import time
from collections.abc import Callable, Sequence
from statistics import median


def table(header: list[str], *rows: list[object]) -> None:
    print()
    for row in [header, ["---"] * len(header), *rows]:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def seconds(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def medians(actions: dict[str, Callable[..., object]], cases: Sequence[tuple]) -> dict[str, float]:
    """Milliseconds for each action. They take turns, so that a busy machine slows all alike."""
    times = [[seconds(action, *case) for action in actions.values()] for case in cases]
    return {name: 1000 * median(row[at] for row in times) for at, name in enumerate(actions)}

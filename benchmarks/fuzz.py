"""Feeds the parsers long, odd text. None may crash, or be far slower than on prose."""

import argparse
import random
import signal
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import yaml

from benchmarks.installation import installation
from benchmarks.retrieval.report import table

LENGTH, BOUND = 20_000, 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="the parsers whose name has this")
    given = parser.parse_args()
    signal.signal(signal.SIGALRM, _too_slow)
    with installation():
        from tests.fuzzing import PARSERS, PIECES

        inputs = list(islice(_inputs(PIECES, random.Random(given.seed)), given.inputs))
        rows = [
            [name, *_try(name, PARSERS[name], inputs)] for name in PARSERS if given.only in name
        ]
    table(["Parser", "Prose, ms", "Slowest, × prose", f"Over {BOUND} ×", "Crashes"], *rows)
    sys.exit(any(over or crashes for *_figures, over, crashes in rows))


def _prose() -> str:
    """What clients write, in both languages."""
    lines = yaml.safe_load((Path(__file__).parent / "context/sentences.yaml").read_text("utf-8"))
    sentences = cycle(lines["en"]["client"] + lines["ru"]["client"])
    return " ".join(islice(sentences, LENGTH // 10))[:LENGTH]


def _inputs(pieces: list[str], dice: random.Random) -> Iterator[str]:
    """Each piece repeated; then a few pieces repeated between two others, or all at random."""
    yield from ((piece * LENGTH)[:LENGTH] for piece in pieces)
    while True:
        start, end = ("".join(dice.choices(pieces, k=dice.randrange(3))) for _ in range(2))
        unit = "".join(dice.choices(pieces, k=dice.choice([1, 2, 2, 3, 3, 4, 6, LENGTH // 2])))
        yield (start + unit * (LENGTH // len(unit) + 1))[: LENGTH - len(end)] + end


def _try(name: str, parse: Callable[[str], object], inputs: list[str]) -> list[object]:
    prose = min(_seconds(parse, _prose(), limit=60) for _ in range(5))
    timed = partial(_seconds, parse, limit=5 * BOUND * prose + 0.1)
    ratios, crashes = {}, 0
    for text in inputs:
        try:
            ratios[text] = timed(text) / prose
            if BOUND / 2 < ratios[text] < 3 * BOUND:  # Near the bound, noise matters.
                ratios[text] = min(timed(text) for _ in range(3)) / prose
        except Exception as error:
            crashes += 1
            print(f"{name}: {error!r:.80} on {text[:40]!r}", file=sys.stderr)
    over = sorted((text for text in ratios if ratios[text] > BOUND), key=ratios.get, reverse=True)
    for text in over[:10]:
        print(f"{name}: {ratios[text]:.0f} × on {text[:40]!r}…{text[-12:]!r}", file=sys.stderr)
    print(f"{name}: done, at {1000 * prose:.0f} ms for prose", file=sys.stderr)
    return [f"{1000 * prose:.1f}", f"{max(ratios.values()):.1f}", len(over), crashes]


def _seconds(parse: Callable[[str], object], text: str, limit: float) -> float:
    started = time.process_time()
    signal.setitimer(signal.ITIMER_REAL, limit)
    try:
        parse(text)
    except TimeoutError:
        pass
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return time.process_time() - started


def _too_slow(*frame: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    main()

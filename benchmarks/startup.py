"""How long `token` and `up` take in a home that has run before, here or in other checkouts."""

import argparse
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.installation import REAL
from benchmarks.retrieval.report import table
from travel.operations.home import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path, default=[ROOT])
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="waymark-benchmark-") as folder:
        homes = {each: f"{folder}/{n}" for n, each in enumerate(given.checkouts)}
        runs = [{each: _time(each, homes[each]) for each in homes} for _ in range(given.runs + 1)]
    rows = (
        [each, *(f"{median(run[each][at] for run in runs[1:]):.1f}" for at in range(2))]
        for each in homes
    )
    table(["Median, s", "token", "up"], *rows)


def _time(checkout: Path, home: str) -> tuple[float, float]:
    kept = {k: v for k, v in os.environ.items() if not k.startswith((*REAL, "PYTHONPATH"))}
    options = {"env": kept | {"WAYMARK_HOME": home}, "cwd": checkout, "stdout": subprocess.PIPE}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])

    started = time.perf_counter()
    subprocess.run(["./run", "token", "anna"], check=True, **options)
    issued = time.perf_counter()
    with subprocess.Popen(["./run", "up", "--port", port], text=True, **options) as launcher:
        try:
            next(line for line in launcher.stdout if "is running" in line)
            return issued - started, time.perf_counter() - issued
        finally:
            launcher.terminate()


if __name__ == "__main__":
    main()

"""The memory and the CPU time that a running installation takes, on Linux."""

import os
import re
from contextlib import suppress
from pathlib import Path

from travel.operations.home import Home


def megabytes(home: Home, launcher: int) -> dict[str, int]:
    """Proportional set size, which counts a page that processes share once."""
    sizes = {"launcher": _kilobytes(launcher)}
    sizes |= {name: sum(map(_kilobytes, pids)) for name, pids in _processes(home).items()}
    return {name: size // 1000 for name, size in (sizes | {"all": sum(sizes.values())}).items()}


def cpu_seconds(home: Home) -> dict[str, float]:
    ticks = {name: sum(map(_ticks, pids)) for name, pids in _processes(home).items()}
    ticks["all"] = sum(ticks.values())
    ticks["benchmark"] = _ticks(os.getpid())
    return {name: each / os.sysconf("SC_CLK_TCK") for name, each in ticks.items()}


def _processes(home: Home) -> dict[str, list[int]]:
    found = {}
    for file in sorted(home.path.glob("run/*.pid")):
        pid = int(file.read_text())
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        found[file.stem] = [pid, *map(int, children)]
    return found


def _ticks(pid: int) -> int:
    """In user and kernel mode, with those of its children that have ended."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return sum(
            map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15])
        )
    return 0


def _kilobytes(pid: int) -> int:
    with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
        return int(
            re.findall(r"(?m)^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[0]
        )
    return 0

"""The memory that a running installation takes, on Linux."""

import re
from contextlib import suppress
from pathlib import Path

from travel.operations.home import Home


def megabytes(home: Home, launcher: int) -> dict[str, int]:
    """Proportional set size, which counts a page that processes share once."""
    sizes = {"launcher": _kilobytes(launcher)}
    for file in sorted(home.path.glob("run/*.pid")):
        pid = int(file.read_text())
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        sizes[file.stem] = sum(map(_kilobytes, [pid, *map(int, children)]))
    return {name: size // 1000 for name, size in (sizes | {"all": sum(sizes.values())}).items()}


def _kilobytes(pid: int) -> int:
    with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
        return int(
            re.findall(r"(?m)^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[0]
        )
    return 0

"""The small tables that ship with the project."""

import csv
from pathlib import Path

DATA = Path(__file__).parent / "data"


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def items(cell: str) -> list[str]:
    """The values of a cell that holds several, as in `Питер|СПб`."""
    return [item for item in cell.split("|") if item]

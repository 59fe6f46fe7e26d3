"""Airlines' names, in English and in Russian, and which of them are low-cost."""

from functools import cache

from travel.reference.tables import DATA, rows


@cache
def by_code() -> dict[str, dict[str, str]]:
    return {row["code"]: row for row in rows(DATA / "airlines.csv")}


def airline_names() -> dict[str, str]:
    """Each airline's name, by each way of writing it."""
    return {
        row[column]: row["name"] for row in by_code().values() for column in ("name", "russian")
    }


def is_low_cost(code: str) -> bool | None:
    """None for an airline that is not in the table."""
    return bool(by_code()[code]["low_cost"]) if code in by_code() else None

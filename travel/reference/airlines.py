"""Airlines' names, in English and in Russian."""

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

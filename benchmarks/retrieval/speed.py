"""How long recall takes, beside its peers and as the tables grow."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.contrib.auth.models import User
from django.db import connection

from benchmarks.retrieval.datasets import Past
from benchmarks.retrieval.report import medians, seconds, table
from benchmarks.retrieval.systems import System, Waymark
from memory.embedding import embed_query
from memory.models import Entry

EMBEDDING = "One bare query embedding"


def imports(systems: list[System], pasts: list[Past]) -> None:
    spent: Counter[str] = Counter()
    for system in systems:  # Whatever a system loads on first use is not counted.
        system.add("warm-up", *pasts[0].conversations[0])
    for past in pasts:
        for began, turns in past.conversations:
            for system in systems:
                spent[system.name] += seconds(system.add, past.name, began, turns)
    messages = sum(len(turns) for past in pasts for _, turns in past.conversations)
    table(
        ["Import", "Messages a second"], *([name, round(messages / spent[name])] for name in spent)
    )
    _analyse()


def searches(waymark: Waymark, peers: list[System], pasts: list[Past]) -> None:
    actions = {system.name: partial(system.search, limit=10) for system in [waymark, *peers]}
    cases = [(past, question) for past in pasts for question, _ in past.questions]
    _report("Search", medians({EMBEDDING: _embed, **actions}, cases))


def growth(waymark: Waymark, pasts: list[Past], rows: int) -> None:
    past = max(pasts, key=lambda each: sum(len(turns) for _, turns in each.conversations))
    cases = [(past, question) for question, _ in past.questions]
    for began, turns in past.conversations * 10:
        waymark.add("tenfold", began, turns)
    _analyse()

    def search_as(client: str) -> Callable[[Past, str], object]:
        return lambda past, question: waymark.search(replace(past, name=client), question, 10)

    actions = {EMBEDDING: _embed, "One history": search_as(past.name)}
    _report("History", medians(actions | {"Ten times as long": search_as("tenfold")}, cases))

    # The client talks now and then among all the others, so their rows lie scattered.
    for began, turns in past.conversations:
        _add_strangers(waymark.ids["tenfold"], -(-rows // len(past.conversations)))
        waymark.add("scattered", began, turns)
    _analyse()
    among = {f"Among {Entry.objects.count():,} rows": search_as("scattered")}
    _report("Other clients", medians({EMBEDDING: _embed} | among, cases))


def _embed(past: Past, question: str) -> None:
    embed_query(question)


def _report(title: str, times: dict[str, float]) -> None:
    rows = ([name, f"{ms:.1f}", f"{ms / times[EMBEDDING]:.2f}"] for name, ms in times.items())
    table([title, "Median ms", "Times one embedding"], *rows)


def _add_strangers(model_client: int, rows: int) -> None:
    """Copy one client's entries to new clients, 500 for each."""
    first = User.objects.count()
    strangers = User.objects.bulk_create(
        User(username=f"stranger-{first + number}") for number in range(-(-rows // 500))
    )
    copied = {field.column for field in Entry._meta.concrete_fields} - {"id", "client_id"}
    columns = ", ".join(copied)
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")  # Skips the foreign key checks.
        cursor.execute(
            f"""INSERT INTO memory_entry (client_id, {columns})
                SELECT stranger, {columns} FROM unnest(%s) stranger,
                (SELECT * FROM memory_entry WHERE client_id = %s LIMIT 500) entries""",
            [[stranger.pk for stranger in strangers], model_client],
        )
        cursor.execute("RESET session_replication_role")


def _analyse() -> None:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")

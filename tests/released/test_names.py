"""A program written against a release keeps working: its names are there, and take its calls."""

import sys
from types import ModuleType

import pytest

from tests.released import names

RECORDS = sorted(names.HERE.glob("*/names.txt"))
KINDS = ["module", "function", "class", "method", "property", *names.LISTED]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.parent.name)
def test_every_released_name_still_takes_its_old_calls(record, kind):
    lines = [line for line in record.read_text("utf-8").splitlines() if line.split()[0] == kind]
    assert lines
    broken = names.broken(lines)
    assert not broken, "\n".join(broken)


def test_a_record_of_this_checkout_would_hold():
    assert RECORDS
    assert names.broken(names.record()) == []


@pytest.mark.parametrize(
    "line",
    [
        "module memory.telepathy",
        "function memory.facts:guess(client_id)",
        "class memory.models:Hunch",
        "method memory.sources:Source.guessed()",
        "property memory.models:Fact.is_guessed",
        "route /memory/ chat:hunches",
        "api PUT /api/v1/memory()",
        "command guess()",
        "flag restore --guess",
        "environment WAYMARK_GUESS",
        "setting WAYMARK_GUESS",
        "task memory.tasks.conversations.guess()",
        "tool guess()",
    ],
)
def test_a_missing_name_is_reported(line):
    assert names.why_broken(line).startswith("is gone")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("function memory.facts:undo(remark)", "no longer takes remark"),
        ("class memory.conf:Options(*, GUESS=...)", "no longer takes GUESS"),
        ("method memory.privacy.tombstones:Sieve.finds()", "now requires text"),
        ("api GET /api/v1/memory/search(*, q=...)", "now requires q"),
        ("command token()", "now requires username"),
        ("task memory.tasks.conversations.extract()", "now requires conversation_id"),
        ("tool load_procedure(*, title)", "no longer takes title"),
    ],
)
def test_a_changed_signature_is_reported(line, reason):
    assert names.broken([line]) == [f"{line}: {reason}"]


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        ("(a, b=..., *, c=...)", ""),
        ("(a=..., b=..., c=..., d=..., *, e=...)", ""),
        ("(*args, **kwargs)", ""),
        ("(a, b=..., **more)", ""),
        ("(a, b=...)", "no longer takes c"),
        ("(a, /, b=..., *, c=...)", "no longer takes a"),
        ("(a, *, b=..., c=...)", "no longer takes b by position"),
        ("(a, d=..., b=..., *, c=...)", "has moved b"),
        ("(a, d=..., **more)", "has moved b"),
        ("(a, b, *, c=...)", "now requires b"),
        ("(a, b=..., *, c=..., d)", "now requires d"),
    ],
)
def test_a_signature_may_only_grow(new, reason):
    assert names.why_refused(names.parse("(a, b=..., *, c=...)"), names.parse(new)) == reason


def test_a_name_may_be_served_from_its_old_place_on_demand(monkeypatch):
    old = ModuleType("old_place")
    old.__getattr__ = lambda name: getattr(names, name)
    monkeypatch.setitem(sys.modules, "old_place", old)
    assert names.broken(["module old_place", "function old_place:find(name)"]) == []

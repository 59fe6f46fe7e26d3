import pytest

from memory import procedures
from memory.procedures import routing


@pytest.mark.parametrize(
    ("text", "loaded", "absent"),
    [
        ("Хочу опять в Барселону на майские, в этот раз потише", "booking", "refund"),
        ("I need a return flight to Rome", "booking", "refund"),
        ("I want a refund for my hotel", "refund", "booking"),
        ("Хочу вернуть деньги за билет", "refund", "booking"),
        ("Can we push the hotel back by two days?", "change", "booking"),
        ("Можно сдвинуть отель на два дня?", "change", "booking"),
    ],
)
def test_procedures_load_by_situation(me, model, text, loaded, absent):
    me.say(text)
    sent = model.sent()[0].text
    assert procedures.offered()[loaded].body in sent
    assert procedures.offered()[absent].body not in sent
    assert f"- {absent}: " in sent


@pytest.mark.parametrize(
    ("why", "before", "after"),
    [
        ("meaning", ["booking"], ["refund"]),
        ("guess", ["booking"], ["booking", "refund"]),
        ("meaning", ["visa", "change", "complaint"], ["change", "complaint", "refund"]),
        ("guess", ["visa", "change", "complaint"], ["visa", "change", "complaint"]),
    ],
)
def test_a_guess_unloads_no_other_procedure(db, monkeypatch, why, before, after):
    monkeypatch.setattr(routing, "_meant", lambda text, known: [("refund", why)])
    assert procedures.select("Our plans are up in the air", loaded=before, hints=[]) == after

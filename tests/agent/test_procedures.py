import pytest

from memory import procedures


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
    system = joined(model.sent()[0].body["system"])
    assert procedures.offered()[loaded].body in system
    assert procedures.offered()[absent].body not in system
    assert f"- {absent}: " in system


def joined(blocks):
    return "\n".join(block["text"] for block in blocks)

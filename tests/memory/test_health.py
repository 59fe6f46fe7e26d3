import pytest
from django.core.exceptions import ValidationError

from memory.privacy import health


@pytest.mark.parametrize(
    "text",
    [
        "I had a heart bypass in Rome",
        "I have lupus",
        "больные почки",
        "my lungs are not what they should be and I get out of breath on stairs",
    ],
)
def test_a_health_detail_is_withheld_and_consent_is_asked(me, text):
    me.say(f"Two seats for Friday. {text}")
    message = me.end().messages.first()

    assert [card["action"] for card in me.memory.questions(message)] == ["consent"]
    assert text not in " ".join(me.search(text))
    assert "Two seats for Friday." in me.search("seats Friday")


def test_meaning_finds_what_no_list_has():
    text = "My legs give way after a hundred metres"
    assert (health.listed(text), health.passages(text)) == ([], [text])


@pytest.mark.parametrize(
    "text", ["I liked The Chronicles of Narnia", "My apple tree has a disease"]
)
def test_a_lookalike_is_not_one(me, text):
    me.tell(text)
    assert text in me.search(text)
    assert me.set("note", text).value == text


def test_a_typed_note_needs_consent_too(me):
    with pytest.raises(ValidationError, match="consent"):
        me.set("note", "Has lupus")


def test_withdrawing_consent_takes_details_out_of_recall_and_keeps_the_rest(me):
    me.memory.choose(health_consent=True)
    said = "my lungs are not what they should be and I get out of breath on stairs"
    me.tell(said)
    me.set("health", "asthma"), me.set("note", "Likes the stalls")
    assert said in me.search("stairs")

    me.memory.choose(health_consent=False)
    assert said not in me.search("stairs")
    assert me.facts == {"note": "Likes the stalls"}

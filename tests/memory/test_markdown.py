import pytest
from django.core.exceptions import ValidationError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from memory.models import Statement


@pytest.fixture
def text(me):
    me.set("diet", "vegan"), me.set("diet", "halal", "wife"), me.set("seat", "aisle")
    me.set("note", "Likes a paper map"), me.set("subtitles", True)
    return me.memory.markdown()


def test_a_changed_line_corrects_an_added_one_states_and_a_removed_one_ends(me, text):
    edited = text.replace("diet: vegan", "Diet : веган").replace(
        "wife.diet: halal", "жена.diet: none"
    )
    edited = edited.replace("- seat: aisle\n", "").replace("paper map", "printed\n  timetable")
    edits = me.memory.apply_markdown(f"* home_city: Kazan\n{edited}- subtitles: no")

    assert me.facts == {
        "diet": "vegan",
        "wife.diet": "none",
        "note": "Likes a printed timetable",
        "home_city": "Kazan",
        "subtitles": False,
    }
    assert len(edits) == 5
    assert all(edit.old for edit in edits if edit.key.name != "home_city")
    ended = me.memory.facts(history=True).exclude(valid_to=None)
    assert {fact.value for fact in ended} == {"halal", "aisle", "Likes a paper map", True}


def test_a_preview_changes_nothing_and_applying_twice_is_as_once(me, text):
    edited, before = text.replace("aisle", "window"), Statement.objects.count()
    [edit] = me.memory.preview_markdown(edited)
    assert (edit.old.value, edit.value, Statement.objects.count()) == ("aisle", "window", before)
    me.memory.apply_markdown(edited)
    assert me.memory.apply_markdown(edited) == []


def test_what_is_newer_than_the_file_is_left_alone(me, text):
    me.set("diet", "vegetarian"), me.set("seat", "window"), me.set("home_city", "Kazan")
    me.set("subtitles", True), me.forget("note")
    before = me.facts
    edits = me.memory.apply_markdown(text.replace("vegan", "none").replace("- subtitles: true", ""))
    assert me.facts == before
    assert [(edit.key.name, edit.is_outdated) for edit in edits] == [
        ("diet", True),
        ("subtitles", True),
    ]


def test_a_file_that_is_not_this_accounts_only_adds(me, other, text):
    other.set("home_city", "Kazan")
    other.memory.apply_markdown(text)
    other.memory.apply_markdown("")
    assert other.facts == me.facts | {"home_city": "Kazan"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("- diet: carnivore", "must be one of"),
        ("- colour: red", "no such key"),
        ("- just some words", "is written as"),
        ("seat: window", "is written as"),
        ("- note:", "some text"),
        ("- health: asthma", "consent"),
        ("- note: I have type 1 diabetes", "consent"),
        ("- home_city: Rome", "contradicts line 1"),
    ],
)
def test_a_bad_line_is_named_by_its_number_and_nothing_is_applied(me, text, line, cause):
    before = me.facts
    with pytest.raises(ValidationError, match=f"Line 3, “{line}”: .*{cause}"):
        me.memory.apply_markdown(f"- home_city: Kazan\n\n{line}\n{text.replace('aisle', 'window')}")
    assert me.facts == before


def test_a_secret_is_redacted(me):
    me.memory.apply_markdown("- note: Pays with 4111 1111 1111 1111")
    assert "4111" not in me.export


AWKWARD = ["- ", "# ", "<!--", "-->", ": ", ".", "\\", "[a](b)", "\n", "\u2028", "й", "diet", " "]
WORDS = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=6).map("".join)
FACTS = st.tuples(st.sampled_from(["name", "loyalty", "liked_play", "note"]), WORDS, WORDS)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.lists(FACTS, max_size=5))
def test_markdown_read_back_unchanged_changes_nothing(me, facts):
    me.memory.erase()
    me.memory.choose(health_consent=True)
    for key, value, subject in facts:
        me.set(key, f"{value}x", subject)
    text, before = me.memory.markdown(), me.export
    assert len([line for line in text.split("\n") if line.startswith("- ")]) == len(
        me.memory.facts()
    )
    for saved in (text, "\ufeff" + text.replace("\n", "  \r\n"), text.rpartition("<!--")[0]):
        assert me.memory.apply_markdown(saved) == []
    assert me.export == before

import pytest

from memory import procedures
from tests.standin import call

LOST = """---
title: Lost bags
when: a bag: lost or late
triggers: [suitcase, чемодан]
---
Спросите номер бирки.
"""


@pytest.fixture
def folder(db, settings, tmp_path):
    settings.MEMORY = settings.MEMORY | {"PROCEDURES": (tmp_path,)}
    return tmp_path


def test_adding_or_editing_a_file_applies_to_the_next_turn(me, model, folder, admin_client):
    (folder / "lost.md").write_text(LOST)
    me.say("Где мои чемоданы?")
    (folder / "lost.md").write_text(LOST.replace("бирки", "рейса"))
    me.say("И что теперь?")

    assert "номер бирки" in model.sent()[0].text
    assert "номер рейса" in model.sent()[1].text
    assert "номер рейса" in admin_client.get("/admin/memory/procedurefile/").text


def test_the_agent_loads_one_from_the_index_and_nothing_else(me, model, folder):
    (folder / "lost.md").write_text(LOST)
    model.agent += [call("load_procedure", name="../README"), call("load_procedure", name="lost")]
    me.say("I have a question")
    me.say("And another")

    assert model.sent()[1].results[0]["is_error"]
    assert procedures.offered()["lost"].body in model.sent()[-1].text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(folder, encoding, newline):
    (folder / "lost.md").write_text("\n" + LOST, encoding, newline=newline)
    assert procedures.offered()["lost"] == procedures.Procedure(
        "lost", "Lost bags", "Спросите номер бирки.", "a bag: lost or late", ("suitcase", "чемодан")
    )


def test_a_no_break_space_does_not_break_a_files_header(folder):
    (folder / "lost.md").write_text(LOST.replace(": ", ":\xa0").replace("---", "---\xa0"))
    assert procedures.offered()["lost"].title == "Lost bags"


def test_a_stray_nul_in_a_file_does_not_fail_the_turn(me, model, folder):
    (folder / "lost.md").write_text(LOST + "\0")
    assert me.say("Where is my suitcase?").text == "Noted."


def test_a_broken_file_is_reported_and_breaks_nothing(me, folder, admin_client):
    (folder / "lost.md").write_text(LOST.replace("чемодан]", "чемодан"))
    assert me.say("My suitcase").text
    assert "front matter is broken" in admin_client.get("/admin/memory/procedurefile/").text

import io
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from memory import knowledge
from memory.embedding import MAX_TOKENS, token_count
from memory.formats import capped
from memory.knowledge import documents, schedule
from memory.models import Chunk, Document, DocumentFile
from tests.knowledge import files
from tests.knowledge.files import load

pytestmark = pytest.mark.django_db

OLD, NEW = "A cat flies for 60 EUR.", "A cat flies for 75 EUR."


def texts():
    return [fragment.text for fragment in knowledge.everything()]


def command(*paths):
    out = io.StringIO()
    call_command("load_knowledge", *map(str, paths), stdout=out, stderr=out)
    return out.getvalue()


def test_chunks_fit_the_encoder_and_lose_no_word():
    body = " ".join(f"Rule {number} applies to every bag." for number in range(100))
    endless = " ".join(["багаж"] * 300)
    load("a.md", f"# Bags\n\n## Cabin\n\n{body}\n\n## Hold\n\n{endless}")
    chunks = knowledge.everything()
    assert " ".join(each.text for each in chunks if each.heading == "Cabin") == body
    assert " ".join(each.text for each in chunks if each.heading == "Hold") == endless
    assert (
        max(token_count(f"Bags. {each.heading}. {each.text}") for each in chunks) <= MAX_TOKENS - 2
    )


def test_the_old_version_is_served_until_the_new_one_is_whole():
    document = load("pets.md", OLD)
    documents.submit("pets.md", io.BytesIO(NEW.encode()))
    assert texts() == [OLD]
    documents.publish(document.pk)
    assert texts() == [NEW]


def test_a_version_that_arrives_during_embedding_wins(monkeypatch):
    encode = documents.encode

    def overtaken(chunks):
        monkeypatch.setattr(documents, "encode", encode)
        load("pets.md", NEW)
        encode(chunks)

    monkeypatch.setattr(documents, "encode", overtaken)
    load("pets.md", OLD)
    assert texts() == [NEW]


def test_the_sweep_finds_a_draft_whose_worker_died(django_capture_on_commit_callbacks):
    document = documents.submit("pets.md", io.BytesIO(OLD.encode()))
    Document.objects.filter(pk=document.pk).update(due_at=timezone.now() + schedule.LEASE)
    for wait, expected in [(timedelta(0), []), (schedule.LEASE * 2, [OLD])]:
        with time_machine.travel(wait), django_capture_on_commit_callbacks(execute=True):
            schedule.queue_overdue()
        assert texts() == expected


def test_the_command_skips_what_is_unchanged(tmp_path):
    (tmp_path / "pets.md").write_text(OLD)
    assert "pets.md: loaded" in command(tmp_path)
    before = Chunk.objects.get().pk
    (tmp_path / "pets.md").write_text(OLD, "utf-16")
    assert "pets.md: unchanged" in command(tmp_path)
    assert Chunk.objects.get().pk == before


def test_a_file_from_a_loaded_folder_can_be_refreshed_alone(tmp_path):
    for folder in ("air", "rail"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "pets.md").write_text(OLD)
    command(tmp_path)
    (tmp_path / "rail/pets.md").write_text(NEW)
    command(tmp_path / "rail/pets.md")
    assert texts() == [OLD, NEW]


def test_namesakes_in_one_run_are_both_kept(tmp_path):
    for folder, text in [("air", OLD), ("rail", NEW)]:
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "pets.md").write_text(text)
    command(tmp_path / "air", tmp_path / "rail")
    assert sorted(texts()) == [OLD, NEW]


def test_a_bad_file_keeps_its_earlier_version_and_stops_no_other(tmp_path):
    (tmp_path / "pets.pdf").write_bytes(files.pdf((OLD, 10, 700)))
    command(tmp_path)
    (tmp_path / "pets.pdf").write_bytes(files.pdf())
    (tmp_path / "visas.md").write_text("Apply early.")
    (tmp_path / "~$visas.docx").write_text("Word's lock")
    with pytest.raises(CommandError, match="1 of 2 files"):
        command(tmp_path)
    assert texts() == [OLD, "Apply early."]


def test_the_command_names_a_missing_path(tmp_path):
    with pytest.raises(CommandError, match="nowhere: no such file"):
        command(tmp_path / "nowhere")


def test_each_part_of_a_wide_row_says_whose_it_is():
    header, row = [f"Week {n}" for n in range(52)], [f"{100 + n} EUR" for n in range(52)]
    load("a.csv", files.separated([["Lodge", *header], ["Pine", *row]]))
    assert len(texts()) > 1
    assert all(text.startswith("Lodge: Pine; Week") for text in texts())
    assert all(f"{a}: {b}" in " ".join(texts()) for a, b in zip(header, row, strict=True))


def test_a_file_that_arrives_during_reading_wins(monkeypatch):
    read = capped.read

    def overtaken(name, data):
        monkeypatch.setattr(capped, "read", read)
        documents.receive("pets.md", io.BytesIO(NEW.encode()))
        return read(name, data)

    monkeypatch.setattr(capped, "read", overtaken)
    schedule.process(documents.receive("pets.md", io.BytesIO(OLD.encode())).pk)
    assert texts() == [NEW]


def test_stored_documents_are_read_again_where_their_files_were_kept(tmp_path):
    (tmp_path / "path.md").write_text(NEW)
    command(tmp_path)
    load("kept.md", NEW)
    load("lost.md", NEW)
    DocumentFile.objects.exclude(name="kept.md").delete()
    Document.objects.update(digest="an earlier reader's")
    Chunk.objects.update(text=OLD)

    call_command("reread_knowledge", stdout=(out := io.StringIO()))
    assert texts() == [NEW, OLD, NEW]
    assert "lost.md: its file was not kept" in out.getvalue()

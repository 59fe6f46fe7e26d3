import io
import json
from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from memory.models import Conversation, Message
from tests.imports.files import CHAT, STAMPS, telegram, whatsapp, zipped
from tests.staff.pages import text
from travel.imports.chats import applying, exports

EXPORTS = {kind: whatsapp(kind) for kind in STAMPS} | {
    "telegram": telegram(),
    "notepad": whatsapp("android-ru").decode().replace("\n", "\r\n").encode("utf-8-sig"),
    "ios-zip": zipped(**{"_chat.txt": whatsapp("ios-ru"), "1-list.txt": "x", "1.jpg": "x"}),
    "android-zip": zipped(**{"Чат WhatsApp с Maria.txt": whatsapp("android-ru")}),
    "account": json.dumps(
        {"chats": {"list": [json.loads(telegram(e)) for e in ([(CHAT[0][0], "Bob", "Hi")], CHAT)]}}
    ).encode(),
}
AMBIGUOUS = whatsapp("android-uk", CHAT[:3])


@pytest.fixture
def load(command, me):
    def run(content, *flags, client="maria"):
        return command("chat", content, "import_chat", "anna", ..., "--client", client, *flags)

    return run


@pytest.mark.parametrize("kind", EXPORTS)
def test_every_kind_of_export_gives_the_same_dated_conversations(kind):
    talks = applying.conversations(exports.read(io.BytesIO(EXPORTS[kind])), sender="Maria")
    assert [[(e["at"], e["speaker"] or "Maria", e["text"]) for e in talk] for talk in talks] == [
        CHAT[:3],
        CHAT[3:],
    ]


def test_a_chat_is_redacted_and_remembered_and_only_the_clients_words_count(load, me, everything):
    assert "New messages: 4" in load(EXPORTS["android-us"])
    [diet] = [each for each in me.memory["facts"] if each["key"] in {"diet", "home_city"}]
    assert (diet["value"], diet["valid_from"][:10]) == ("vegan", "2025-03-04")
    assert {each.status for each in Conversation.objects.all()} == {"remembered"}
    assert "4111 1111" not in everything()


def test_a_later_export_adds_only_what_is_new_and_nothing_forgotten(load, me):
    load(EXPORTS["ios-ru"])
    me.forget("diet")
    more = [*CHAT, *2 * [(datetime(2025, 3, 24, 21, 50, tzinfo=UTC), "Maria", "ok")]]
    assert "New messages: 2" in load(whatsapp("android-ru", more))
    assert Message.objects.count() == 6
    assert "vegan" not in json.dumps(me.request("get", "/memory/export"))


def test_an_ambiguous_day_and_month_is_asked_about(load):
    with pytest.raises(CommandError, match=r"04/03/2025 is ambiguous.*--dates"):
        load(AMBIGUOUS)
    assert not Message.objects.exists()
    load(AMBIGUOUS, "--dates", "mdy")
    assert f"{Conversation.objects.get().started_at:%d %B}" == "03 April"


def test_what_the_client_forwards_is_not_taken_for_their_own(load, me):
    load(telegram(forwarded_from="Her sister"))
    assert me.facts == {}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Dear Maria, thank you.", "No messages were found"),
        (b'{"messages": [{"type": "message"}]}', "not Telegram's export"),
        (telegram()[:200], "JSON is damaged"),
        (b"<!DOCTYPE html><html>", "choose the JSON format"),
        (EXPORTS["ios-zip"][:-40], "ZIP is damaged"),
        (zipped(**{"a.jpg": "x"}), "it has 0"),
        (zipped(**{"_chat.txt": "a" * 21 * 2**20}), "20 MB"),
        (b"31/31/2025, 10:00 - Maria: Hi", "do not exist"),
        (b"13/01/2025, 25:00 - Maria: Hi", "not a time"),
        (b"13/01/2099, 10:00 - Maria: Hi", "in the future"),
        (b"13/01/2025, 10:00 - Masha: Hi", "These did: “Masha”"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_export_is_refused_with_the_cause(load, content, cause):
    with pytest.raises(CommandError, match=cause):
        load(content)
    assert not Message.objects.exists()


def test_nothing_is_imported_for_a_client_who_turned_personalisation_off(load, me):
    me.request("patch", "/memory", {"enabled": False})
    with pytest.raises(CommandError, match="personalisation off"):
        load(EXPORTS["telegram"])


def test_staff_say_who_the_client_is_and_which_date_is_meant(me, agent):
    file = SimpleUploadedFile("chat.txt", AMBIGUOUS)
    address = agent.post(f"/admin/imports/import/chat/{me.user.pk}/", {"file": file}).url
    asked = agent.post(address, {"sender": "Maria", "apply": ""})
    assert "Which date is 04/03/2025? This field is required. 4 March 2025 3 April 2025" in (
        " ".join(text(asked).replace("?", "? ").split())
    )

    done = agent.post(address, {"sender": "Maria", "order": "dmy", "apply": ""}, follow=True)
    assert "New messages: 3" in text(done)
    assert me.facts["diet"] == "vegan"

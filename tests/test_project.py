"""What is easy to forget to regenerate."""

import gettext

from babel.messages.pofile import read_po
from django.core.management import call_command


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_every_russian_string_is_translated_and_compiled(settings):
    [folder] = settings.LOCALE_PATHS
    compiled = gettext.translation("django", folder, ["ru"])
    with (folder / "ru/LC_MESSAGES/django.po").open("rb") as source:
        messages = [message for message in read_po(source) if message.id]

    assert [message.id for message in messages if message.fuzzy or not message.string] == []
    for message in messages:
        if not message.pluralizable and not message.context:
            assert compiled.gettext(message.id) == message.string

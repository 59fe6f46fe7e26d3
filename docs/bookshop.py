"""`memory` on its own: a bookshop's assistant that remembers its readers."""

import os

import dj_database_url
import django
from celery import Celery
from django.conf import settings
from django.core.management import call_command

settings.configure(
    SECRET_KEY="an example",
    DATABASES={"default": dj_database_url.parse(os.environ["DATABASE_URL"])},
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "memory"],
    MEMORY={"VOCABULARY": "__main__.VOCABULARY"},
)
django.setup()
Celery(task_always_eager=True).set_default()  # Background work runs in place.

from django.contrib.auth.models import User  # noqa: E402

from memory import facts, transcripts  # noqa: E402
from memory.context import prompt  # noqa: E402
from memory.sources import Source  # noqa: E402
from memory.vocabulary import MINIMAL, Choice, Key  # noqa: E402

VOCABULARY = [*MINIMAL, Key("format", "Format", Choice({"paper": "paper", "ebook": "e-book"}))]

call_command("migrate", verbosity=0)
reader = User.objects.get_or_create(username="reader")[0]

# With ANTHROPIC_API_KEY in the settings, ending the conversation would extract this fact.
earlier = transcripts.start(reader)
said = transcripts.add_message(earlier, "user", "I loved Moby-Dick. I only read paper books.")
facts.record(reader.pk, "format", "paper", source=Source.said(said, "I only read paper books"))
transcripts.end(earlier)

question = transcripts.add_message(transcripts.start(reader), "user", "Anything like Moby-Dick?")
built = prompt.build(
    question, model="claude-sonnet-5-6", persona="You sell books.", tools=[], state=[]
)
for block in built.request([])["messages"][0]["content"]:
    print(block["text"])

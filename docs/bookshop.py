"""`memory` on its own: a bookshop's assistant that remembers its readers, in one file.

It needs PostgreSQL with pgvector in DATABASE_URL. With ANTHROPIC_API_KEY, Claude answers too.
"""

import io
import os

import anthropic
import django
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from psycopg.conninfo import conninfo_to_dict

from memory.vocabulary import MINIMAL, Choice, Key

VOCABULARY = [*MINIMAL, Key("format", "Format", Choice({"paper": "paper", "ebook": "e-book"}))]
MODEL = "claude-sonnet-5-6"

server = conninfo_to_dict(os.environ["DATABASE_URL"])
database = {"ENGINE": "django.db.backends.postgresql", "NAME": server.pop("dbname")}
settings.configure(
    SECRET_KEY="an example",
    DATABASES={"default": database | {"OPTIONS": server}},
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "memory"],
    MEMORY={"VOCABULARY": "__main__.VOCABULARY"},
    ANTHROPIC_API_KEY=os.environ.get("ANTHROPIC_API_KEY", ""),
)
django.setup()
call_command("migrate", verbosity=0)

from memory import Memory  # noqa: E402
from memory.knowledge import documents  # noqa: E402


def answer(memory, conversation, text):
    """One turn of an agent that has the memory tools."""
    message = memory.say(conversation, text)
    prompt = memory.prompt(message, model=MODEL, persona="You sell books.")
    steps = []
    while True:
        request = prompt.request(steps)
        response = anthropic.Anthropic().messages.create(model=MODEL, max_tokens=4000, **request)
        if response.stop_reason != "tool_use":
            break
        uses = [block for block in response.content if block.type == "tool_use"]
        steps += [
            {"role": "assistant", "content": [block.to_dict() for block in response.content]},
            {"role": "user", "content": [memory.use_tool(message, use) for use in uses]},
        ]
    said = "".join(block.text for block in response.content if block.type == "text")
    return memory.reply(message, said, prompt=prompt).text


policy = b"# Returns\n\nA torn or damaged book can be returned within 30 days."
documents.publish(documents.submit("returns.md", io.BytesIO(policy)).pk)

memory = Memory(get_user_model().objects.get_or_create(username="reader")[0])
memory.remember("format", "paper")
memory.add([{"role": "user", "text": "I loved Moby-Dick, but it arrived torn."}])

question = "Can I return my torn Moby-Dick?"
print(memory.context(question))
if settings.ANTHROPIC_API_KEY:
    print(answer(memory, memory.start(), question))

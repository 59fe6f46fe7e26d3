"""Precision and recall of fact extraction, on model-labelled statements.

Each statement is a one-message conversation of a new client, extracted as any other is.
"""

import argparse
import json
import os
from pathlib import Path

from benchmarks.installation import installation
from travel.operations.home import load_dotenv

HELD_OUT = Path(__file__).parent / "data" / "statements-held-out.jsonl"
UNLABELLED = {"last_problem", "note", "companion", "tone", "health"}  # Free text: no one answer.

parser = argparse.ArgumentParser(prog="./run bench extraction", description=__doc__)
parser.add_argument("file", nargs="?", type=Path, default=HELD_OUT)
parser.add_argument("--model", action="store_true", help="score the configured cheap model")
parser.add_argument("--errors", action="store_true", help="list what went wrong")
arguments = parser.parse_args()
if arguments.model:
    load_dotenv()
    if not os.environ.get("ANTHROPIC_API_KEY"):
        parser.error("--model needs ANTHROPIC_API_KEY")
keys = {k: v for k, v in os.environ.items() if arguments.model and k.startswith("ANTHROPIC_")}

with installation(**keys):
    from django.contrib.auth.models import User
    from django.utils import timezone

    from memory import transcripts, vocabulary
    from memory.models import Fact
    from travel.celery import app

    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)
    right = found = wanted = 0
    for number, line in enumerate(arguments.file.read_text("utf-8").splitlines()):
        case, client = json.loads(line), User.objects.create_user(f"client{number}")
        said = transcripts.Line("user", case["text"])
        transcripts.import_conversation(client, started_at=timezone.now(), lines=[said])
        stored = Fact.objects.filter(client=client).live().exclude(key__in=UNLABELLED)
        got, expected = (
            {
                (f["subject"], f["key"], vocabulary.lookup(f["key"]).kind.identity(f["value"]))
                for f in each
            }
            for each in (stored.values(), case["facts"])
        )
        right, found, wanted = right + len(got & expected), found + len(got), wanted + len(expected)
        if arguments.errors and got != expected:
            print(f"{case['text']}\n  wrong: {got - expected or ''} missed: {expected - got or ''}")
    print(f"Precision {right / max(found, 1):.3f} ({right} of {found})")
    print(f"Recall {right / wanted:.3f} ({right} of {wanted})")

"""How often the right procedure loads for an opening message, on model-labelled messages.

Five procedures are the shipped ones. Staff have added three, with a `when` and no triggers. Their
examples were written by a model playing the cheap model's part, and `--bare` goes without them.
"""

import argparse
import json
from pathlib import Path

from benchmarks.installation import installation

DATA = Path(__file__).with_name("data") / "procedures"
ADDED = {
    "insurance": "The client asks about travel or medical insurance.",
    "pets": "Клиент хочет взять в поездку животное.",
    "invoice": (
        "The client needs an invoice, a receipt or other papers for their employer's accounts."
    ),
}

parser = argparse.ArgumentParser(prog="./run bench procedures", description=__doc__)
parser.add_argument("--file", type=Path, default=DATA / "held-out.jsonl")
parser.add_argument("--bare", action="store_true")
parser.add_argument(
    "--errors", action="store_true", help="list them; the set is then no longer held out"
)
arguments = parser.parse_args()
rows = [json.loads(line) for line in arguments.file.read_text("utf-8").splitlines()]

with installation():
    from memory import procedures
    from memory.models import Situation
    from memory.procedures import editing

    for name, when in ADDED.items():
        editing.save(name, f"---\nwhen: {when}\n---\n1. Ask staff.", by=None, after=0)
        if not arguments.bare:
            examples = (DATA / f"{name}.txt").read_text("utf-8").splitlines()
            Situation.objects.create(when=when, examples=examples, due_at=None)
    for row in rows:
        loaded = set(procedures.select(row["text"], loaded=[], hints=[]))
        row["wrong"] = loaded - {row["label"], *row["also"]}
        row["right"] = not row["wrong"] if row["label"] == "none" else row["label"] in loaded
        if arguments.errors and (row["wrong"] or not row["right"]):
            print(row["label"], "→", sorted(loaded), row["text"])
    for group, own in {
        "all": rows,
        "added by staff": [row for row in rows if row["label"] in ADDED],
    }.items():
        right, wrong = (sum(bool(row[name]) for row in own) for name in ("right", "wrong"))
        print(f"{group}: right {right}/{len(own)}, a wrong one {wrong}/{len(own)}")

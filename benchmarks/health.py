"""How many health details are found without a model, on held-out model-labelled sentences."""

import argparse
import json
from pathlib import Path

from benchmarks.installation import installation

parser = argparse.ArgumentParser(prog="./run bench health", description=__doc__)
parser.add_argument("--file", type=Path, default=Path(__file__).with_name("data") / "health.jsonl")
parser.add_argument(
    "--errors", action="store_true", help="list them; the set is then no longer held out"
)
arguments = parser.parse_args()
rows = [json.loads(line) for line in arguments.file.read_text("utf-8").splitlines()]

with installation():
    from memory.privacy import health

    ways = {"Word list": health.listed, "Sure": health.mentioned, "Withheld": health.passages}
    for name, finds in ways.items():
        for row in rows:
            row["found"] = bool(finds(row["text"]))
        for languages in (["en", "ru"], ["en"], ["ru"]):
            ill, well = (
                [
                    row["found"]
                    for row in rows
                    if row["health"] == label and row["language"] in languages
                ]
                for label in (True, False)
            )
            print(
                f"{name:9} {'+'.join(languages):5} recall {sum(ill)}/{len(ill)}, "
                f"false alarms {sum(well)}/{len(well)}"
            )
    for row in rows if arguments.errors else []:
        if row["found"] != row["health"]:
            print("missed" if row["health"] else "false alarm", row["text"])

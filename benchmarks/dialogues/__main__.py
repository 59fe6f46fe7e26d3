"""Basic mode on model-labelled dialogues, typed as people type. Code checks each end state."""

import argparse
from collections import Counter
from pathlib import Path

import time_machine
import yaml

from benchmarks.installation import installation

HELD_OUT = Path(__file__).parents[1] / "data" / "dialogues-held-out.yaml"
TODAY = "2027-01-12T12:00Z"  # The labels count from it.

parser = argparse.ArgumentParser(prog="./run bench dialogues", description=__doc__)
parser.add_argument("files", nargs="*", type=Path, default=[HELD_OUT])
parser.add_argument("--errors", action="store_true", help="show each dialogue that fails")
parser.add_argument("--only", default="", help="play those whose name has one of these words")
arguments = parser.parse_args()

with installation(WAYMARK_DEMO="1", WAYMARK_RATE_LIMIT="0"), time_machine.travel(TODAY):
    from benchmarks.dialogues import playing

    playing.prepare()
    tally: Counter[str] = Counter()
    for dialogue in (
        each for file in arguments.files for each in yaml.safe_load(file.read_bytes())
    ):
        if not any(word in dialogue["name"] for word in arguments.only.split() or [""]):
            continue
        played = playing.play(dialogue)
        language = dialogue["language"]
        tally.update([language, *[f"{language} right"] * (not played.faults)])
        tally.update({kind for kind, _fault in played.faults} - {"missed"})
        tally.update(["wrong"] * any(kind != "missed" for kind, _fault in played.faults))
        if arguments.errors and played.faults:
            print(f"\n{dialogue['name']}", dialogue.get("known", ""), *played.faults)
            for said, reply in zip(dialogue["says"], played.replies, strict=True):
                print(f"  > {said}\n    {' '.join(reply.text.split())[:130]}")
    right, count = tally["en right"] + tally["ru right"], tally["en"] + tally["ru"]
    print(f"Right: {right} of {count} ({right / count:.1%})")
    print(
        *(f"{code}: {tally[f'{code} right']} of {tally[code]}" for code in ("en", "ru")), sep="; "
    )
    kinds = ", ".join(f"{kind} {tally[kind]}" for kind in playing.WRONG)
    print(f"With something wrong stored, stated or done: {tally['wrong']} ({kinds})")

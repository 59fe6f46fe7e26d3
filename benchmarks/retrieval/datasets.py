"""Labelled histories: what a client said, and which messages answer which question."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime, time
from pathlib import Path

import yaml

DATA = Path(__file__).parents[1] / "data"


@dataclass(frozen=True)
class Turn:
    ref: str
    role: str
    text: str
    speaker: str = ""


@dataclass(frozen=True)
class Past:
    name: str
    conversations: list[tuple[datetime, list[Turn]]]
    questions: list[tuple[str, set[str]]]  # Each with the refs of its evidence.
    now: datetime
    top: int  # How many results are scored.
    unrelated: tuple[str, ...] = ()


def locomo(path: Path) -> list[Past]:
    """LoCoMo (Maharana et al., 2024): questions of categories 1 to 4 that cite an existing turn."""
    return [_locomo_entry(entry) for entry in json.loads(path.read_text("utf-8"))]


def _locomo_entry(entry: dict) -> Past:
    talk = entry["conversation"]

    def turn(said: dict) -> Turn:
        role = "user" if said["speaker"] == talk["speaker_a"] else "assistant"
        photo = f" [photo: {said['blip_caption']}]" if said.get("blip_caption") else ""
        return Turn(said["dia_id"], role, said["text"] + photo, said["speaker"])

    def began(session: str) -> datetime:
        stamp = talk[f"{session}_date_time"]
        return datetime.strptime(stamp, "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)

    sessions = [name for name in talk if re.fullmatch(r"session_\d+", name)]
    conversations = [(began(name), [turn(said) for said in talk[name]]) for name in sessions]
    refs = {turn.ref for _, turns in conversations for turn in turns}
    questions = [
        (qa["question"], evidence)
        for qa in entry["qa"]
        if qa["category"] <= 4
        and (evidence := refs & set(re.findall(r"D\d+:\d+", str(qa["evidence"]))))
    ]
    return Past(entry["sample_id"], conversations, questions, datetime.now(UTC), top=10)


def travel(name: str = "travel_history") -> Past:
    data = yaml.safe_load((DATA / f"{name}.yaml").read_text("utf-8"))
    conversations, evidence = [], defaultdict(set)
    for conversation in data["conversations"]:
        turns = []
        for position, said in enumerate(conversation["talk"]):
            role, text = (
                ("user", said["client"]) if "client" in said else ("assistant", said["agent"])
            )
            turns.append(Turn(f"{conversation['day']}:{position}", role, text))
            for question in said.get("asked", []):
                evidence[question].add(turns[-1].ref)
        conversations.append((datetime.combine(conversation["day"], time(12), UTC), turns))
    now = datetime.combine(data["today"], time(12), UTC)
    return Past(
        name,
        conversations,
        list(evidence.items()),
        now,
        top=5,
        unrelated=tuple(data["unrelated"]),
    )

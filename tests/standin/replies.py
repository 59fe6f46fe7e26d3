import json
import threading
from dataclasses import dataclass, field


@dataclass
class Reply:
    text: str = ""
    calls: list[tuple[str, dict]] = field(default_factory=list)
    stop_reason: str = ""
    wait: float = 0  # Seconds before the first token.
    pings: int = 0  # A fifth of a second apart, while it thinks.
    # After the text: "error" sends an overloaded event, "end" ends the body, "drop" breaks it,
    # and "hang" leaves it silent.
    cut: str = ""
    hold: threading.Event | None = None  # The stream pauses after its text until this is set.


@dataclass
class Fault:
    status: int
    type: str
    headers: dict = field(default_factory=dict)
    code: str = ""


def say(text, **options):
    return Reply(text, **options)


def call(tool, **arguments):
    return Reply(calls=[(tool, arguments)])


def data(value):
    """A structured output."""
    return Reply(json.dumps(value, ensure_ascii=False))

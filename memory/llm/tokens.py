"""Estimates tokens without a network call, and learns from what the API reports."""

import json
import math
import statistics
from typing import Any

from memory.models import ModelCall

ASCII_CHARS_PER_TOKEN = 3.6
# Counted in UTF-8 bytes, so a Cyrillic letter costs 0.45 of a token and an emoji nearly one.
OTHER_BYTES_PER_TOKEN = 4.4


def estimate(content: Any) -> int:
    text = content if isinstance(content, str) else compact_json(content)
    plain = len(text.encode("ascii", "ignore"))
    other = len(text.encode(errors="ignore")) - plain
    return math.ceil(plain / ASCII_CHARS_PER_TOKEN + other / OTHER_BYTES_PER_TOKEN)


def correction(model: str) -> float:
    """Reported over estimated tokens in the latest calls, in steps so that prompts hold still."""
    calls = ModelCall.objects.filter(model=model, input_tokens__gt=0, estimated_tokens__gt=0)
    pairs = calls.values_list("input_tokens", "estimated_tokens")[:25]
    ratio = statistics.median([real / guess for real, guess in pairs] or [1])
    return min(max(math.ceil(ratio * 10) / 10, 0.8), 2)


def truncate(text: str, limit: float) -> str:
    if estimate(text) <= limit:
        return text
    while text and (size := estimate(text + "…")) > limit:
        text = text[: min(int(len(text) * max(limit, 0) / size), len(text) - 1)]
    return text and text + "…"


def compact_json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str)

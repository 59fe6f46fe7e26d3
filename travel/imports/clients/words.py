from functools import cache
from pathlib import Path
from typing import Any

import yaml

from memory.language import root, words


@cache
def lists() -> dict[str, Any]:
    return yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), yaml.BaseLoader)


def phrases(listed: str) -> list[str]:
    return [each.strip() for each in listed.split(",") if each.strip()]


def roots(text: str) -> frozenset[str]:
    return frozenset(map(root, words(text)))

"""Finds health details by their words. The model flags the ones that no list could know."""

from memory.lexicon import pattern
from memory.text import sentences

_HEALTH = pattern("health")


def mentioned(text: str) -> bool:
    return bool(_HEALTH.search(text))


def passages(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if mentioned(sentence)]


def without(text: str) -> str:
    for passage in passages(text):
        text = text.replace(passage, "")
    return text.strip()

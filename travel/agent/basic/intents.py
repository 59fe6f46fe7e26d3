"""What a message wants: kernel ridge regression, fitted to the sentences in `examples.*.yaml`."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml

from memory.conf import options
from memory.embedding import embed, embed_query, ridge
from travel.agent.basic.words import regex
from travel.reference import countries, places

EXAMPLES = sorted(Path(__file__).parent.glob("examples.*.yaml"))


@lru_cache(maxsize=256)
def rank(text: str) -> list[tuple[str, float]]:
    """Each intent with its score, best first. A plain example scores about 1, and a stranger 0."""
    masked = _masked(text[:400])
    return _fitted(options().ENCODER).rank(masked, embed_query(masked))


def examples() -> list[tuple[str, str]]:
    listed = (yaml.safe_load(path.read_text("utf-8")) for path in EXAMPLES)
    return [(name, line) for each in listed for name in each for line in each[name].splitlines()]


@cache
def _fitted(encoder: str) -> ridge.Fit:
    def fit() -> ridge.Fit:
        labels, texts = zip(*((name, _masked(line)) for name, line in examples()), strict=True)
        return ridge.fit(labels, texts, embed(texts), spelling=0.7)

    recipe = [path.read_text("utf-8") for path in [*EXAMPLES, Path(__file__)]]
    return ridge.Fit(*ridge.kept("intents", recipe, fit))


def _masked(text: str) -> str:
    """One place, country, month or number is as good as another."""
    russian = bool(re.search("[а-я]", text.lower()))
    spans = {
        (m.start, m.end): ("Spain", "Испания") for m in countries.mentions(text) if not m.demonym
    }
    spans |= {(m.start, m.end): ("Rome", "Рим") for m in places.mentions(text)}
    for (start, end), standing in sorted(spans.items(), reverse=True):
        text = text[:start] + standing[russian] + text[end:]
    text = re.sub(r"\d{3,}", "900", re.sub(r"\b\d\d\b", "10", text.lower()))
    return regex("@month").sub("июня" if russian else "june", text)

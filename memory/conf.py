"""The app's options, which a project sets in a `MEMORY` dictionary."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver


class ModelSpec(NamedTuple):
    """USD per million tokens, and the context window."""

    input: str
    output: str
    cache_write: str
    cache_read: str
    window: int


MODELS = {
    # An unknown model is counted as far dearer than any here, so that the caps still hold.
    "": ModelSpec("25", "125", "31.25", "2.50", 200_000),
    "claude-fable-5": ModelSpec("10", "50", "12.50", "1", 1_000_000),
    "claude-mythos-5": ModelSpec("10", "50", "12.50", "1", 1_000_000),
    "claude-opus-5": ModelSpec("5", "25", "6.25", "0.50", 1_000_000),
    "claude-opus-5-5": ModelSpec("4", "20", "5", "0.20", 1_000_000),
    "claude-opus-5-6": ModelSpec("4", "20", "5", "0.20", 1_000_000),
    **{
        f"claude-opus-4-{minor}": ModelSpec("5", "25", "6.25", "0.50", 200_000)
        for minor in range(5, 9)
    },
    "claude-sonnet-5": ModelSpec("2", "10", "2.50", "0.10", 1_000_000),
    "claude-sonnet-4": ModelSpec("3", "15", "3.75", "0.30", 200_000),
    "claude-haiku-5": ModelSpec("0.10", "0.50", "0.125", "0.01", 1_000_000),
    "claude-haiku-4": ModelSpec("1", "5", "1.25", "0.10", 200_000),
}


@dataclass(frozen=True)
class Budget:
    """Tokens for each part of a prompt, and for a whole request with its tool results."""

    total: int = 40_000
    message: int = 4000
    facts: int = 8000
    state: int = 800
    procedures: int = 2500
    window: int = 8000
    summary: int = 600
    recall: int = 600
    knowledge: int = 1200
    # Of those over the budget for `facts`, the ones that bear on the message.
    more_facts: int = 1000
    shown: int = 1300  # The digests of replies that have been summarised.


@dataclass(frozen=True)
class Options:
    # Dotted path to the project's list of `memory.vocabulary.Key`.
    VOCABULARY: str = "memory.vocabulary.MINIMAL"
    # Dotted path to a function that extracts memories when there is no model.
    EXTRACTOR: str = ""
    # Folders of procedures. A file in a later folder replaces its namesake in an earlier one.
    PROCEDURES: tuple[Path, ...] = ()
    IDLE_SECONDS: int = 1800

    # The sentence encoder (a Hugging Face name or a folder), and where it is kept once converted.
    ENCODER: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    CACHE: Path = Path("~/.cache/waymark")

    # The cheap model, for summaries and extraction.
    MODEL: str = "claude-haiku-5-5"
    # A client cap of 0 turns both caps off.
    CLIENT_DAILY_USD: Decimal = Decimal(5)
    SITE_DAILY_USD: Decimal = Decimal(100)
    # Seconds of silence after which a call to the model is given up. While the model thinks, the
    # API sends a ping about every 30.
    MODEL_TIMEOUT: int = 70
    # By the start of a model's name; the longest match wins.
    MODELS: dict[str, ModelSpec] = field(default_factory=lambda: MODELS)

    BUDGET: Budget = field(default_factory=Budget)
    # Include the whole knowledge base in the cached prefix, if it has at most this many tokens.
    WHOLE_KNOWLEDGE_TOKENS: int = 0
    # Days for which offloaded tool results and the explanations of replies are kept.
    RETENTION_DAYS: int = 30

    # YAML files of the trade's own words, added to the lists in `language/lexicon.yaml`.
    LEXICON: tuple[Path, ...] = ()
    # Whether a Celery worker does the background work. If not, it is done in the calling process.
    # By default there is taken to be one if Celery has been given a broker.
    WORKER: bool | None = None
    # The `mode` of replies that are made from templates. Recall ranks them last.
    STOCK_MODES: tuple[str, ...] = ("basic",)

    def __post_init__(self) -> None:
        """A project may give its paths as text, and in a list."""
        for name in ("PROCEDURES", "LEXICON"):
            object.__setattr__(self, name, tuple(map(Path, getattr(self, name))))
        object.__setattr__(self, "CACHE", Path(self.CACHE))


@cache
def options() -> Options:
    return Options(**getattr(settings, "MEMORY", {}))


@receiver(setting_changed)
def _read_again(**kwargs: object) -> None:
    options.cache_clear()

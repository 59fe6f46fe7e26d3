"""The app's options, which a project sets in a `MEMORY` dictionary."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from django.conf import settings


@dataclass(frozen=True)
class Options:
    # Dotted path to the project's list of `memory.vocabulary.Key`.
    VOCABULARY: str = "memory.vocabulary.MINIMAL"
    # Dotted path to a function that extracts memories when there is no model.
    EXTRACTOR: str = ""
    PROCEDURES: Path = Path("procedures")
    IDLE_SECONDS: int = 1800

    # The sentence encoder (a Hugging Face name or a folder), and where it is kept once converted.
    ENCODER: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    CACHE: Path = Path("~/.cache/waymark")

    # The cheap model, for summaries and extraction.
    MODEL: str = "claude-haiku-5-5"
    # A client cap of 0 turns both caps off.
    CLIENT_DAILY_USD: Decimal = Decimal(5)
    SITE_DAILY_USD: Decimal = Decimal(100)


def options() -> Options:
    return Options(**getattr(settings, "MEMORY", {}))

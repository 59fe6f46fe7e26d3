"""From a transcript to a summary, facts and episodes. The model proposes and code decides."""

from memory.extraction.checks import is_one_off
from memory.extraction.schema import Extraction, Proposal

__all__ = ["Extraction", "Proposal", "is_one_off"]

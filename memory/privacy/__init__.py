"""What may not be kept: secrets, health details without consent, and what was forgotten."""

from memory.privacy import health
from memory.privacy.blanking import everywhere
from memory.privacy.gate import locked
from memory.privacy.redaction import LABELS, REMOVED, redact

__all__ = ["LABELS", "REMOVED", "everywhere", "health", "locked", "redact"]

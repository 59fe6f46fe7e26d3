"""Sample knowledge for a new installation: documents in both languages, and a small graph."""

from pathlib import Path

from memory.knowledge import documents
from memory.models import Document

FOLDER = Path(__file__).with_name("knowledge")


def load() -> None:
    for path in sorted(FOLDER.glob("*.md")):
        with path.open("rb") as file:
            documents.publish(documents.submit(f"sample/{path.name}", file, sample=True).pk)


def remove() -> None:
    Document.objects.filter(sample=True).delete()

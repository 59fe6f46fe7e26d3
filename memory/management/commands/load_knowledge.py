from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from rich.console import Console
from rich.progress import track

from memory import formats
from memory.knowledge import documents
from memory.management.reporting import DocumentCommand
from memory.models import Document


class Command(DocumentCommand):
    help = "Load or refresh knowledge documents from files and folders."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")

    def handle(self, *, paths: list[Path], **options: Any) -> None:
        files: dict[str, Path] = {}
        for given in paths:
            for name, path in self.files_in(given):
                namesake = files.get(name, path) != path
                files[
                    f"{given.resolve().parent.name}/{given.name}/{name}" if namesake else name
                ] = path
        if not files:
            raise CommandError(f"No documents found. Looked for {', '.join(formats.READERS)}.")

        console = Console()
        progress = track(files.items(), "Loading", console=console, disable=not console.is_terminal)
        failures = sum(not self.load(name, path) for name, path in progress)
        if failures:
            raise CommandError(f"{failures} of {len(files)} files were not loaded.")

    def files_in(self, given: Path) -> Iterator[tuple[str, Path]]:
        """Each file, with the name that its document goes by."""
        if not given.exists():
            raise CommandError(f"{given}: no such file or folder.")
        if not given.is_dir():
            yield given.name, given.resolve()
        for path in sorted(given.rglob("*")):
            name = path.relative_to(given)
            # Hidden files, and the lock that Word keeps beside an open document.
            if not path.is_file() or any(part.startswith((".", "~$")) for part in name.parts):
                continue
            if path.suffix.lower() in formats.READERS:
                yield name.as_posix(), path.resolve()
            else:
                self.stdout.write(f"{name}: skipped, not a supported type")

    def load(self, name: str, path: Path) -> bool:
        def work() -> tuple[Document, str]:
            with path.open("rb") as file:
                document = documents.submit(name, file, origin=str(path), trusted=False)
            outcome = "unchanged" if document.draft is None else "loaded"
            documents.publish(document.pk)
            document.refresh_from_db()
            return document, f"{outcome}, fragments: {document.size}"

        return self.report(name, work)

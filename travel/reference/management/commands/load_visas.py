from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import httpx
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from travel.reference import visa_table


class Command(BaseCommand):
    help = "Load a CSV of Passport,Destination,Requirement. Staff overrides are kept."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", metavar="FILE_OR_URL")
        parser.add_argument(
            "--as-of",
            type=date.fromisoformat,
            metavar="YYYY-MM-DD",
            help="The data's date, which clients see. By default, when the file was last modified.",
        )

    def handle(self, source: str, as_of: date | None, **options: Any) -> None:
        try:
            raw, modified = _read(source)
            dated = as_of or datetime.fromtimestamp(modified, UTC).date()
            count = visa_table.load(raw, as_of=dated)
        except (OSError, httpx.HTTPError, httpx.InvalidURL, visa_table.BadTable) as error:
            raise CommandError(f"Nothing was loaded from {source}. {error}") from error
        self.stdout.write(f"Loaded {count} rules, as of {dated}.")
        if as_of is None:
            self.stdout.write("That is the file's date. If the data is older, pass --as-of.")


def _read(source: str) -> tuple[bytes, float]:
    if not source.startswith(("http://", "https://")):
        path = Path(source).expanduser()
        return path.read_bytes(), path.stat().st_mtime
    response = httpx.get(source, follow_redirects=True, timeout=60).raise_for_status()
    modified = parse_http_date_safe(response.headers.get("Last-Modified", ""))
    return response.content, modified or timezone.now().timestamp()

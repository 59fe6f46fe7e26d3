from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from memory import formats
from travel.imports import steps
from travel.imports.clients import applying, columns, matching, rows, table
from travel.reference.money import currency_in_use


class Command(BaseCommand):
    help = "Create or update clients from a CSV file or a workbook."
    requires_system_checks = []  # They would load every view.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--currency", default="", type=str.upper, help="of budgets that name none"
        )
        parser.add_argument(
            "--same-phone",
            choices=["merge", "separate"],
            help="what to do with a row that shares only its phone number with a client",
        )

    def handle(
        self, *args: Any, file: Path, currency: str, same_phone: str, **options: Any
    ) -> None:
        try:
            if currency:
                currency_in_use(currency)
            with file.open("rb") as opened:
                found = table.read(file.name, opened.read(formats.MAX_BYTES + 1))
            mapping = found.mapping()
            self._describe(found, mapping)
            read = rows.read(found, mapping, currency=currency)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        except OSError as error:
            raise CommandError(str(error)) from None
        asked = [each for each in matching.match(read, {}) if each.candidates]
        answers = {each.row.place: _answer(each, same_phone) for each in asked}
        matches = matching.match(read, answers)
        counts = steps.report(applying.apply(matches, by=None), len(matches), self.stdout)
        if not all(answers.values()):
            self.stdout.write("Run it again with --same-phone merge or separate, or use the admin.")
        if any(row.lacks_currency for row in read):
            self.stdout.write("To load the budgets that name no currency, add --currency.")
        if counts["refused"] == len(matches):
            raise CommandError("No row was loaded.")

    def _describe(self, found: table.Table, mapping: list[str]) -> None:
        labels, pairs = columns.targets(), list(zip(found.headers, mapping, strict=True))
        self.stdout.write("Columns: " + "; ".join(f"{h} → {labels[t]}" for h, t in pairs if t))
        if unknown := [header for header, target in pairs if not target]:
            self.stdout.write(f"Not recognised, and left out: {'; '.join(unknown)}")
        if found.unread_sheets:
            self.stdout.write(
                f"Sheets with no contacts, left out: {'; '.join(found.unread_sheets)}"
            )


def _answer(match: matching.Match, same_phone: str) -> str:
    if same_phone == "merge" and len(match.candidates) == 1:
        return str(match.candidates[0].pk)
    return matching.SEPARATE if same_phone == "separate" else ""

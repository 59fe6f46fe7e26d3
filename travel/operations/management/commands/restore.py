from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from travel.operations import backups, health


class Command(BaseCommand):
    help = "Put a backup into this installation, and bring its database up to date."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--replace", action="store_true", help="overwrite existing accounts")

    def handle(self, *args: Any, path: Path, replace: bool, **options: Any) -> None:
        if health.worker_answers():
            raise CommandError("Waymark is running. Stop it first.")
        try:
            backups.restore(path, replace=replace)
        except (backups.BackupError, OSError) as error:
            raise CommandError(error) from None
        call_command("migrate", verbosity=0)
        self.stdout.write(f"Restored {path}.")

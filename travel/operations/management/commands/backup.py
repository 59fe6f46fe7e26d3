from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from travel.operations import backups


class Command(BaseCommand):
    help = "Write the database and the stored files to one ZIP file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, nargs="?", default=".", help="a file, or a folder")

    def handle(self, *args: Any, path: Path, **options: Any) -> None:
        if path.is_dir():
            path /= f"waymark-{timezone.localtime():%Y-%m-%d-%H%M%S}.zip"
        try:
            backups.save(path)
        except backups.BackupError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        if backups.key_is_the_homes():
            self.stdout.write("The backup holds this installation's secret key. Keep it private.")
        else:
            self.stdout.write("The backup does not hold SECRET_KEY, and cannot do without it.")
        self.stdout.write(str(path))

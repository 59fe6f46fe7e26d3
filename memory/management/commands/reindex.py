from typing import Any

from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import Progress

from memory import reindexing
from memory.embedding import EncoderError, encoder_name


class Command(BaseCommand):
    help = "Embed again whatever another encoder embedded. It can be stopped and run again."

    def handle(self, **options: Any) -> None:
        console = Console()
        with Progress(console=console, disable=not console.is_terminal) as progress:
            task = progress.add_task("Reindexing", total=reindexing.outdated())
            try:
                for done in reindexing.reindex():
                    progress.advance(task, done)
            except EncoderError as error:
                raise CommandError(error) from error
        self.stdout.write(f"Everything is indexed with {encoder_name()}.")

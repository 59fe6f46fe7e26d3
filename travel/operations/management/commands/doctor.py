from typing import Any

from django.core.management import BaseCommand, CommandError

from travel.operations import diagnosis


class Command(BaseCommand):
    help = "Check the services, the encoder, the keys and the mail server, and say what to mend."

    def handle(self, *args: Any, **options: Any) -> None:
        paint = {
            "ok": self.style.SUCCESS,
            "warning": self.style.WARNING,
            "failed": self.style.ERROR,
        }
        failed = []
        for verdict, subject, text in diagnosis.examine():
            self.stdout.write(f"{paint[verdict](f'{verdict:8}')} {subject:15} {text}")
            if verdict == "failed":
                failed.append(subject)
        if failed:
            raise CommandError(f"To mend: {', '.join(failed)}.")

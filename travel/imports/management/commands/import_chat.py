from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from travel.accounts import contacts
from travel.imports import steps
from travel.imports.chats import applying, exports


class Command(BaseCommand):
    help = "Load a WhatsApp or Telegram export as a client's earlier conversations."
    requires_system_checks = []  # They would load every view.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", help="or the client's email")
        parser.add_argument("file", type=Path)
        parser.add_argument("--client", required=True, help="the client's name in the export")
        parser.add_argument(
            "--dates", choices=exports.ORDERS, default="", help="if 03/04 could be either"
        )

    def handle(self, *args: Any, username: str, file: Path, **options: Any) -> None:
        client = _account(username)
        try:
            with file.open("rb") as opened:
                said = exports.read(opened)
            talks = applying.conversations(said, sender=options["client"], order=options["dates"])
            steps.report(applying.apply(client, talks, by=None), len(talks), self.stdout)
        except ValidationError as error:
            hint = " Add --dates dmy or --dates mdy." if error.code == "order" else ""
            raise CommandError(error.messages[0] + hint) from None
        except OSError as error:
            raise CommandError(str(error)) from None
        self.stdout.write("The worker remembers them in the background, while Waymark runs.")


def _account(login: str) -> User:
    if client := User.objects.filter(username=login).first():
        return client
    holder = contacts.holders([login.lower()]).get(login.lower())
    if not (holder and holder.is_proven):
        raise CommandError(f"No client has the username or the verified email {login}.")
    return holder.user

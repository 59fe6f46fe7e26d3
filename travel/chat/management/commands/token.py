from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from travel.chat.models import ApiToken


class Command(BaseCommand):
    help = "Print a new API token for a client, who is created if missing."
    requires_system_checks = []  # They would load every view.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        client = User.objects.filter(username=username).first()
        if client is None:
            try:
                User(username=username).clean_fields(exclude=["password"])
            except ValidationError as error:
                raise CommandError(" ".join(error.messages)) from None
            client = User.objects.create_user(username)
        self.stdout.write(ApiToken.objects.issue(client))

from argparse import ArgumentParser
from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management import BaseCommand, CommandError


class Command(BaseCommand):
    help = "For an owner who has lost both their phone and their recovery codes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        count, _kinds = Authenticator.objects.filter(user__username=username).delete()
        if not count:
            raise CommandError(f"No account named {username} has a second factor.")
        self.stdout.write(f"{username} can sign in with a password alone.")

from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from travel.chat import demo
from travel.reference import starter


class Command(BaseCommand):
    help = "Add the sample documents and the fictional clients, where they are missing."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.WAYMARK_DEMO:
            raise CommandError("Sample data belongs in demo mode. Set WAYMARK_DEMO=1.")
        starter.load()
        demo.seed()

from typing import Any

from django.core.management import BaseCommand

from travel.reference import starter


class Command(BaseCommand):
    help = "Put cities, their countries and the Schengen area into the knowledge graph."

    def handle(self, **options: Any) -> None:
        starter.load_geography()

from typing import Any

from django.core.management import BaseCommand

from travel.chat import demo
from travel.reference import starter


class Command(BaseCommand):
    help = "Remove the sample documents and the fictional clients."

    def handle(self, *args: Any, **options: Any) -> None:
        demo.remove()
        starter.remove()
        self.stdout.write("The sample data is removed. Set WAYMARK_DEMO=0 to keep it away.")

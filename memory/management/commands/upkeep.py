from typing import Any

from django.core.management import BaseCommand
from django.utils.module_loading import import_string

from memory.jobs import SCHEDULE


class Command(BaseCommand):
    help = "Run memory's periodic work once. For cron, in a project that has no Celery beat."

    def handle(self, **options: Any) -> None:
        for entry in SCHEDULE.values():
            import_string(entry["task"])()

import os
from typing import Any

from celery import Celery
from celery.signals import after_task_publish, beat_init
from django.core.cache import cache

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "travel.settings")

app = Celery("waymark")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()

PULSE, PULSE_SECONDS = "scheduler-pulse", 20


def scheduler_runs() -> bool:
    """Whether it has queued anything lately. That needs no worker."""
    return bool(cache.get(PULSE))


@beat_init.connect
def _watch_scheduler(**kwargs: Any) -> None:
    _pulse()
    after_task_publish.connect(_pulse)


def _pulse(**kwargs: Any) -> None:
    cache.set(PULSE, True, PULSE_SECONDS)

from celery import shared_task

from travel.imports import running


@shared_task
def load(pk: int) -> None:
    running.load(pk)


@shared_task
def sweep() -> None:
    running.sweep()

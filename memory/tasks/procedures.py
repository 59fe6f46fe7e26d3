from celery import shared_task

from memory.procedures import routing, situations


@shared_task
def illustrate(situation_id: int) -> None:
    situations.illustrate(situation_id)
    routing.refit()


@shared_task
def sweep() -> None:
    situations.request()

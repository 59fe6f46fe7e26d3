from celery import shared_task

from memory.knowledge import schedule


@shared_task
def process(document_id: int) -> None:
    schedule.process(document_id)


@shared_task
def sweep() -> None:
    schedule.queue_overdue()

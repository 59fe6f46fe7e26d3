from celery import shared_task

from travel.outbox import delivery


@shared_task
def deliver(item_id: int) -> None:
    delivery.deliver(item_id)


@shared_task
def sweep() -> None:
    delivery.OUTBOX.sweep()

from celery import shared_task

from travel.chat import answering, turns


@shared_task
def answer(conversation_id: int) -> None:
    answering.answer_next(conversation_id)


@shared_task
def rescue() -> None:
    turns.rescue()

"""Entry points for Celery. Each takes ids only, so no client's words ever sit in the queue."""

from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from memory import offloading, recall, transcripts
from memory.conf import options
from memory.extraction import job, reflection, schedule, summaries
from memory.models import Explanation, Message, Offload
from memory.privacy import health


@shared_task
def extract(conversation_id: int) -> None:
    job.run(conversation_id)


@shared_task
def digest_turn(conversation_id: int, message_ids: list[int], is_screened: bool = False) -> None:
    """After a reply: make the turn recallable, and shorten the window if it has grown full."""
    messages = list(Message.objects.filter(pk__in=message_ids))
    if is_screened and not any(each.withheld for each in messages):
        recall.index(messages)
    else:
        health.screen_and_index(messages)
    summaries.fold(conversation_id)


@shared_task
def screen(conversation_id: int) -> None:
    """Take health details out of recall, after consent is withdrawn."""
    if not (lease := schedule.SCREENING.take(conversation_id)):
        return
    with lease:
        said = Message.objects.filter(conversation=conversation_id)
        before = dict(said.exclude(entries=None).values_list("pk", "withheld"))
        health.screen(messages := list(said))
        recall.index(each for each in messages if each.withheld != before.get(each.pk))
        lease.finish()


@shared_task
def sweep() -> None:
    transcripts.end_idle()
    schedule.queue_overdue()


@shared_task
def reflect() -> None:
    reflection.reflect_on_recent()


@shared_task
def expire() -> None:
    cutoff = timezone.now() - timedelta(days=options().RETENTION_DAYS)
    offloading.discard(Offload.objects.filter(at__lt=cutoff))
    Explanation.objects.filter(at__lt=cutoff).delete()

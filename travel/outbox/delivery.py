"""Posts an item in the caller's transaction, and keeps trying to deliver it for days."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from memory import due
from travel.outbox.models import Item

logger = logging.getLogger(__name__)

_earlier = Item.objects.filter(
    series=OuterRef("series"), pk__lt=OuterRef("pk"), due_at__isnull=False
)
_next_in_series = Item.objects.filter(Q(series="") | ~Exists(_earlier))
# The lease outlasts a restart of the database, during which a sender cannot say that it has sent.
OUTBOX = due.Work(_next_in_series, "travel.outbox.tasks.deliver", term=timedelta(minutes=2))
FIRST_WAIT = timedelta(seconds=15)  # It doubles.
LONGEST_WAIT = timedelta(hours=1)
TRIES = 104  # Four days.

Courier = Callable[[Item], None]
_couriers: dict[str, Courier] = {}


class Undeliverable(Exception):
    """Trying again cannot help."""


class Later(Exception):
    """The other side has asked for a pause, which is no failure."""

    def __init__(self, seconds: float) -> None:
        self.wait = min(timedelta(seconds=seconds), LONGEST_WAIT)


def courier(kind: str) -> Callable[[Courier], Courier]:
    """Names the function that delivers a kind of item. It fails by raising."""
    return lambda function: _couriers.setdefault(kind, function)


def post(kind: str, title: str, content: dict[str, Any], **whose: Any) -> None:
    item = Item.objects.create(kind=kind, title=title[:300], content=content, **whose)
    OUTBOX.queue(item.pk, item.client_id)


def deliver(item_id: int) -> None:
    item = Item.objects.filter(pk=item_id).first()
    if not (item and (lease := OUTBOX.take(item_id))):
        return
    with lease:
        try:
            _couriers[item.kind](item)
        except Later as pause:
            lease.again(pause.wait)
        except Exception as error:
            _note_failure(item, lease, error)
        else:
            due.persistently(lambda: strike_off(item))
            if item.series:
                OUTBOX.sweep(OUTBOX.overdue().filter(series=item.series))


def strike_off(item: Item) -> bool:
    """A courier that only writes rows calls this in their transaction, and so acts just once."""
    return bool(Item.objects.filter(pk=item.pk).delete()[0])


@transaction.atomic
def try_again(items: QuerySet[Item]) -> int:
    given_up = list(items.filter(due_at=None))
    for item in given_up:
        Item.objects.filter(pk=item.pk).update(due_at=timezone.now(), failures=0)
        OUTBOX.queue(item.pk, item.client_id)
    return len(given_up)


def _note_failure(item: Item, lease: due.Lease, error: Exception) -> None:
    is_foreseen = isinstance(error, (OSError, Undeliverable, *due.DATABASE_AWAY))
    name = type(error).__name__
    logger.warning("Outbox item %s failed: %s", item.pk, name, exc_info=not is_foreseen)
    cause = str(error) if isinstance(error, Undeliverable) else f"{name}: {error}"
    record = {"failures": item.failures + 1, "error": cause[:300]}
    if isinstance(error, Undeliverable) or item.failures + 1 >= TRIES:
        lease.finish(**record)
    else:
        lease.again(min(FIRST_WAIT * 2 ** min(item.failures, 10), LONGEST_WAIT), **record)

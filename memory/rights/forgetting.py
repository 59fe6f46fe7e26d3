"""Forgetting, as far as `Reach` says that it goes; and erasing everything."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils import timezone

from memory import audit, facts, offloading, recall, signals
from memory.models import (
    Change,
    Conversation,
    Episode,
    Fact,
    Message,
    Offload,
    Profile,
    StaffNote,
    Statement,
    Tombstone,
)
from memory.privacy import tombstones
from memory.privacy.scrubbing import requote, update
from memory.rights.locking import lock_to_delete
from memory.rights.reach import Reach, Row


@recall.afterwards()
@transaction.atomic
def forget(
    client_id: int,
    targets: Iterable[Row | Message] = (),
    *,
    phrases: Sequence[str] = (),
    request: Message | None = None,
) -> Reach:
    """Forget for good. `request` is the message in which the client asked for it."""
    lock_to_delete(client_id)
    Profile.objects.revise(client_id)
    current = [row for each in targets for row in type(each).objects.filter(pk=each.pk)]
    reach = Reach(client_id, current, phrases=phrases, request=request)
    scrub = reach.scrub

    slots = _requote_neighbours(reach)
    scrub.apply()
    audit.forget(reach.clues, reach.facts, scrub.episodes)
    tombstones.bar_clues(reach.clues)
    for fact in reach.facts:
        _bar(fact, reach)
    Statement.objects.filter(pk__in=[each.pk for each in reach.statements]).delete()
    Episode.objects.filter(pk__in=scrub.episodes).delete()

    slots += [fact.slot for fact in reach.facts]
    recall.index({fact for slot in slots for fact in facts.replay(slot)})
    keys = set(scrub.facts.values())
    signals.forgotten.send(Profile, client_id=client_id, keys=keys, cards=scrub.dropped_cards)
    return reach


@transaction.atomic
def erase(client_id: int) -> None:
    """Erase all of a client's memory. Their two switches stay as they set them."""
    lock_to_delete(client_id)
    Profile.objects.revise(client_id)
    signals.erased.send(Profile, client_id=client_id)
    offloading.discard(Offload.objects.filter(client_id=client_id))
    for model in (Statement, Episode, Conversation, Tombstone, StaffNote, Change):
        model.objects.filter(client_id=client_id).delete()


def _requote_neighbours(reach: Reach) -> list[dict]:
    """A memory that quotes the forgotten words keeps its value, and loses those words.

    Returns the slots that need replaying.
    """
    clues, slots = reach.clues, []
    for row, message in reach.neighbours:
        quote = requote(row.quote, message.text, reach.scrub.cuts[message.pk])
        if quote == row.quote:
            continue
        if isinstance(row, Episode):
            update(row, quote=quote)
        else:
            repeats = row.text != row.value and (
                row.text == row.quote or clues.given_away_by(row.text)
            )
            update(row, quote=quote, text="" if repeats else row.text)
            slots.append(row.slot)
    for row in reach.successors:
        row.refresh_from_db()
        if update(row, quote=clues.blank_names(row.quote), text=clues.blank_names(row.text)):
            slots.append(row.slot)
    return slots


def _bar(fact: Fact, reach: Reach) -> None:
    """Keep an older chat from stating it again, and the value before it from reviving."""
    now = timezone.now()
    staying = Fact.objects.filter(**fact.slot).exclude(pk__in=reach.scrub.facts)
    identity = fact.definition.kind.identity
    restated = any(identity(each.value) == identity(fact.value) for each in staying)
    tombstones.bar_slot(fact.slot, (restated and fact.valid_to) or now, identity(fact.value))
    if fact.slot in reach.emptied_slots and not staying:
        # The request itself may give the next value: "Forget Perm, I live in Sochi now".
        tombstones.bar_slot(fact.slot, reach.request.said_at if reach.request else now)
    if any(each.valid_to == fact.valid_from for each in staying):
        Statement.objects.create(
            **fact.slot, retracts=True, said_at=fact.valid_from, kind=Statement.Kind.SYSTEM
        )

"""Has the cheap model find memories that repeat or contradict each other, by their ids.

Nothing is reworded or deleted: the one that gives way becomes history, and can be brought back.
What is doubtful is put to the client. Without a model, nothing is merged.
"""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from memory import episodes, facts, llm, recall, vocabulary
from memory.extraction.schema import Finding, Reflection
from memory.llm import prompts
from memory.models import Doubt, Episode, Fact, Profile, Statement
from memory.privacy.gate import locked
from memory.sources import Source

logger = logging.getLogger(__name__)

LOOK_BACK = timedelta(days=2)
NEWEST = 300  # Episodes of one client that are compared.


def reflect_on_recent() -> None:
    since = timezone.now() - LOOK_BACK
    told = Episode.objects.filter(stored_at__gte=since)
    said = Statement.objects.filter(stored_at__gte=since, retracts=False)
    for client_id in {pk for rows in (told, said) for pk in rows.values_list("client", flat=True)}:
        try:
            reflect(client_id)
        except llm.ModelError as error:
            logger.warning("Client %s was not reflected on: %s", client_id, error.kind)


def reflect(client_id: int) -> None:
    profile = Profile.objects.of(client_id)
    known = list(
        Fact.objects.filter(client=client_id).live().select_related("source").order_by("pk")
    )
    told = list(Episode.objects.filter(client=client_id, merged_into=None)[:NEWEST])
    if not (llm.available() and profile.enabled) or max(len(known), len(told)) < 2:
        return
    fact_lines = (f"{each.line} ({each.confirmed_at:%Y-%m-%d})" for each in known)
    episode_lines = (
        f"#{each.pk} {each.text} ({each.happened_on or each.said_at.date()})" for each in told
    )
    reflection = llm.structured(
        Reflection,
        system=prompts.read("reflection"),
        user="\n".join(
            [
                prompts.fence("facts", "\n".join(fact_lines)),
                prompts.fence("episodes", "\n".join(episode_lines)),
            ]
        ),
        purpose="reflection",
        client_id=client_id,
    )
    shown = {each.pk: each.text for each in told}
    with locked(client_id):
        for finding in reflection.findings:
            if finding.type == "fact":
                _on_facts(finding, client_id)
            elif finding.relation == "same" and finding.sure:
                _on_episodes(finding, shown)


@recall.afterwards()
@transaction.atomic
def settle(doubt: Doubt, keep: Fact | None) -> None:
    """The client's answer: which of the two holds, or with None, that both do."""
    Profile.objects.lock(doubt.client_id)
    if Doubt.objects.open().filter(pk=doubt.pk).update(settled=True) and keep:
        drop = doubt.older if keep == doubt.newer else doubt.newer
        facts.retract(drop, source=Source.client(doubt.client_id), in_favour_of=keep)


def _on_facts(finding: Finding, client_id: int) -> None:
    live = Fact.objects.filter(client=client_id).live().in_bulk([finding.keep, finding.drop])
    if len(live) < 2 or len({each.subject for each in live.values()}) > 1:
        return
    keep, drop = live[finding.keep], live[finding.drop]
    older, newer = sorted(live.values(), key=lambda fact: fact.pk)
    doubt, is_new = Doubt.objects.get_or_create(client_id=client_id, older=older, newer=newer)
    if is_new and finding.sure and _is_safe(finding, keep, drop):
        Doubt.objects.filter(pk=doubt.pk).update(settled=True)
        facts.retract(drop, source=Source.system(), in_favour_of=keep)


def _is_safe(finding: Finding, keep: Fact, drop: Fact) -> bool:
    """Only a note gives way unasked: code enforces a typed fact, and health is too important."""
    outlasts = keep.expires_at is None or (drop.expires_at and drop.expires_at <= keep.expires_at)
    in_order = finding.relation == "same" or keep.confirmed_at > drop.confirmed_at
    return drop.key == vocabulary.NOTE.name and bool(outlasts) and in_order


def _on_episodes(finding: Finding, shown: dict[int, str]) -> None:
    current = Episode.objects.filter(pk__in=shown, merged_into=None, unmergeable=False)
    pair = current.in_bulk([finding.keep, finding.drop])
    days = {each.happened_on for each in pair.values()} - {None}
    if len(pair) == 2 and len(days) < 2 and all(shown[pk] == pair[pk].text for pk in pair):
        episodes.merge(pair[finding.drop], into=pair[finding.keep])

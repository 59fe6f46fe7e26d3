"""Who changed what in a client's memory, from what to what."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from django.utils.translation import gettext_noop as _

from memory import vocabulary
from memory.models import Change, Episode, Fact, name_of
from memory.privacy.clues import Clues
from memory.privacy.gate import locked

_EPISODE_FIELDS = {
    "text": _("Episode"),
    "happened_on": _("Date of an episode"),
    "importance": _("Importance of an episode"),
}


def signature(author: Any) -> str:
    """The name that is kept with a change. A command has no author."""
    if author is None:
        return ""
    name, login = name_of(author), author.get_username()
    return (login if name == login else f"{name} ({login})")[:320]


def record(client_id: int, author: Any, what: str = "", **details: Any) -> None:
    """`what` is an untranslated label. `details` are fields of `Change`."""
    was, now = (details.get(side) is not None for side in ("before", "after"))
    if was or now:
        action = Change.Action.CHANGED if was and now else Change.Action.ADDED
        details["action"] = details.get("action") or (action if now else Change.Action.DELETED)
    if vocabulary.lookup(details.get("key", "")).sensitive:
        details |= {"before": None, "after": None}
    Change.objects.create(client_id=client_id, author=signature(author), what=what, **details)


@contextmanager
def watching(client_id: int, author: Any, *, action: str = "") -> Iterator[None]:
    """Records what the block does to the facts and episodes. It holds the lock meanwhile."""
    with locked(client_id):
        facts, episodes = _facts(client_id), _episodes(client_id)
        yield
        for details in [
            *_fact_changes(facts, _facts(client_id)),
            *_episode_changes(episodes, _episodes(client_id)),
        ]:
            record(client_id, author, action=action, **details)


def forget(clues: Clues, facts: Collection[Fact], episode_ids: Collection[int]) -> None:
    """The lines stay, without the values that are being forgotten."""
    gone = {(fact.key, fact.definition.kind.identity(fact.value)) for fact in facts}
    rows = {f"episode {pk}" for pk in episode_ids}

    def tells(change: Change, value: Any) -> bool:
        if change.key and (change.key, vocabulary.lookup(change.key).kind.identity(value)) in gone:
            return True
        return change.row in rows or clues.named_in(str(value))

    own = Change.objects.filter(client=clues.client_id, is_forgotten=False)
    telling = [
        change.pk
        for change in own
        if any(tells(change, each) for each in (change.before, change.after) if each is not None)
    ]
    blank(clues.client_id, pk__in=telling)


def blank(client_id: int, **which: Any) -> None:
    for change in Change.objects.filter(client=client_id, **which):
        change.before, change.after, change.is_forgotten = None, None, True
        change.save()


def _facts(client_id: int) -> dict[tuple[str, str], list[Any]]:
    values: dict[tuple[str, str], list[Any]] = {}
    for fact in Fact.objects.filter(client=client_id).live():
        values.setdefault((fact.subject, fact.key), []).append(fact.value)
    return values


def _fact_changes(before: dict, after: dict) -> Iterator[dict[str, Any]]:
    for subject, key in before | after:
        old, new = before.get((subject, key), []), after.get((subject, key), [])
        ended, begun = [each for each in old if each not in new], [e for e in new if e not in old]
        for was, now in zip_longest(ended, begun):
            yield {"key": key, "subject": subject, "before": was, "after": now}


def _episodes(client_id: int) -> dict[int, dict[str, str]]:
    rows = Episode.objects.filter(client=client_id, merged_into=None).values("pk", *_EPISODE_FIELDS)
    return {row["pk"]: {n: str(row[n]) for n in _EPISODE_FIELDS if row[n]} for row in rows}


def _episode_changes(before: dict, after: dict) -> Iterator[dict[str, Any]]:
    for pk, new in after.items():
        for name in _EPISODE_FIELDS if pk in before else ["text"]:
            if (was := before.get(pk, {}).get(name)) != (now := new.get(name)):
                what = _EPISODE_FIELDS[name]
                yield {"what": what, "row": f"episode {pk}", "before": was, "after": now}

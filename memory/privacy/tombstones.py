"""Remembering that something was forgotten, without remembering what.

A job that was queued before the client said "forget that" could bring it back. A tombstone stops
it with keyed hashes: of the slot, and of the clues by which a text would give the value away.
"""

import math
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Q

from memory.language.text import roots
from memory.models import Statement, Tombstone
from memory.privacy.blanking import blank
from memory.privacy.clues import Clues, keyed_hash
from memory.sources import Source

# A text repeats a phrase if it has this share of its words, so a reworded note is still found.
SHARE_OF_WORDS = 0.6


class Sieve:
    """Recognises a phrase by a share of its word roots, as tombstones of format 1 hold them."""

    def __init__(self, client_id: int, fingerprints: Iterable[list[str]] = ()) -> None:
        self.client_id = client_id
        self.fingerprints = list(fingerprints)
        self._hashes: dict[str, str] = {}

    def learn(self, phrases: Iterable[str]) -> "Sieve":
        self.fingerprints += [sorted(marks) for marks in map(self._marks, phrases) if marks]
        return self

    def finds(self, text: str, share: float = SHARE_OF_WORDS) -> bool:
        marks = self._marks(text) if self.fingerprints else set()
        return any(
            len(marks.intersection(phrase)) >= math.ceil(share * len(phrase))
            for phrase in self.fingerprints
        )

    def blank(self, text: str) -> str:
        return blank(text, self.finds)

    def _marks(self, text: str) -> set[str]:
        found = set(roots(text))
        self._hashes |= {
            root: keyed_hash(self.client_id, root) for root in found - self._hashes.keys()
        }
        return {self._hashes[root] for root in found}


def since(client_id: int, moment: datetime) -> Sieve:
    """What tombstones of format 1 bar, of those made since that moment."""
    stones = Tombstone.objects.filter(client_id=client_id, at__gte=moment)
    return Sieve(client_id, (phrase for stone in stones for phrase in stone.fingerprints))


class Forgotten:
    """Everything that a client has had forgotten since some moment, in either format."""

    def __init__(self, client_id: int, moment: datetime) -> None:
        self.sieve, self.clues = Sieve(client_id), Clues(client_id)
        stones = Tombstone.objects.filter(client_id=client_id, at__gte=moment, message=None)
        for stone in stones:
            self.sieve.fingerprints += stone.fingerprints
            self.clues.load(stone.clues)
        self.anything = bool(stones)

    def blank_names(self, text: str) -> str:
        return self.clues.blank_names(self.sieve.blank(text))

    def blank_echoes(self, text: str) -> str:
        return self.clues.blank_echoes(self.sieve.blank(text))


def barring(slot: dict[str, Any], source: Source, identity: str = "") -> Tombstone | None:
    applies = Q(message=None, at__gt=source.at)
    if source.message:
        applies |= Q(message=source.message)
    slots = [_slot_hash(slot), _slot_hash(slot, identity)]
    return Tombstone.objects.filter(applies, client_id=slot["client_id"], slot__in=slots).first()


def bar_clues(clues: Clues) -> None:
    Tombstone.objects.create(client_id=clues.client_id, clues=clues.stored())


def bar_slot(slot: dict[str, Any], until: datetime, identity: str = "") -> None:
    """Bar what was said of a slot before `until`: one value, or with no `identity` any."""
    Tombstone.objects.create(client_id=slot["client_id"], slot=_slot_hash(slot, identity), at=until)


def bar_message(statement: Statement) -> None:
    Tombstone.objects.create(
        client_id=statement.client_id,
        slot=_slot_hash(statement.slot),
        message_id=statement.message_id,
    )


def _slot_hash(slot: dict[str, Any], identity: str = "") -> str:
    name = "{subject}\n{key}\n{item}".format(**slot)
    return keyed_hash(slot["client_id"], f"{name}\n{identity}" if identity else name)

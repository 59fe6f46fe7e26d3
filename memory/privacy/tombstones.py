"""Remembering that something was forgotten, without remembering what.

A job that was queued before the client said "forget that" could bring it back. A tombstone stops
it with keyed hashes: of the slot, and of the word roots by which a text would give the value away.
"""

import math
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.utils.crypto import salted_hmac

from memory.language.text import roots
from memory.models import Statement, Tombstone
from memory.privacy.blanking import blank
from memory.sources import Source

# A text repeats a phrase if it has this share of its words, so a reworded note is still found.
SHARE_OF_WORDS = 0.6


class Sieve:
    """Recognises phrases by their fingerprints."""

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
        self._hashes |= {root: _hash(self.client_id, root) for root in found - self._hashes.keys()}
        return {self._hashes[root] for root in found}


def since(client_id: int, moment: datetime) -> Sieve:
    """Everything that the client has had forgotten since that moment."""
    stones = Tombstone.objects.filter(client_id=client_id, at__gte=moment)
    return Sieve(client_id, (phrase for stone in stones for phrase in stone.fingerprints))


def barring(slot: dict[str, Any], source: Source) -> Tombstone | None:
    applies = Q(message=None, at__gt=source.at)
    if source.message:
        applies |= Q(message=source.message)
    stones = Tombstone.objects.filter(applies, client_id=slot["client_id"], slot=_slot_hash(slot))
    return stones.first()


def bury(sieve: Sieve, at: datetime, slot: dict[str, Any] | None = None) -> None:
    Tombstone.objects.create(
        client_id=sieve.client_id,
        slot=_slot_hash(slot) if slot else "",
        at=at,
        fingerprints=sieve.fingerprints,
    )


def bar_message(statement: Statement) -> None:
    Tombstone.objects.create(
        client_id=statement.client_id,
        slot=_slot_hash(statement.slot),
        message_id=statement.message_id,
    )


def _slot_hash(slot: dict[str, Any]) -> str:
    return _hash(slot["client_id"], "{subject}\n{key}\n{item}".format(**slot))


def _hash(client_id: int, text: str) -> str:
    return salted_hmac(f"tombstone.{client_id}", text, algorithm="sha256").hexdigest()[:16]

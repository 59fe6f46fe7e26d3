"""The buttons on a memory card."""

from django.db import transaction

from memory import facts
from memory.models import Message, Profile, Statement
from memory.privacy import consent


@transaction.atomic
def undo(reply: Message, statement: Statement) -> None:
    Profile.objects.lock(reply.client_id)
    _settle(reply, "statement_id", statement.pk, "undone")
    facts.undo(statement)


@transaction.atomic
def allow_health(reply: Message, message: Message) -> None:
    consent.allow_health(message)
    _settle(reply, "message_id", message.pk, "consented")


def _settle(reply: Message, field: str, pk: int, action: str) -> None:
    reply.refresh_from_db()
    settled = {"type": "memory", "action": action, "text": ""}
    reply.cards = [settled if card.get(field) == pk else card for card in reply.cards]
    reply.save(update_fields=["cards"])

"""The buttons on a memory card."""

from django.db import transaction

from memory import Memory
from memory.models import Message, Statement
from travel.locks import lock_client


@transaction.atomic
def undo(reply: Message, statement: Statement) -> None:
    lock_client(reply.client_id)
    Memory(reply.client).undo(statement)
    _settle(reply, "statement_id", statement.pk, "undone")


@transaction.atomic
def allow_health(reply: Message, message: Message) -> None:
    lock_client(reply.client_id)
    Memory(reply.client).allow_health(message)
    _settle(reply, "message_id", message.pk, "consented")


def _settle(reply: Message, field: str, pk: int, action: str) -> None:
    reply.refresh_from_db()
    settled = {"type": "memory", "action": action, "text": ""}
    reply.cards = [settled if card.get(field) == pk else card for card in reply.cards]
    reply.save(update_fields=["cards"])

"""The buttons on a memory card. `memory` replaces the card with what became of it."""

from memory import Memory
from memory.models import Message, Statement


def undo(reply: Message, statement: Statement) -> None:
    Memory(reply.client).undo(statement)


def allow_health(reply: Message, message: Message) -> None:
    Memory(reply.client).allow_health(message)

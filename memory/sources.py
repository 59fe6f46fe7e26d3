from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from django.utils import timezone

from memory.models import Message, Statement


@dataclass(frozen=True)
class Source:
    """Who says so, and when they said it. Nothing is remembered without one."""

    kind: str
    at: datetime = field(default_factory=timezone.now)
    message: Message | None = None
    quote: str = ""
    author_id: int | None = None

    @classmethod
    def said(cls, message: Message, quote: str) -> Self:
        if message.is_noted:
            author_id = message.conversation.noted_by_id
            return cls(Statement.Kind.STAFF, message.said_at, message, quote, author_id)
        return cls(Statement.Kind.SAID, message.said_at, message, quote)

    @classmethod
    def client(cls, client_id: int) -> Self:
        return cls(Statement.Kind.CLIENT, author_id=client_id)

    @classmethod
    def staff(cls, author_id: int | None) -> Self:
        return cls(Statement.Kind.STAFF, author_id=author_id)

    @classmethod
    def system(cls) -> Self:
        return cls(Statement.Kind.SYSTEM)

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User
from django_stubs_ext import StrOrPromise
from pydantic import BaseModel

from memory.models import Conversation, Message

Card = dict[str, Any]


@dataclass(frozen=True)
class Caller:
    """Whom a tool works for. It comes from the turn, never from the model's arguments."""

    client: User
    conversation: Conversation
    message: Message
    now: datetime  # In the client's own time zone.


@dataclass(frozen=True)
class Result:
    data: Any  # For the model, as compact JSON; basic mode reads it too.
    cards: list[Card] = field(default_factory=list)  # For the client.
    trip: dict[str, Any] = field(default_factory=dict)  # Fields of `Trip` that this call settles.


@dataclass(frozen=True)
class Tool:
    """A function the agent may call. It refuses by raising Django's `ValidationError`."""

    name: str
    description: str
    arguments: type[BaseModel]
    run: Callable[[Caller, Any], Result]
    progress: StrOrPromise  # Shown to the client while it runs.

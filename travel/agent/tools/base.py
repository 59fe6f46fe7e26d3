from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from django.contrib.auth.models import User
from django_stubs_ext import StrOrPromise
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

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
    first: bool = False  # It changes what other tools read, so it runs ahead of them.

    @cached_property
    def definition(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema(schema_generator=_TerseSchema)
        return {"name": self.name, "description": self.description, "input_schema": schema}


class _TerseSchema(GenerateJsonSchema):
    """Tools are in every prompt, so their schemas say nothing that the model can do without."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def update_with_validations(self, json_schema: Any, core_schema: Any, mapping: Any) -> None:
        """Bounds are checked all the same, and a breach is explained in the tool's result."""

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: Any) -> dict[str, Any]:
        return {key: value for key, value in super().model_schema(schema).items() if key != "title"}

"""What a tool is, and how one call to it is run."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise
from pydantic.json_schema import GenerateJsonSchema

from memory.due import DATABASE_AWAY
from memory.language.text import storable
from memory.llm import telemetry, tokens
from memory.models import Conversation, Message
from memory.privacy.blanking import everywhere

logger = logging.getLogger(__name__)

Card = dict[str, Any]


@dataclass(frozen=True)
class Caller:
    """Whom a tool works for. It comes from the turn, never from the model's arguments."""

    client: Any  # An instance of the project's user model.
    conversation: Conversation
    message: Message
    now: datetime  # In the client's own time zone.
    began: datetime = field(default_factory=timezone.now)  # This attempt at a reply.

    def latest_messages(self, count: int) -> list[Message]:
        """The client's own, oldest first."""
        said = self.conversation.messages.filter(role=Message.Role.USER, pk__lte=self.message.pk)
        return list(said.reverse()[:count])[::-1]


@dataclass(frozen=True)
class Result:
    data: Any  # For the model, as compact JSON.
    cards: list[Card] = field(default_factory=list)  # For the client.
    whole: bool = field(default=False, kw_only=True)  # It limits its own size: never offload it.


@dataclass(frozen=True)
class Outcome:
    result: Result
    failed: bool = False
    seconds: float = 0
    code: str | None = None  # The `code` of the `ValidationError` that refused the call.

    @property
    def text(self) -> str:
        data = self.result.data
        return data if isinstance(data, str) else tokens.compact_json(data)


@dataclass(frozen=True)
class Tool:
    """A function the agent may call. It refuses by raising Django's `ValidationError`."""

    name: str
    description: StrOrPromise
    arguments: type[pydantic.BaseModel]
    run: Callable[[Caller, Any], Result]
    progress: StrOrPromise  # Shown to the client while it runs.
    first: bool = False  # It changes what other tools read, so it runs ahead of them.

    @property
    def definition(self) -> dict[str, Any]:
        """The tool as the Messages API takes it."""
        return {
            "name": self.name,
            "description": str(self.description),
            "input_schema": self._schema,
        }

    @cached_property
    def _schema(self) -> dict[str, Any]:
        return self.arguments.model_json_schema(schema_generator=_TerseSchema)


def attempt(tool: Tool | None, arguments: dict[str, Any], caller: Caller) -> Outcome:
    """A failure goes back to the model as a result, so that it can mend the call or explain."""
    if tool is None:
        return Outcome(Result("There is no such tool."), failed=True)
    started, code = time.monotonic(), None
    try:
        with telemetry.operation("execute_tool", tool.name, {"gen_ai.tool.name": tool.name}):
            result = tool.run(
                caller, tool.arguments.model_validate(everywhere(arguments, storable))
            )
        return Outcome(result, seconds=time.monotonic() - started)
    except pydantic.ValidationError as error:
        reason = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    except ValidationError as error:
        reason, code = " ".join(error.messages), getattr(error, "code", None)
    except DATABASE_AWAY:
        raise  # The turn is taken up again when the database is back.
    except Exception:
        logger.exception("The tool %s failed.", tool.name)
        reason = _("That did not work on our side. Please try again in a moment.")
    return Outcome(Result(reason), failed=True, seconds=time.monotonic() - started, code=code)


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

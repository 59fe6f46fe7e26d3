"""What an extractor returns, whether it is the model or plain code."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _as_text(value: Any) -> Any:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value] if value else []


# Structured outputs may return an enum in another case, and allow few optional or union fields.
# So the model is asked for every field as plain text, and parsing is lenient.
Text = Annotated[str, BeforeValidator(_as_text)]
Id = Annotated[int, BeforeValidator(lambda value: str(value or 0).strip().lstrip("#") or 0)]
Lowered = BeforeValidator(lambda value: _as_text(value).strip().lower())


def _require_all(schema: dict[str, Any]) -> None:
    schema["required"] = list(schema["properties"])
    for field in schema["properties"].values():
        field.pop("default", None)
        field.pop("title", None)


class Proposal(BaseModel):
    model_config = ConfigDict(json_schema_extra=_require_all)

    type: Annotated[Literal["fact", "episode", "note"], Lowered]
    content: Text
    importance: int
    quote: Text = ""
    key: Annotated[str, Lowered] = ""
    value: Text = ""
    subject: Text = "self"
    action: Annotated[Literal["state", "retract", "once"], Lowered] = "state"
    date: Text = ""
    replaces: Id = 0
    search: Annotated[list[Text], BeforeValidator(_as_list)] = []


class Extraction(BaseModel):
    model_config = ConfigDict(json_schema_extra=_require_all)

    summary: Text
    extracted_memories: list[Proposal]


class Finding(BaseModel):
    """Reflection's view of two memories, by their ids."""

    model_config = ConfigDict(json_schema_extra=_require_all)

    type: Annotated[Literal["fact", "episode"], Lowered]
    relation: Annotated[Literal["same", "contradiction"], Lowered]
    keep: Id
    drop: Id
    sure: bool


class Reflection(BaseModel):
    model_config = ConfigDict(json_schema_extra=_require_all)

    findings: list[Finding]

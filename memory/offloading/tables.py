"""Reads a part of a large result: rows of JSON by filter and order, or plain text by position."""

import json
import operator
from collections.abc import Callable
from decimal import Decimal, InvalidOperation
from typing import Any, Literal

from django.core.exceptions import ValidationError
from pydantic import BaseModel, Field

from memory.llm import tokens

PAGE_TOKENS = 650  # Below the threshold for offloading, so that a page is never offloaded again.

Row = dict[str, Any]

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Condition(BaseModel):
    field: str
    op: Literal["=", "!=", "<", "<=", ">", ">=", "contains"] = "="
    value: str | float | bool

    def holds(self, row: Row) -> bool:
        if self.op == "contains":
            return str(self.value).casefold() in str(row.get(self.field, "")).casefold()
        cell, wanted = _comparable(row.get(self.field)), _comparable(self.value)
        if cell[0] != wanted[0]:
            return self.op == "!="
        return _OPERATORS[self.op](cell, wanted)


class Query(BaseModel):
    where: list[Condition] = []
    sort: str = Field("", description="A field; -field descends")
    offset: int = Field(0, ge=0)
    limit: int = Field(10, ge=1)
    raw: bool = Field(False, description="Read as text; offset is in characters")


def describe(content: str) -> str:
    rows, rest = _split(content)
    if not rows:
        return f"{len(content)} characters: {content[:2000]}"
    fields = tokens.truncate(", ".join(_fields(rows)), 90)
    beside = tokens.truncate(tokens.compact_json(rest), 50) if rest else ""
    return f"{len(rows)} rows. Fields: {fields}. {beside} First: {tokens.compact_json(rows[:20])}"


def read(content: str, query: Query) -> dict[str, Any]:
    rows = [] if query.raw else _split(content)[0]
    if not rows and not (query.where or query.sort):
        return _text_page(content, query.offset)
    rows = rows or [{"line": line} for line in content.splitlines()]

    known, order = _fields(rows), query.sort.removeprefix("-")
    for name in [*(condition.field for condition in query.where), *filter(None, [order])]:
        if name not in known:
            raise ValidationError(
                f"No such field. Fields: {tokens.truncate(', '.join(known), 300)}"
            )
    rows = [row for row in rows if all(condition.holds(row) for condition in query.where)]
    if order:
        rows.sort(key=lambda row: _comparable(row.get(order)), reverse=query.sort != order)
        rows.sort(key=lambda row: row.get(order) is None)

    page: list[Any] = rows[query.offset : query.offset + min(query.limit, 200)]
    while len(page) > 1 and tokens.estimate(page) > PAGE_TOKENS:
        page.pop()
    if tokens.estimate(page) > PAGE_TOKENS:
        page = [_text_page(tokens.compact_json(page[0]), 0)["text"] + "…"]
    following = query.offset + len(page)
    return {
        "matched": len(rows),
        "rows": page,
        "next_offset": following if following < len(rows) else None,
    }


def _text_page(content: str, offset: int) -> dict[str, Any]:
    text = content[offset : offset + 4 * PAGE_TOKENS]
    while tokens.estimate([text]) > PAGE_TOKENS:
        text = text[: len(text) * 9 // 10]
    following = offset + len(text)
    return {"text": text, "next_offset": following if following < len(content) else None}


def _split(content: str) -> tuple[list[Row], Any]:
    """The largest list in a JSON text, as flat rows, and whatever stands beside it."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        return [], None
    rest: Row = {}
    while isinstance(data, dict) and data:
        largest = max(data, key=lambda name: len(str(data[name])))
        data = (rest := rest | data).pop(largest)
    if not isinstance(data, list):
        return [], None
    return [_flatten(row if isinstance(row, dict) else {"value": row}) for row in data], rest


def _flatten(row: Row, prefix: str = "") -> Row:
    flat: Row = {}
    for name, value in row.items():
        if isinstance(value, dict):
            flat |= _flatten(value, f"{prefix}{name}.")
        else:
            flat[f"{prefix}{name}"] = value
            if isinstance(value, list):
                flat[f"{prefix}{name}.count"] = len(value)
    return flat


def _fields(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _comparable(value: Any) -> tuple[int, Decimal, str]:
    """Numbers compare as numbers, even when written as "99.00" or "99.00 EUR"."""
    text = str(value).casefold()
    amount, _, unit = text.partition(" ")
    try:
        number = Decimal(amount if len(unit) == 3 and unit.isalpha() else text)
    except InvalidOperation:
        return 1, Decimal(0), text
    return (0, number, "") if number.is_finite() else (1, Decimal(0), text)

"""Runs tool calls, for Claude and for basic mode alike."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any, NamedTuple

import pydantic
from django.core.exceptions import ValidationError
from django.db import connection
from django.utils.translation import gettext as _

from memory import telemetry, tokens
from memory.privacy.blanking import everywhere
from memory.text import storable
from travel.agent import trip
from travel.agent.draft import Draft
from travel.agent.tools import TOOLS
from travel.agent.tools.base import Caller, Card, Result, Tool

logger = logging.getLogger(__name__)

AT_ONCE = 4


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    result: Result
    failed: bool = False
    seconds: float = 0
    code: str | None = None  # Of a refusal, such as "origin" when the home city is unknown.

    @property
    def text(self) -> str:
        data = self.result.data
        return data if isinstance(data, str) else tokens.compact_json(data)


def run(calls: list[Call], caller: Caller, draft: Draft) -> list[Outcome]:
    """Calls that change memory go first and in order, so the searches beside them obey it."""
    calls = [Call(call.name, everywhere(call.arguments, storable)) for call in calls]
    tools = [next((tool for tool in TOOLS if tool.name == call.name), None) for call in calls]
    for label in dict.fromkeys(str(tool.progress) for tool in tools if tool):
        draft.publish("progress", label)

    done = {
        i: _attempt(tool, calls[i], caller) for i, tool in enumerate(tools) if tool and tool.first
    }
    rest = [index for index in range(len(calls)) if index not in done]
    if len(rest) == 1:
        done[rest[0]] = _attempt(tools[rest[0]], calls[rest[0]], caller)
    elif rest:
        connection.close()
        with ThreadPoolExecutor(AT_ONCE) as pool:
            jobs = {
                i: pool.submit(copy_context().run, _apart, tools[i], calls[i], caller) for i in rest
            }
        done |= {index: job.result() for index, job in jobs.items()}

    outcomes = [done[index] for index in range(len(calls))]
    for call, outcome in zip(calls, outcomes, strict=True):
        _record(call, outcome, caller, draft)
    draft.checkpoint(draft)
    return outcomes


def run_one(tool: str, caller: Caller, draft: Draft, /, **arguments: Any) -> Outcome:
    return run([Call(tool, arguments)], caller, draft)[0]


def _apart(tool: Tool | None, call: Call, caller: Caller) -> Outcome:
    try:
        return _attempt(tool, call, caller)
    finally:
        connection.close()


def _attempt(tool: Tool | None, call: Call, caller: Caller) -> Outcome:
    """A failure goes back to the model as a result, so that it can mend the call or explain."""
    if tool is None:
        return Outcome(Result("There is no such tool."), failed=True)
    started, code = time.monotonic(), None
    try:
        with telemetry.operation("execute_tool", tool.name, {"gen_ai.tool.name": tool.name}):
            result = tool.run(caller, tool.arguments.model_validate(call.arguments))
        return Outcome(result, seconds=time.monotonic() - started)
    except pydantic.ValidationError as error:
        reason = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    except ValidationError as error:
        reason, code = " ".join(error.messages), getattr(error, "code", None)
    except Exception:
        logger.exception("The tool %s failed.", tool.name)
        reason = _("That did not work on our side. Please try again in a moment.")
    return Outcome(Result(reason), failed=True, seconds=time.monotonic() - started, code=code)


def _record(call: Call, outcome: Outcome, caller: Caller, draft: Draft) -> None:
    cards = [card for card in outcome.result.cards if card not in draft.cards]
    draft.cards += cards
    draft.digest += filter(None, map(_one_line, cards))
    trip.update(caller.conversation, outcome.result.trip)
    if isinstance(data := outcome.result.data, dict) and "more_url" in data:
        draft.empty_searches.append({"more_url": data["more_url"], "more": data["hidden_total"]})
        draft.footnotes.append(data["note"])
    draft.tool_calls.append(
        {
            "name": call.name,
            "arguments": call.arguments,
            "result": tokens.truncate(outcome.text, 800),
            "failed": outcome.failed,
            "ms": round(outcome.seconds * 1000),
        }
    )


def _one_line(card: Card) -> str:
    """Enough for "the second one" or "the morning flight", once the tool's result is gone."""
    identifier = card.get("offer_id") or card.get("booking_id")
    if not identifier:
        return ""
    kind, total = card["type"], _amount(card.get("total") or {})
    parts = [card.get("name") or card.get("title", ""), total]
    if kind == "flight":
        times = " / ".join(f"{way['departs']}–{way['arrives']}" for way in card["journeys"])
        parts = [card["airline"], times, total]
    elif kind == "refund":
        kind, parts = "refund quote for", [card["title"], f"{_amount(card['refund'])} back"]
    elif "due" in card:
        kind, parts = "change quote for", [card["offer"]["dates"], f"{_amount(card['due'])} due"]
    if card.get("conflicts"):
        parts.append("does not fit")
    return f"{kind} {identifier}: {', '.join(parts)}"


def _amount(money: dict[str, str]) -> str:
    return " ".join(money.values())

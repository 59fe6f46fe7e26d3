"""Runs tool calls, for Claude and for basic mode alike."""

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, NamedTuple

from django.db import connection

from memory import llm
from memory.tools import Outcome, attempt
from travel.agent import trip
from travel.agent.draft import Draft
from travel.agent.tools import TOOLS
from travel.agent.tools.base import Caller, Card, Result, Tool

AT_ONCE = 4


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


def run(calls: list[Call], caller: Caller, draft: Draft) -> list[Outcome]:
    """Calls that change memory go first and in order, so the searches beside them obey it."""
    tools = [next((tool for tool in TOOLS if tool.name == call.name), None) for call in calls]
    for label in dict.fromkeys(str(tool.progress) for tool in tools if tool):
        draft.publish("progress", label)

    done = {
        i: attempt(tool, calls[i].arguments, caller)
        for i, tool in enumerate(tools)
        if tool and tool.first
    }
    rest = [index for index in range(len(calls)) if index not in done]
    if len(rest) == 1:
        done[rest[0]] = attempt(tools[rest[0]], calls[rest[0]].arguments, caller)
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
        return attempt(tool, call.arguments, caller)
    finally:
        connection.close()


def _record(call: Call, outcome: Outcome, caller: Caller, draft: Draft) -> None:
    cards = [card for card in outcome.result.cards if card not in draft.cards]
    draft.cards += cards
    draft.digest += filter(None, map(_one_line, cards))
    if isinstance(outcome.result, Result):
        trip.update(caller.conversation, outcome.result.trip)
    if isinstance(data := outcome.result.data, dict) and "more_url" in data:
        draft.empty_searches.append({"more_url": data["more_url"], "more": data["hidden_total"]})
        draft.footnotes.append(data["note"])
    draft.tool_calls.append(
        {
            "name": call.name,
            "arguments": call.arguments,
            "result": llm.truncate(outcome.text, 800),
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
    if kind == "hotel":
        stars = f"{card['stars']} stars" if card["stars"] else ""
        parts += filter(None, [stars, card["location"], *card["evidence"][:1]])
    elif kind == "flight":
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

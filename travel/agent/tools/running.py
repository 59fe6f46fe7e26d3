"""Runs tool calls, for Claude and for basic mode alike."""

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import replace
from typing import Any, NamedTuple

from django.db import connection
from django.utils.translation import get_language, override

from memory import llm
from memory.tools import Outcome, attempt
from travel.agent import trip
from travel.agent.draft import Draft
from travel.agent.tools import TOOLS, recommending
from travel.agent.tools.base import Caller, Result, Tool
from travel.agent.tools.planning import PartyArguments
from travel.bookings import digests
from travel.bookings.search import trips

AT_ONCE = 4
SEARCHES = {"search_flights", "search_hotels"}


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


def run(calls: list[Call], caller: Caller, draft: Draft) -> list[Outcome]:
    """Calls that change memory or the trip go first, so that the searches beside them obey it."""
    tools = [next((tool for tool in TOOLS if tool.name == call.name), None) for call in calls]
    for label in dict.fromkeys(str(tool.progress) for tool in tools if tool):
        draft.publish("progress", label)

    given, calls = calls, _with_one_party(calls)
    done = {
        i: _held_for_trip(calls[i], caller) or attempt(tool, calls[i].arguments, caller)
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
                i: pool.submit(
                    copy_context().run, _apart, tools[i], calls[i], caller, get_language()
                )
                for i in rest
            }
        done |= {index: job.result() for index, job in jobs.items()}

    outcomes = [done[index] for index in range(len(calls))]
    _take_in(outcomes, caller, draft)
    for call, outcome in zip(given, outcomes, strict=True):
        _record(call, outcome, draft)
    draft.checkpoint(draft)
    return outcomes


def run_one(tool: str, caller: Caller, draft: Draft, /, **arguments: Any) -> Outcome:
    return run([Call(tool, arguments)], caller, draft)[0]


def _apart(tool: Tool | None, call: Call, caller: Caller, language: str | None) -> Outcome:
    try:
        with override(language):  # A thread does not inherit it.
            return attempt(tool, call.arguments, caller)
    finally:
        connection.close()


def _held_for_trip(call: Call, caller: Caller) -> Outcome | None:
    """With personalisation off nothing is remembered, but the searches still obey what is said."""
    if call.name != "remember" or not trip.hold(caller, call.arguments):
        return None
    answer = "Not saved: the client has turned personalisation off. It is applied in this chat."
    return Outcome(Result(answer), failed=True)


def _with_one_party(calls: list[Call]) -> list[Call]:
    """What one search is told of the party or the budget holds for those beside it."""
    searches = [call for call in calls if call.name in SEARCHES]
    shared = {
        name: value
        for call in searches
        for name, value in call.arguments.items()
        if name in PartyArguments.model_fields and value is not None
    }
    return [Call(c.name, shared | c.arguments) if c in searches else c for c in calls]


def _take_in(outcomes: list[Outcome], caller: Caller, draft: Draft) -> None:
    """The last outcome that showed offers also gets the total that they come to."""
    lines = set(map(digests.one_line, draft.cards))
    offered = []
    for index, outcome in enumerate(outcomes):
        result = outcome.result
        if not isinstance(result, Result):
            result = Result(result.data, result.cards)
        if result.edit:
            trips.edit(caller.conversation, result.edit)
        else:
            trip.update(caller.conversation, result.trip)
        recommending.show(result, caller, draft)
        if result.leg or any("offer_id" in card for card in result.cards):
            offered.append(index)
    if offered:
        searches = {card["search_id"] for n in offered for card in outcomes[n].result.cards}
        last = outcomes[offered[-1]]
        data = last.result.data | {"trip": recommending.recommend(caller, draft, searches)}
        outcomes[offered[-1]] = replace(last, result=replace(last.result, data=data))
    draft.digest = [line for line in draft.digest if line not in lines]
    draft.digest += filter(None, map(digests.one_line, draft.cards))


def _record(call: Call, outcome: Outcome, draft: Draft) -> None:
    draft.tool_calls.append(
        {
            "name": call.name,
            "arguments": call.arguments,
            "result": llm.truncate(outcome.text, 800),
            "failed": outcome.failed,
            "ms": round(outcome.seconds * 1000),
            "hidden": getattr(outcome.result, "hidden", []),
            "applied": [{"fact_id": pk} for pk in getattr(outcome.result, "fact_ids", [])],
        }
    )

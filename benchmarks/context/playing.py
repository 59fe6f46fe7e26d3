from dataclasses import dataclass, field
from statistics import mean

from django.contrib.auth.models import User

from benchmarks.context import script
from memory import facts, transcripts
from memory.llm import usage
from memory.sources import Source
from tests.standin import Reply, Request, StandIn, data, say
from tests.standin.metering import count
from travel.celery import app
from travel.chat import turns
from travel.reference import starter

KNOWN = {
    "name": "Anna",
    "home_city": "London",
    "citizenship": "GB",
    "diet": "vegan",
    "seat": "aisle",
    "quiet": True,
    "breakfast": True,
    "budget": {"min": 1000, "max": 1500},
    "avoid_hotel": "Hilton Diagonal Mar",
}


@dataclass
class Run:
    """Input tokens for each turn: ours with its summaries and extraction, and the baseline's."""

    ours: list[int] = field(default_factory=list)
    baseline: list[int] = field(default_factory=list)
    agent_calls: list[Request] = field(default_factory=list)
    dollars: float = 0
    baseline_calls: list[int] = field(default_factory=list)


def play(model: StandIn, language: str) -> Run:
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=True)  # Background work ends before the next turn.
    starter.load()
    client = User.objects.create_user(language)
    for key, value in KNOWN.items():
        facts.record(client.pk, key, value, source=Source.system())
    conversation, run, history = transcripts.start(client), Run(), 0

    for turn in range(1, script.TURNS + 1):
        message = script.prose(language, "client", 40, turn)
        reply = script.prose(language, "agent", 120, turn)
        model.defaults["plain"] = say(script.prose(language, "agent", 150, -turn))
        summary = script.prose(language, "client", 40, -turn)
        model.defaults["structured"] = data({"summary": summary, "extracted_memories": []})
        if turn % script.SEARCH_EVERY == 0:
            model.agent.append(Reply(calls=[script.search(turn)]))
        model.agent.append(say(reply))
        model.requests.clear()
        turns.submit(conversation, message)
        if turn == script.TURNS:
            transcripts.end(conversation)
        assert not model.agent and not model.rejected, "The script did not play as written."

        run.ours.append(sum(map(_input, model.requests)))
        run.agent_calls += model.sent()
        run.dollars += sum(_dollars(each.body["model"], each.usage) for each in model.requests)
        # The baseline has the same tools, system prompt and facts, and then every message, tool
        # call and result so far. It has no recall, knowledge, summaries or extraction.
        history += count({"type": "text", "text": message})
        sent = 0
        for request in model.sent():
            body = request.body
            if request.results:
                assert not request.results[0]["is_error"], request.results
                history += count(body["messages"][-2]["content"][1:]) + count(request.results)
            size = count([body["tools"], body["system"], request.section("facts")]) + history
            run.baseline_calls.append(size)
            sent += size
        run.baseline.append(sent)
        history += count({"type": "text", "text": reply})
    return run


def report(runs: dict[str, Run]) -> None:
    rows = {language: _figures(run) for language, run in runs.items()}
    print(f"| | {' | '.join(rows)} |\n|---|{'---|' * len(rows)}")
    for name in rows["en"]:
        print(f"| {name} | {' | '.join(row[name] for row in rows.values())} |")


def _figures(run: Run) -> dict[str, str]:
    early, late = mean(run.ours[20:40]), mean(run.ours[180:200])
    agent = sum(map(_input, run.agent_calls))
    cached = sum(call.usage["cache_read_input_tokens"] for call in run.agent_calls)
    model, calls = run.agent_calls[0].body["model"], run.baseline_calls
    uncached = _dollars(model, {"input_tokens": sum(calls)})
    # At best, each call reads all of the one before it from the cache, and writes only what is new.
    best = {"cache_read_input_tokens": sum(calls[:-1]), "cache_creation_input_tokens": calls[-1]}
    return {
        "Mean input of turns 21–40": f"{early:,.0f}",
        "Mean input of turns 181–200": f"{late:,.0f}",
        "Late over early": f"{late / early:.2f}",
        "Total input, with summaries and extraction": f"{sum(run.ours):,}",
        "The baseline's total input": f"{sum(run.baseline):,}",
        "Below the baseline": f"{1 - sum(run.ours) / sum(run.baseline):.1%}",
        "The agent's mean input a call": f"{agent / len(run.agent_calls):,.0f}",
        "Of which cache reads": f"{cached / agent:.1%}",
        "The input's cost": f"${run.dollars:.2f}",
        "The baseline's, with no cache": _beside(uncached, run.dollars),
        "The baseline's, with a cache that never lapses": _beside(
            _dollars(model, best), run.dollars
        ),
    }


def _beside(baseline: float, ours: float) -> str:
    return f"${baseline:.2f} (ours is {ours / baseline:.0%} of it)"


def _dollars(model: str, used: dict[str, int]) -> float:
    price = usage.spec(model)
    prices = {
        "input_tokens": price.input,
        "cache_read_input_tokens": price.cache_read,
        "cache_creation_input_tokens": price.cache_write,
    }
    return sum(float(prices[kind]) * tokens for kind, tokens in used.items()) / 1e6


def _input(request: Request) -> int:
    return sum(request.usage.values())

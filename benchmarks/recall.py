"""What the agent is really handed of a client's past: by its tool, and unasked in its prompt."""

import argparse
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from typing import Any
from unittest.mock import patch

from benchmarks.installation import installation
from benchmarks.retrieval import datasets
from benchmarks.retrieval.datasets import Past
from benchmarks.retrieval.report import table


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench recall")
    parser.add_argument("--history", default="travel_history-held-out", help="in benchmarks/data")
    parser.add_argument("--requests", type=Path, help="write the extraction requests to this file")
    parser.add_argument("--locomo", type=Path, help="also score this file, with no extraction")
    arguments = parser.parse_args()
    with installation(OPENBLAS_NUM_THREADS="1"):
        run(datasets.travel(arguments.history), arguments.requests, arguments.locomo)


def run(past: Past, requests: Path | None, locomo: Path | None) -> None:
    from memory.extraction import Extraction
    from memory.models import SearchPhrases

    client = imported(past)
    if requests:
        asked: list[dict[str, Any]] = []
        nothing = Extraction(summary="", extracted_memories=[])
        for day, call in extracted(client, lambda day: nothing):
            asked.append({"day": day, "system": call["system"], "user": call["user"]})
        schema = Extraction.model_json_schema()
        requests.write_text(json.dumps([schema, asked], ensure_ascii=False, indent=1), "utf-8")
        return

    rows = [["No extraction", *scores(client, past)]]
    if (played := datasets.DATA / f"{past.name}.extractions.json").exists():
        answers = json.loads(played.read_text("utf-8"))
        list(extracted(client, lambda day: Extraction.model_validate(answers[day])))
        with_phrases = scores(client, past)
        SearchPhrases.objects.all().delete()
        rows += [["Memories", *scores(client, past)], ["Memories and phrases", *with_phrases]]
    if locomo:
        each = [(scores(imported(p), p), len(p.questions)) for p in datasets.locomo(locomo)]
        total = sum(count for _, count in each)
        rows.append(["LoCoMo", *(sum(s[at] * n for s, n in each) / total for at in range(4)), ""])
    print(len(past.questions), "questions")
    table(["", "Tool", "Top 5 messages", "Prompt", "Its hits", "Unrelated and silent"], *rows)


def imported(past: Past) -> Any:
    from django.contrib.auth.models import User

    from benchmarks.retrieval.systems import Waymark
    from memory.models import Profile

    client = User.objects.create(username=past.name)
    Profile.objects.update_or_create(client=client, defaults={"health_consent": True})
    with no_worker():
        for began, turns in past.conversations:
            Waymark().add(past.name, began, turns)
    return client


@contextmanager
def no_worker() -> Iterator[None]:
    with patch("memory.jobs.enqueue"):
        yield


def extracted(client: Any, answer: Callable[[str], Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Runs the real extraction of each conversation, with `answer` in the model's place."""
    from memory.extraction import job, schedule
    from memory.models import Conversation

    for conversation in Conversation.objects.filter(client=client).order_by("started_at"):
        day = f"{conversation.started_at:%Y-%m-%d}"
        with (
            no_worker(),
            patch("memory.llm.available", return_value=True),
            patch("memory.llm.structured", side_effect=lambda *_, d=day, **__: answer(d)) as model,
        ):
            schedule.reread(conversation)
            job.run(conversation.pk)
        yield from ((day, call.kwargs) for call in model.call_args_list)


def scores(client: Any, past: Past) -> list[Any]:
    """The share of the evidence that each route finds. A memory stands for the message it cites."""
    from memory import recall
    from memory.context import lookups
    from memory.embedding import read_query
    from memory.models import Conversation, Episode, Fact, Message, Profile
    from memory.tools import RECALL
    from memory.tools.base import Caller, attempt

    profile, said = Profile.objects.of(client.pk), Message.objects.filter(client=client)
    cited: dict[tuple[str, int], set[str]] = {}
    for kind, rows in {
        "message": said.values_list("pk", "ref"),
        "episode": Episode.objects.filter(client=client).values_list("pk", "sources__ref"),
        "fact": Fact.objects.filter(client=client).values_list("pk", "statements__message__ref"),
    }.items():
        for pk, ref in rows:
            cited.setdefault((kind, pk), set()).add(ref)

    def refs(items: list[Any]) -> set[str]:
        keys = [(kind, getattr(item, f"{kind}_id")) for item in items for kind in recall.KINDS]
        return {ref for key in keys for ref in cited.get(key, ())}

    def by_tool(question: str) -> set[str]:
        made: list[Any] = []
        make = lookups.recalled_item
        caller = Caller(client, Conversation(), Message(pk=0, text=question), past.now)
        with patch.object(lookups, "recalled_item", lambda *a: made.append(make(*a)) or made[-1]):
            lines = attempt(RECALL, {"query": question}, caller).result.data
        return refs([item for item in made if any(item.text in line for line in lines)])

    def top_messages(question: str) -> set[str]:
        hits = recall.search(client.pk, question, limit=5, kinds=["message"], now=past.now)
        return {hit.ref for hit in hits}

    def unasked(question: str) -> list[Any]:
        message = Message(text=question)
        return lookups.recalled(profile, message, [], past.now, read_query(question)).included

    def share(find: Callable[[str], set[str]]) -> float:
        return mean(len(evidence & find(q)) / len(evidence) for q, evidence in past.questions)

    prompts = {question: unasked(question) for question, _ in past.questions}
    silent = sum(not unasked(query) for query in past.unrelated)
    return [
        share(by_tool),
        share(top_messages),
        share(lambda question: refs(prompts[question])),
        float(mean(map(len, prompts.values()))),
        f"{silent} of {len(past.unrelated)}",
    ]


if __name__ == "__main__":
    main()

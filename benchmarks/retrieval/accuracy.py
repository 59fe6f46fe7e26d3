"""How much of each question's evidence is found."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import mean
from unittest.mock import patch

from django.contrib.auth.models import User

from benchmarks.retrieval import datasets, fitting
from benchmarks.retrieval.datasets import Past
from benchmarks.retrieval.report import table
from benchmarks.retrieval.systems import System, Waymark
from memory.models import Profile
from memory.recall import ranking

TRAVEL_FOLDS = 3
TRAVEL_WEIGHT = 4  # The travel set is far smaller than LoCoMo, and is what the product is for.


def shares(system: System, pasts: Iterable[Past]) -> list[float]:
    """For each question, the share of its evidence in the top 5 (travel) or 10 (LoCoMo)."""
    return [
        len(evidence.intersection(system.search(past, question, past.top))) / len(evidence)
        for past in pasts
        for question, evidence in past.questions
    ]


def report(waymark: Waymark, peers: list[System], locomo: list[Past]) -> None:
    travel = datasets.travel()
    client = User.objects.create(username=travel.name)  # Some questions are on allergies.
    Profile.objects.update_or_create(client=client, defaults={"health_consent": True})
    for system in [waymark, *peers]:
        for began, turns in travel.conversations:
            system.add(travel.name, began, turns)

    # Each fold is searched with weights that were fitted, from zero, on all the others.
    folds = [*locomo, *_split(travel)]
    examples = [
        fitting.examples(fold, waymark.ids[fold.name], 1 if fold in locomo else TRAVEL_WEIGHT)
        for fold in folds
    ]
    held_out: dict[bool, list[float]] = {True: [], False: []}
    for fold, own in zip(folds, examples, strict=True):
        training = [example for others in examples if others is not own for example in others]
        with patch.dict(ranking.WEIGHTS, fitting.fit(training)):
            held_out[fold in locomo] += shares(waymark, [fold])

    table(
        [
            "System",
            f"LoCoMo recall@10 ({len(held_out[True])})",
            f"Travel recall@5 ({len(held_out[False])})",
        ],
        ["Waymark, cross-validated", mean(held_out[True]), mean(held_out[False])],
        *([s.name, mean(shares(s, locomo)), mean(shares(s, [travel]))] for s in [waymark, *peers]),
    )
    print("Fitted on everything:", fitting.fit([each for fold in examples for each in fold]))
    _report_strictness(waymark, travel)


def _split(past: Past) -> list[Past]:
    """Folds of questions, such that those on one conversation stay together."""
    fold_of = {
        turn.ref: number % TRAVEL_FOLDS
        for number, (_, turns) in enumerate(past.conversations)
        for turn in turns
    }
    return [
        replace(past, questions=[each for each in past.questions if fold_of[min(each[1])] == fold])
        for fold in range(TRAVEL_FOLDS)
    ]


def _report_strictness(waymark: Waymark, past: Past) -> None:
    found = mean(
        len(evidence.intersection(waymark.search(past, question, 5, strict=True))) / len(evidence)
        for question, evidence in past.questions
    )
    silent = sum(not waymark.search(past, query, 5, strict=True) for query in past.unrelated)
    print(f"Strict, as for a prompt: travel recall@5 is {found:.3f},", end=" ")
    print(f"and {silent} of {len(past.unrelated)} unrelated queries bring nothing.")

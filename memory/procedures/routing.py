"""Which procedures a message loads: by their trigger words, and by what it means."""

from functools import lru_cache, partial
from typing import Literal

import numpy as np

from memory.embedding import embed, embed_query, encoder_name, ridge
from memory.language.text import is_small_talk
from memory.procedures import situations
from memory.procedures.library import Procedure, offered

AT_ONCE = 3
# Scores among examples. The likeliest procedure loads from `GUESS`, and a second from `SURE`.
GUESS, SURE = 0.33, 0.5
# For a procedure without examples: the least nearness to its `when`, and the lead that it needs.
NEAR, LEAD = 0.4, 0.1

Reason = Literal["trigger", "meaning", "guess", "hint"]


def select(text: str, *, loaded: list[str], hints: list[str]) -> list[str]:
    """The procedures for a message. Those already loaded stay, unless they have to give way.

    A guess unloads nothing: it may be wrong, and each change writes the window to the cache again.
    `hints` names procedures that the project knows to fit, whatever the message says.
    """
    known = offered()
    found = reasons(text, known, hints)
    fitting = [name for name, why in found.items() if why != "guess"]
    staying = [
        name
        for name in loaded
        if name in known and name not in fitting and not set(known[name].unless) & set(fitting)
    ]
    kept = [*staying, *fitting][-AT_ONCE:]
    return [*kept, *(name for name in found if name not in kept)][:AT_ONCE]


def reasons(text: str, known: dict[str, Procedure], hints: list[str]) -> dict[str, Reason]:
    """Those that fit the message and give way to no other that does."""
    found: dict[str, Reason] = {name: "hint" for name in hints if name in known}
    found |= {name: "trigger" for name, each in known.items() if each.triggered_by(text)}
    for meant, why in [] if is_small_talk(text) or not known else reversed(_meant(text, known)):
        found[meant] = found.pop(meant, why)  # Last, so that the limit drops the others first.
    return {name: why for name, why in found.items() if not set(known[name].unless) & set(found)}


def warm() -> None:
    """Fit the shipped examples now, and not while a client waits."""
    if examples := situations.shipped_alone():
        _fitted(encoder_name(), tuple(examples.items()))


def refit() -> None:
    """The same, once there are new examples."""
    if examples := situations.examples(offered().values()):
        _fitted(encoder_name(), tuple(examples.items()))


def _meant(text: str, known: dict[str, Procedure]) -> list[tuple[str, Reason]]:
    vector, examples = embed_query(text), situations.examples(known.values())
    near = {
        name: float(_vector(encoder_name(), each.when) @ vector) for name, each in known.items()
    }
    for name in known.keys() - examples.keys():
        runner_up = max((near[other] for other in near if other != name), default=0)
        if near[name] >= max(NEAR, runner_up + LEAD):
            return [(name, "meaning")]
    if not examples:
        return []
    ranked = _fitted(encoder_name(), tuple(examples.items())).rank(text[:400], vector)
    return [
        (name, "meaning" if score >= SURE else "guess")
        for (name, score), least in zip(ranked, (GUESS, SURE), strict=False)
        if name in known and score >= least
    ]


@lru_cache(maxsize=256)
def _vector(encoder: str, when: str) -> np.ndarray:
    return embed_query(when)


@lru_cache(maxsize=2)
def _fitted(encoder: str, groups: tuple[tuple[str, tuple[str, ...]], ...]) -> ridge.Fit:
    """Each group's vectors are kept apart, so that a new procedure embeds only its own."""

    def fit() -> ridge.Fit:
        vectors = [
            ridge.kept("examples", lines, partial(_embedded, lines))[0] for _, lines in groups
        ]
        labels = [name for name, lines in groups for _ in lines]
        texts = [line for _, lines in groups for line in lines]
        return ridge.fit(labels, texts, np.concatenate(vectors), spelling=1)

    return ridge.Fit(*ridge.kept("procedures", groups, fit))


def _embedded(lines: tuple[str, ...]) -> list[np.ndarray]:
    return [embed(lines)]

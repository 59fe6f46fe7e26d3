"""Splits a sentence into the clauses that assert something, and says whom each is about."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from memory import language
from memory.extraction import is_one_off
from memory.language import clauses, subjects
from travel.agent.basic.words import after_command, has, regex, says
from travel.reference import places


@dataclass(frozen=True)
class Clause:
    text: str
    previous: str
    following: str
    subject: str | None  # None for a stranger.
    personal: bool  # It names whom it is about, or follows a clause that did.
    habitual: bool  # "I always…", "I like…"
    standing: bool  # Habitual, or a need that is not tied to a trip.
    refuses: bool  # It continues a "never" or a "don't like": "I hate noise and windows".
    told: bool = False  # "Remember that…"
    about_trip: bool = False


_ABBREVIATED = re.compile(r"(?i)(?<=тыс|руб|млн|чел|взр)\.(?=\s+[a-zа-я])")


def sentences(text: str) -> list[str]:
    return _uncut(language.sentences, text)


def pieces(sentence: str) -> list[str]:
    """Its clauses, also where no comma parts them: «я аня живу в казани»."""
    found = []
    for clause in _uncut(clauses, sentence):
        start = 0
        for opener in regex("@opener").finditer(clause):
            before = clause[start : opener.start()].split()
            is_owned = opener[0].lower() in {"у меня", "у нас"} and subjects.named_in(
                " ".join(before[-1:])
            )
            if (
                len(before) > 1
                and not is_owned
                and not regex(r"@glue|\w+(?:[иы]й|[оеы]е|ая)").fullmatch(before[-1])
            ):
                found.append(clause[start : opener.start()].strip())
                start = opener.start()
        found.append(clause[start:])
    return found


def _uncut(split: Callable[[str], list[str]], text: str) -> list[str]:
    """The point of «тыс.» ends nothing."""
    return [each.replace("\ue000", ".") for each in split(_ABBREVIATED.sub("\ue000", text))]


def is_question(sentence: str) -> bool:
    return sentence.rstrip(")! ").endswith("?") or has("asks", sentence)


def denied(text: str) -> str:
    """The few words with which a clause ends after a "not": "…, not my daughter"."""
    found = says(r"\b(?:not|не)\s+((?:\w+\s+){0,2}\w+)\s*(?:[,.!)]|$)", text)
    return found[1] if found else ""


def names_a_trip(sentence: str) -> bool:
    ahead = (part for part in pieces(sentence) if not has("home|past", part))
    return any(
        places.mentions(part) or has("a_trip", part) or says(r"(?!may )@month", part)
        for part in ahead
    )


def asserted(
    sentence: str, *, planning: bool = False, about: str | None = None
) -> Iterator[Clause]:
    """A clause inherits its subject and its verb: "My wife likes the window and breakfast".

    `about` is whom "she" or "he" would mean.
    """
    told_to_remember = has("remember", sentence)
    parts = [each for part in pieces(sentence) if (each := _without_command(part))]
    parts = _before_doubt(parts)
    about_trip = planning or has("this_offer", sentence) or names_a_trip(sentence)
    subject: str | None = subjects.SELF
    personal = habitual = needs = refuses = False

    is_asked = is_question(sentence)
    for previous, part, following in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        subject = _subject(part, subject, about)
        personal = personal or bool(subjects.FIRST_PERSON.search(part) or subjects.spoken_of(part))
        if has_verb := has("habit|need|dislike|want", part):
            habitual, needs = has("habit|dislike", part), has("need", part)
            refuses = has("dislike|not", part)
        elif has("emphasis", following) and len(following.split()) <= 2:
            habitual = True  # "The window seat, always."

        ends_the_question = sentence.rstrip("?!) ").endswith(part) or not personal
        asks = is_question(part) or (is_asked and ends_the_question)
        if (
            (asks and not told_to_remember)
            or has("undecided", part)
            or is_one_off([part], sentence)
        ):
            continue
        standing = habitual or told_to_remember or (needs and not about_trip)
        yield Clause(
            part,
            previous,
            following,
            subject,
            personal,
            habitual,
            standing,
            refuses and not has_verb,
            told_to_remember,
            about_trip,
        )


def _without_command(part: str) -> str:
    """A "remember that" goes, unless the fact came before it."""
    rest = after_command(part)
    return rest if rest and not subjects.named_in(part[: part.rfind(rest)]) else part


def _before_doubt(parts: list[str]) -> list[str]:
    """What follows "maybe" or "the reviews say" is not the client's own claim."""
    certain = list(takewhile(lambda part: not has("hypothetical|hearsay", part), parts))
    is_afterthought = certain != parts and len(parts[len(certain)].split()) <= 2
    return certain[:-1] if is_afterthought and len(certain) + 1 == len(parts) else certain


def _subject(part: str, inherited: str | None, about: str | None) -> str | None:
    if companion := subjects.spoken_of(part):
        return companion
    if has("stranger", part):
        return None
    if subjects.FIRST_PERSON.search(part) or has("mine", part):
        return subjects.SELF
    return about if has("someone", part) and inherited == subjects.SELF else inherited

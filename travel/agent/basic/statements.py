"""Picks up plainly stated facts, clause by clause. What is unclear is left alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memory import subjects
from memory.extraction.checks import is_one_off
from memory.lexemes import lemma
from memory.privacy import health
from memory.text import clauses, language_of, sentences
from travel.agent.basic import amounts, names
from travel.agent.basic.words import after_command, has, negated, which
from travel.reference import countries, places

Found = Iterator[tuple[str, Any]]


@dataclass(frozen=True)
class Statement:
    key: str
    value: Any
    quote: str
    subject: str = subjects.SELF
    retracts: bool = False
    firm: bool = True  # False for a bare budget, which may be meant for one trip.


@dataclass(frozen=True)
class Clause:
    text: str
    subject: str | None  # None for a stranger.
    personal: bool  # It names whom it is about, or follows a clause that did.
    habitual: bool  # "I always…", "I like…"
    standing: bool  # Habitual, or a need that is not tied to a trip.
    refuses: bool  # It continues a "never" or a "don't like": "I hate noise and windows".
    previous: str
    following: str


def read(text: str) -> list[Statement]:
    found: dict[tuple[str, str, str], Statement] = {}
    for sentence in sentences(text):
        if has("hypothetical", sentence) or has("hearsay", sentence):
            continue
        parts = list(_clauses(sentence))
        stated = [each for clause in parts for each in _in_clause(clause, sentence)]
        if any(clause.subject == subjects.SELF for clause in parts):
            stated += _experience(sentence, text)
        if any(clause.personal for clause in parts) and health.mentioned(sentence):
            told = [clause for clause in parts if health.mentioned(clause.text) and clause.subject]
            stated += [Statement("health", c.text, c.text, c.subject or "") for c in told]
        for each in stated:
            listed = each.key in {"citizenship", "liked_hotel", "avoid_hotel", "avoid_airline"}
            slot = each.subject, each.key, str(each.value) if listed else ""
            if not (each.value == "none" and slot in found):  # "Vegetarian, not vegan"
                found[slot] = each
    return list(found.values())


def is_question(sentence: str) -> bool:
    return sentence.rstrip(")! ").endswith("?") or has("asks", sentence)


def _clauses(sentence: str) -> Iterator[Clause]:
    parts = clauses(after_command(sentence) if has("remember", sentence) else "") or clauses(
        sentence
    )
    about_trip = (
        has("this_offer", sentence)
        or has("search", sentence)
        or any(
            places.mentions(part) and not has("home", part) and not has("past", part)
            for part in parts
        )
    )
    subject: str | None = subjects.SELF
    personal = habitual = needs = refuses = False
    for index, text in enumerate(parts):
        first_person = bool(subjects.FIRST_PERSON.search(text))
        if named := subjects.spoken_of(text):
            subject = named
        elif has("stranger", text):
            subject = None
        elif first_person:
            subject = subjects.SELF
        elif has("someone", text) and subject == subjects.SELF:
            subject = None
        personal = personal or first_person or bool(named)
        has_verb = (
            has("habit", text) or has("need", text) or has("dislike", text) or has("want", text)
        )
        if not has_verb and index + 1 < len(parts) and has("emphasis", parts[index + 1]):
            habitual = len(parts[index + 1].split()) <= 2  # "The window seat, always."
        if has_verb:
            habitual, needs = has("habit", text) or has("dislike", text), has("need", text)
            refuses = has("dislike", text) or has("not", text)

        asks = is_question(text) or (
            is_question(sentence) and (index == len(parts) - 1 or not personal)
        )
        if asks and not has("remember", sentence):
            continue
        if not is_one_off([text], sentence) and not has("undecided", text):
            standing = habitual or has("remember", sentence) or (needs and not about_trip)
            previous = parts[index - 1] if index else ""
            yield Clause(
                text,
                subject,
                personal,
                habitual,
                standing,
                refuses and not has_verb,
                previous,
                " ".join(parts[index + 1 : index + 2]),
            )


def _in_clause(clause: Clause, sentence: str) -> Iterator[Statement]:
    if clause.subject is None:
        return
    people = [clause.subject]
    if has("we", clause.text) or len(clause.previous.split()) <= 2:  # "My wife and I are vegan."
        joint = (
            f"{clause.previous} {clause.text}"
            if subjects.spoken_of(clause.previous)
            else clause.text
        )
        people += [name for name, words in subjects.RELATIONS.items() if words.search(joint)]
    for person in dict.fromkeys(people):
        quote = clause.text if person == clause.subject else sentence
        for key, value in [
            *_diet(clause),
            *_flying(clause),
            *_staying(clause),
            *_passports(clause),
        ]:
            yield Statement(key, value, quote, person)
    if clause.subject == subjects.SELF:
        yield from _home(clause)
        yield from _budget(clause, sentence)
        yield from (Statement(key, value, clause.text) for key, value in _manners(clause))


def _diet(clause: Clause) -> Found:
    text = clause.text
    diets = which("diet", text)
    if has("eats_anything", text) and not has("not", text):
        yield "diet", "none"
    elif not diets and has("no_meat", text):
        yield "diet", "vegetarian"
    for diet in diets:
        is_about_food = has("venue", text) and not clause.habitual
        is_own = has("is", text) or clause.standing or (clause.personal and len(text.split()) <= 4)
        if has("no_longer", text):
            yield "diet", "none"
        elif is_about_food or has("past", text) or not (is_own or len(text.split()) == 1):
            continue
        elif not negated(f"diet.{diet}", text) or diet.endswith("_free"):
            yield "diet", diet
        elif has("is_not", text):
            yield "diet", "none"


def _flying(clause: Clause) -> Found:
    text = re.split(r"(?i)\b(?:over|rather than|instead of|than|чем|вместо)\b", clause.text)[0]
    if has("avoids", clause.following) and not names.airlines(clause.following):
        yield from (("avoid_airline", airline) for airline in names.airlines(text))
    if has("past", text) and not clause.habitual:
        return
    refused = clause.refuses or has("dislike", text)
    for key in ("seat", "cabin"):
        named = [value for value in which(key, text) if not negated(f"{key}.{value}", text)]
        about_room = key == "seat" and has("room", text)
        if named and not refused and not about_room and (clause.standing or has("flies", text)):
            yield key, named[0]
    if has("avoids", text) or (has("not", text) and has("flies", text)) or has("dislike", text):
        yield from (("avoid_airline", airline) for airline in names.airlines(text))


def _staying(clause: Clause) -> Found:
    text = clause.text
    if has("light_sleeper", text) and not has("not", text):
        yield "quiet", True
    elif has("noise", text) or has("quiet", text):
        if has("indifferent", text):
            yield "quiet", False
        elif has("noise", text) and (
            has("dislike", text) or clause.refuses or has("disturbs", text)
        ):
            yield "quiet", True
        elif has("quiet", text) and clause.standing and not has("past", text):
            yield "quiet", not negated("quiet", text)
    if has("breakfast", text) and not has("past", text):
        never_without = has("without_breakfast", text) and has(
            "not", re.sub(r"(?i)without|без", "", text)
        )
        if never_without or has("indispensable", text):
            yield "breakfast", True
        elif has("indifferent", text) or has("skips", text):
            yield "breakfast", False
        elif clause.standing:
            yield "breakfast", not (negated("breakfast", text) or clause.refuses)


def _passports(clause: Clause) -> Found:
    text, named = clause.text, countries.mentions(clause.text)
    if has("not", text) or has("past", text) or has("someday", text) or has("visa", text):
        return
    rest = text[: named[0].start] + text[named[-1].end :] if named else ""
    alone = len(rest.split()) <= 1 and has("passport", clause.previous)
    alone = alone or (has("both", rest) and has("passport", clause.following))
    is_national = (
        named
        and named[0].demonym
        and named[-1].end == len(text)
        and has("is", rest)
        and len(rest.split()) <= 4
    )
    if has("passport", text) or alone or is_national:
        heading = re.compile(r"(?i)\b(?:to|for|в|во|для)\s+(?:the\s+)?$")
        yield from (
            ("citizenship", m.country) for m in named if not heading.search(text[: m.start])
        )


def _home(clause: Clause) -> Iterator[Statement]:
    text = clause.text
    if not has("home", text) or has("someday", text) or has("lived", text):
        return
    cities = [
        mention.place.label(language_of(text))
        for mention in places.mentions(text)
        if not (has("moved", text) and re.search(r"(?i)\b(?:from|из)\s+$", text[: mention.start]))
    ]
    if not cities and (town := names.town(text)) and not countries.find(town):
        cities = [lemma(town.lower()).title()]
    if cities and (has("no_longer", text) or not has("not", text)):
        yield Statement("home_city", cities[0], text, retracts=has("no_longer", text))


def _budget(clause: Clause, sentence: str) -> Iterator[Statement]:
    joined = re.search(r"(?i)\b(?:between|между)\b", clause.previous)
    text = sentence if joined else clause.text
    spends = has("budget", text) or has("spends", text)
    if not spends or has("past", text) or not (value := amounts.budget(text)):
        return
    firm = has("habit", text) or has("my_budget", text) or has("remember", sentence)
    planning = any(
        places.mentions(part) and not has("home", part) and not has("past", part)
        for part in clauses(sentence)
    )
    if firm or not planning:
        yield Statement("budget", value, text, firm=firm)


def _manners(clause: Clause) -> Found:
    text = clause.text
    if name := names.person(text):
        yield "name", name
    if has("not", text):
        return
    if has("contact", text) and len(channels := which("channel", text)) == 1:
        yield "contact_channel", channels[0]
    if has("speak", text) and len(languages := which("language", text)) == 1:
        yield "language", languages[0]
    if has("loyalty", text) and clause.personal and (programme := names.programme(text)):
        yield "loyalty", programme
    if has("travels_with", text) and any(each.search(text) for each in subjects.RELATIONS.values()):
        yield "companion", text


def _experience(sentence: str, text: str) -> Iterator[Statement]:
    """What the client made of a stay. The hotel may have been named a sentence earlier."""
    parts = [part for part in clauses(sentence) if not is_question(part)]
    happened = any(has("past", part) for part in parts)
    bad = [part for part in parts if has("trouble", part) and not negated("trouble", part)]
    noisy = [part for part in parts if has("noise", part) and not negated("noise", part)]
    noisy = [
        part for part in noisy if not has("indifferent", sentence) and not has("dislike", part)
    ]
    hotels = names.hotels(sentence)
    if not hotels and happened and len(earlier := names.hotels(text[: text.find(sentence)])) == 1:
        hotels = earlier

    for hotel in hotels:
        own = [part for part in parts if hotel.casefold() in part.casefold()]
        about = " ".join(own if len(hotels) > 1 else parts)
        told = [part for part in parts if part in own or (part in bad + noisy and part in about)]
        quote = _span(sentence, told or parts)
        complains = any(part in about for part in bad + noisy)
        verdicts = {not negated("praise", p) for p in parts if p in about and has("praise", p)}
        if complains or has("avoids", about) or False in verdicts:
            yield Statement("avoid_hotel", hotel, quote)
        elif verdicts and not has("need", about):
            yield Statement("liked_hotel", hotel, quote)

    stayed = hotels or has("room", sentence) or has("hotel", sentence) or has("sleep", sentence)
    stayed = stayed or has("last_time", sentence)
    if noisy and (hotels or (happened and stayed)):
        yield Statement("quiet", True, noisy[-1])
    if (bad or noisy) and happened and (stayed or has("journey", sentence)):
        own = [part for part in parts if part in bad + noisy or names.hotels(part)]
        complaint = _span(sentence, own)[:500]
        yield Statement("last_problem", complaint, complaint)


def _span(sentence: str, parts: list[str]) -> str:
    """From the first of these clauses to the last, as written."""
    return sentence[sentence.find(parts[0]) : sentence.rfind(parts[-1]) + len(parts[-1])]

"""Picks up plainly stated facts, each with its quote. What is unclear is left alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from memory.language import language_of, lemma, roots, subjects
from memory.privacy import health
from travel.agent.basic import amounts, dates, intents, names, preferences
from travel.agent.basic.clauses import Clause, asserted, names_a_trip, pieces, sentences
from travel.agent.basic.words import has, negated, says
from travel.reference import countries, places

LISTS = {"citizenship", "liked_hotel", "avoid_hotel", "avoid_airline", "health", "needs", "avoids"}
QUESTIONS = {"question", "baggage_rules", "refund_rules", "payment", "ask_offer"}
LONGEST_SENTENCE, MOST_SENTENCES = 1000, 400  # No fact is read beyond these.


@dataclass(frozen=True)
class Statement:
    key: str
    value: Any
    quote: str
    subject: str = subjects.SELF
    retracts: bool = False
    firm: bool = True  # False for a bare budget, which may be meant for one trip.


def read(text: str, *, planning: bool = False, hotel: str = "") -> list[Statement]:
    """While `planning`, a need is for that trip. `hotel` is the one that we have asked about."""
    found: dict[tuple[str, str, str], Statement] = {}
    said = [each for each in sentences(text) if len(each) <= LONGEST_SENTENCE][:MOST_SENTENCES]
    planning = planning or any(dates.without(each) != each and names_a_trip(each) for each in said)
    earlier: set[str] = set()
    has_stranger = has("stranger", text)
    for sentence in said:
        about = min(earlier) if len(earlier) == 1 and not has_stranger else None
        earlier.update(subjects.named_in(sentence))
        clauses = list(asserted(sentence, planning=planning, about=about))
        stated = [each for clause in clauses for each in _in_clause(clause, sentence)]
        if any(clause.subject == subjects.SELF for clause in clauses):
            stated += _experience([clause.text for clause in clauses], sentence, text, hotel)
        for each in stated:
            slot = each.subject, each.key, str(each.value) if each.key in LISTS else ""
            if not (each.value == "none" and slot in found):  # "Vegetarian, not vegan"
                found[slot] = each
    return list(found.values())


def is_plain(stated: Statement, text: str) -> bool:
    """The classifier must agree that the words, or the whole message, may be telling us a fact."""
    if stated.key == "health":
        return any(map(health.mentioned, [stated.quote, *pieces(stated.quote)]))
    needs_no_classifier = (
        stated.key == "noisy_hotel"
        or has("remember|for_future", text)
        or (stated.key == "budget" and stated.firm)
        or (stated.key in LISTS and has("lasting", stated.quote))
        or (stated.key == "contact_channel" and has("only", stated.quote))
    )
    if needs_no_classifier or any(each.key == "last_problem" for each in read(text)):
        return True
    of_quote, of_text = ([name for name, _ in intents.rank(t)[:2]] for t in (stated.quote, text))
    if of_quote[0] in QUESTIONS and stated.quote == text.strip(" ?"):
        return False
    is_a_search = names_a_trip(text) or has("hotel|flight", text)
    return "tell" in of_quote + of_text or (of_text[0] == "plan" and not is_a_search)


def _in_clause(clause: Clause, sentence: str) -> Iterator[Statement]:
    if clause.subject is None:
        return
    people = {clause.subject: clause.text}
    if has("we", clause.text):  # «Мы с женой веганы»
        people = dict.fromkeys(subjects.named_in(clause.text), sentence) | people
    if len(roots(clause.previous)) == 1:  # "My wife and I are vegan"
        people = dict.fromkeys(subjects.named_in(clause.previous), sentence) | people
    for person, quote in people.items():
        yield from (Statement(*found, quote, person) for found in preferences.of_anyone(clause))
    if clause.personal and health.passages(clause.text):
        whole = _with_fragments(clause, sentence)
        yield Statement("health", whole, whole, clause.subject)
    if clause.subject == subjects.SELF:
        yield from _home(clause.text)
        yield from _budget(clause, sentence)
        yield from (Statement(*found, clause.text) for found in preferences.of_the_client(clause))


def _with_fragments(clause: Clause, sentence: str) -> str:
    """The "and" in "has a nut and egg allergy" parts two clauses, but only one thing is said."""

    def is_fragment(text: str) -> bool:
        names_someone = subjects.FIRST_PERSON.search(text) or subjects.named_in(text)
        return 0 < len(text.split()) <= 3 and not (names_someone or has("is|need|want", text))

    before = [clause.previous] if clause.previous and is_fragment(clause.text) else []
    after = [clause.following] if is_fragment(clause.following) else []
    return _span(sentence, [*before, clause.text, *after])


def _home(text: str) -> Iterator[Statement]:
    if not has("home", text) or has("someday|lived", text) or dates.without(text) != text:
        return
    if says(r"\b(?:we|i)(?:'?d|'ll| would| will)\s+(?:be\s+)?fly", text):  # This once.
        return
    cities = [
        mention.place.label(language_of(text))
        for mention in places.mentions(text)
        if not (has("moved", text) and re.search(r"(?i)\b(?:from|из)\s+$", text[: mention.start]))
    ]
    if (
        not cities
        and (town := names.town(text) or names.small_town(text))
        and not countries.find(town)
    ):
        cities = [lemma(town.lower()).title()]
    if cities[1:] and not has("moved|not", text):  # «Мы из Москвы в Сочи» is a route.
        return
    if cities and (has("no_longer", text) or not has("not", text)):
        yield Statement("home_city", cities[0], text, retracts=has("no_longer", text))


def _budget(clause: Clause, sentence: str) -> Iterator[Statement]:
    text = clause.text
    if re.search(r"(?i)\b(?:between|между)\b", clause.previous):  # Its "and" split the range.
        text = _span(sentence, [clause.previous, text])
    if has("budget|spends", text) and not has("past", text) and (value := amounts.budget(text)):
        habit = has("habit", text) or (clause.habitual and not clause.about_trip)
        firm = (
            habit or has("remember", sentence) or (has("my_budget", text) and not clause.about_trip)
        )
        if firm or not clause.about_trip:
            yield Statement("budget", value, text, firm=firm)


def _experience(parts: list[str], sentence: str, text: str, asked: str) -> Iterator[Statement]:
    """What the client made of a stay. The hotel may have been named a sentence earlier."""
    happened, shrugs = any(has("past", part) for part in parts), has("indifferent", sentence)
    noisy = [p for p in parts if _says("noise", p) and not (shrugs or has("dislike", p))]
    complaints = [part for part in parts if part in noisy or _says("trouble", part)]
    hotels = names.hotels(_span(sentence, parts))
    if not hotels and happened and len(earlier := names.hotels(text.partition(sentence)[0])) == 1:
        hotels = earlier
    hotels = hotels or [asked] * bool(asked)

    for hotel in hotels:
        naming = [part for part in parts if hotel.casefold() in part.casefold()]
        about = naming if len(hotels) > 1 else parts
        quote = _span(sentence, [p for p in about if p in naming + complaints] or parts)
        verdicts = {_says("praise", part) for part in about if has("praise", part)}
        if True in verdicts and noisy and complaints == noisy and not has("avoids", sentence):
            yield from (Statement(key, hotel, sentence) for key in ("liked_hotel", "noisy_hotel"))
        elif False in verdicts or any(part in complaints or has("avoids", part) for part in about):
            yield Statement("avoid_hotel", hotel, quote)
        elif verdicts and not any(has("need", part) for part in about):
            yield Statement("liked_hotel", hotel, quote)

    stayed = hotels or has("room|hotel|sleep|last_time", sentence)
    if noisy and (hotels or (happened and stayed)):
        yield Statement("quiet", True, noisy[-1])
    if complaints and happened and (stayed or has("journey", sentence)):
        problem = _span(sentence, [p for p in parts if p in complaints or names.hotels(p)])[:500]
        yield Statement("last_problem", problem, problem)


def _says(name: str, text: str) -> bool:
    return has(name, text) and not negated(name, text)


def _span(sentence: str, parts: list[str]) -> str:
    """From the first of these clauses to the last, as written."""
    return sentence[sentence.find(parts[0]) : sentence.rfind(parts[-1]) + len(parts[-1])]

"""The keys and values that one clause states."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from memory.language import morphology, roots, subjects, words
from travel.agent.basic import names, wishing
from travel.agent.basic.clauses import Clause
from travel.agent.basic.words import has, negated, wanted, which
from travel.notices import channels
from travel.reference import countries
from travel.suppliers.features import FEATURES

Found = Iterator[tuple[str, Any]]


def of_anyone(clause: Clause) -> Found:
    for read in (_diet, _seat_and_cabin, _airlines, _quiet, _breakfast, _passports, _features):
        yield from read(clause)


def of_the_client(clause: Clause) -> Found:
    text = clause.text
    name = names.person(text)
    # «Меня зовут отдыхать» and «меня зовут в гости» are invitations.
    if name and morphology().parse(name.split()[0])[0].tag.POS not in {"INFN", "PREP"}:
        yield "name", name
    if has("not", text):
        return
    ways = channels.ways_in(re.sub(r"(?i)\bcall me\b", "", text))  # "Call me Anna."
    is_terse = has("only", text) and len(text.split()) <= 4  # "Email only, please."
    if (is_terse or has("contact", text)) and len(ways) == 1:
        yield "contact_channel", ways[0]
    if has("speak", text) and len(languages := which("language", text)) == 1:
        yield "language", languages[0]
    if has("loyalty", text) and clause.personal and (programme := names.programme(text)):
        yield "loyalty", programme
    if has("travels_with", text) and subjects.named_in(text):
        yield "companion", text


def _diet(clause: Clause) -> Found:
    text = clause.text
    diets = which("diet", text)
    with_next = f"{text} {clause.following}"
    is_of_meat = has("eats", text) and has("meat", text) and not has("past|someday", text)
    eats_anything = has("eats_anything", text) or (is_of_meat and has("resumes", text))
    if eats_anything and not has("not|no_longer", text):
        yield "diet", "none"
    elif not diets and is_of_meat and _refuses_meat(clause):
        eats_fish = has("fish", with_next) and not has("no_fish", with_next)
        yield "diet", "pescatarian" if eats_fish else "vegetarian"
    is_taste = has("cuisine", text) and not has("only_eats|need", text)
    is_about_food = (has("venue", text) and not clause.habitual) or is_taste or has("dislike", text)
    is_own = (
        has("is|intolerant", text)
        or clause.standing
        or (clause.personal and len(text.split()) <= 4)
    )
    for diet in diets:
        if has("no_longer", text):  # With "I eat fish now", there may still be a diet.
            yield from [] if has("fish", with_next) else [("diet", "none")]
        elif is_about_food or has("past|someday", text) or not is_own:
            continue
        elif not negated(f"diet.{diet}", text) or diet.endswith("_free"):
            yield "diet", diet
        elif has("is_not", text):
            yield "diet", "none"


def _refuses_meat(clause: Clause) -> bool:
    """In any order of words. Any other word may qualify it: "red meat", «мясо с кровью»."""
    rest = [word for word in words(clause.text) if roots(word) and not subjects.named_in(word)]
    is_whole = all(has("eats|meat|plainly", word) or word in {"don", "doesn"} for word in rest)
    return negated("eats", clause.text) and is_whole and not has("except", clause.following)


def _seat_and_cabin(clause: Clause) -> Found:
    text = re.split(r"(?i)\b(?:over|rather than|instead of|than|чем|вместо)\b", clause.text)[0]
    is_wish = clause.habitual or (not has("past", text) and (clause.standing or has("flies", text)))
    if not is_wish or clause.refuses or has("dislike|room|no_seat", text):
        return
    for key in ("seat", "cabin"):
        if named := wanted(key, text):
            yield key, named[0]


def _airlines(clause: Clause) -> Found:
    text = clause.text
    shuns = has("avoids|dislike", text) or (has("not", text) and has("flies", text))
    never_again = has("avoids", clause.following) and not names.airlines(clause.following)
    if never_again or (shuns and (clause.habitual or not has("past", text))):
        yield from (("avoid_airline", airline) for airline in names.airlines(text))


def _quiet(clause: Clause) -> Found:
    text = clause.text
    if has("light_sleeper", text) and not has("not", text):
        yield "quiet", True
    elif has("noise|quiet", text) and has("indifferent", text):
        yield "quiet", False
    elif has("noise", text) and (clause.refuses or has("dislike|disturbs", text)):
        yield "quiet", True
    elif has("quiet", text) and clause.standing and not has("past", text):
        yield "quiet", not negated("quiet", text)


def _breakfast(clause: Clause) -> Found:
    text = clause.text
    is_of_a_dish = has("meal_of", text) and has("eats|meat|fish|cuisine", text)
    if not has("breakfast", text) or has("past", text) or is_of_a_dish:
        return
    also_negated = has("not", re.sub(r"(?i)without|без", "", text))
    if has("indispensable", text) or (has("without_breakfast", text) and also_negated):
        yield "breakfast", True
    elif has("indifferent|skips", text):
        yield "breakfast", False
    elif clause.standing:
        yield "breakfast", not (negated("breakfast", text) or clause.refuses)


def _features(clause: Clause) -> Found:
    if not (
        clause.habitual or (clause.standing and clause.subject != subjects.SELF) or clause.told
    ) or has("past", clause.text):
        return
    if clause.about_trip and not (
        clause.told
        or has("lasting|for_future", f"{clause.previous} {clause.text} {clause.following}")
    ):
        return
    for name, wish in wishing.features(clause.text).items():
        shuns = wish is False or clause.refuses
        if (
            name in FEATURES
            and wish is not None
            and not (name in wishing.UNWANTED - {"chain"} and not shuns)
        ):
            insists = shuns and has("without", clause.text) and has("never", clause.text)
            yield "avoids" if shuns and not insists else "needs", name
    if (stars := wishing.counted("stars", clause.text)) and not has("dislike", clause.text):
        yield "stars", stars


def _passports(clause: Clause) -> Found:
    text, named = clause.text, countries.mentions(clause.text)
    if not named or has("not|past|someday|visa", text):
        return
    rest = text[: named[0].start] + text[named[-1].end :]
    continues = (len(rest.split()) <= 1 or text.endswith(" one")) and has(
        "passport", clause.previous
    )
    leads_up = has("both", rest) and has("passport", clause.following)
    ends_in_demonym = named[0].demonym and named[-1].end == len(text)  # "I'm Canadian"
    is_national = ends_in_demonym and has("is", rest) and len(rest.split()) <= 4
    if has("passport", text) or continues or leads_up or is_national:
        heading = re.compile(r"(?i)\b(?:to|for|в|во|для)\s+(?:the\s+)?$")
        held = takewhile(lambda mention: not heading.search(text[: mention.start]), named)
        yield from (("citizenship", mention.country) for mention in held)

"""Proper names in a message: people, hotels and airlines."""

import re

from memory.language import alternatives, is_given_name, morphology, name_key
from travel.agent.basic import spelling, words
from travel.reference import countries, places
from travel.reference.airlines import airline_names
from travel.suppliers.registry import supplier_for

_CAPITALISED = r"[A-ZА-ЯЁ][\w'’&-]*"
_PROPER = rf"{_CAPITALISED}(?:\s+(?:(?:de|del|la|le|by|&)\s+)?{_CAPITALISED})*"
_INTRODUCTIONS = {name: alternatives(each) for name, each in words.table("introductions").items()}


def person(clause: str) -> str | None:
    clause = re.sub(r"(?i:(меня)) (\w+) (зовут)", r"\1 \3 \2", clause)
    last_word = r"\w+(?=$|\s+(?:btw|by the way|кстати))"
    if match := re.search(
        rf"(?i:{_INTRODUCTIONS['plain']})[\s:—–-]+({_PROPER}|{last_word})", clause
    ):
        name = match[1].title() if match[1].islower() else match[1]
        return name if name[0].isalpha() and _is_name(name) else None
    match = re.fullmatch(
        rf"(?i:(?:(?:hi|hey|hello|привет|здравствуйте)\s+)?{_INTRODUCTIONS['bare']})[\s—–-]+({_PROPER}|[а-яё]+)",
        clause,
    )
    if match and _is_name(match[1]) and (match[1].isascii() or is_given_name(match[1].split()[0])):
        return match[1].title() if match[1].islower() else match[1]
    return None


def _is_name(name: str) -> bool:
    other = words.has("not_a_name", name) or words.which("diet", name) or countries.mentions(name)
    return not other and not name.isupper()


def hotels(text: str) -> list[str]:
    """Hotels that we sell, then any proper name that the words around it mark as a hotel."""
    supplier = supplier_for("hotel")
    sold = supplier.catalogue() if supplier else []
    found = [name for name in sold if name.casefold() in text.casefold()]
    brands = [
        word.title()
        for word in re.findall(r"\w+", text)
        if word.islower() and words.has("hotel_brand", word)
    ]
    found += [
        name for name in brands if not any(name.casefold() in each.casefold() for each in found)
    ]
    for match in re.finditer(rf"[«\"“]([^»\"”]{{3,60}})[»\"”]|{_PROPER}", text):
        parts, before = (match[1] or match[0]).split(), text[: match.start()].split()
        while parts and words.has("not_a_name", parts[0]):
            before.append(parts.pop(0))
        name = " ".join(parts)
        is_new = name and not any(
            each.casefold() in name.casefold() or name in each for each in found
        )
        if is_new and _is_hotel(name, before, text[match.end() :].split()[:1]):
            found.append(re.sub(r"(?i)^(?:отел|гостиниц)\w+\s+", "", name))
    return found


def _is_hotel(name: str, before: list[str], after: list[str]) -> bool:
    if words.has("hotel", name) or words.has("hotel_brand", name):
        return " " in name or words.has("hotel_brand", name)
    if places.mentions(name) or countries.find(name) or words.has("calendar", name) or not before:
        return False
    # «В Casa Marina» and "at Casa Marina" name a building; "in Casa Marina" may be a village.
    inside = before[-1].lower() == "at" or (before[-1].lower() == "в" and name.isascii())
    inside = inside and " " in name  # «В Telegram» and "at Google" are no buildings.
    beside = " ".join([before[-1], *after])
    return inside or words.has("hotel", beside) or words.has("stayed", " ".join(before[-3:]))


def airlines(text: str) -> list[str]:
    key = f" {name_key(text)} "
    known = {name for each, name in airline_names().items() if f" {name_key(each)} " in key}
    proper = [name for name in re.findall(_PROPER, text) if " " in name and _is_name(name)]
    return sorted(known) or [name for name in proper if words.has("airline", name)]


def town(clause: str) -> str | None:
    """The proper name that follows "to" or "in", for a town that is not among the listed places."""
    match = re.search(rf"\b(?:to|in|в|во|на)\s+({_PROPER})", clause)
    return match[1] if match and not words.has("calendar", match[1]) else None


def small_town(clause: str) -> str | None:
    """The same with no capital: a word that is not an ordinary one, or that names a place."""
    match = re.search(
        r"\b(?:to|in|from|в|во|из)\s+([^\W\d]{4,})(?:\s+(?:now|теперь|btw))?$", clause
    )
    if not match:
        return None
    is_place = (
        not spelling.is_ordinary(match[1])
        if match[1].isascii()
        else "Geox" in morphology().parse(match[1])[0].tag
    )
    return match[1] if is_place else None


def programme(clause: str) -> str | None:
    proper = [m[0] for m in re.finditer(_PROPER, clause) if m.start() and len(m[0]) > 2]
    return max(proper, key=len, default=None)

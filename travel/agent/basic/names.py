"""Proper names in a message: people, hotels and airlines."""

import re

from memory.lexemes import is_given_name, name_key
from memory.lexicon import alternatives
from travel.agent.basic import words
from travel.reference import countries, places
from travel.suppliers.demo import airline_names, hotel_names

_CAPITALISED = r"[A-ZА-ЯЁ][\w'’&-]*"
_PROPER = rf"{_CAPITALISED}(?:\s+(?:(?:de|del|la|le|by|&)\s+)?{_CAPITALISED})*"
_INTRODUCTIONS = {name: alternatives(each) for name, each in words.table("introductions").items()}


def person(clause: str) -> str | None:
    clause = re.sub(r"(?i:(меня)) (\w+) (зовут)", r"\1 \3 \2", clause)
    if match := re.search(rf"(?i:{_INTRODUCTIONS['plain']})[\s:—–-]+({_PROPER}|\w+$)", clause):
        name = match[1]
        return (
            name.title()
            if name.islower() and _is_name(name)
            else name
            if name[0].isupper() and _is_name(name)
            else None
        )
    match = re.fullmatch(rf"(?i:{_INTRODUCTIONS['bare']})[\s—–-]+({_PROPER})", clause)
    if match and _is_name(match[1]) and (match[1].isascii() or is_given_name(match[1].split()[0])):
        return match[1]
    return None


def _is_name(name: str) -> bool:
    other = words.has("not_a_name", name) or words.which("diet", name) or countries.mentions(name)
    return not other and not name.isupper()


def hotels(text: str) -> list[str]:
    """Hotels that we sell, then any proper name that has a word for a hotel in or before it."""
    found = [name for name in hotel_names() if name.casefold() in text.casefold()]
    for match in re.finditer(rf"[«\"“]([^»\"”]{{3,60}})[»\"”]|{_PROPER}", text):
        parts = (match[1] or match[0]).split()
        before = text[: match.start()].split()[-1:]
        while parts and words.has("not_a_name", parts[0]):
            before = [parts.pop(0)]
        name = " ".join(parts)
        if not name or any(each.casefold() in name.casefold() or name in each for each in found):
            continue
        after = text[match.end() :].split()[:1]
        is_place = any(m.end - m.start == len(name) for m in places.mentions(name))
        labelled = words.has("hotel", " ".join(before + after)) or words.has(
            "stayed", text[: match.start()][-14:]
        )
        branded = words.has("hotel_brand", name) or (len(parts) > 1 and words.has("hotel", name))
        if branded or (
            labelled and not is_place and not words.has("hotel", name) and match.start()
        ):
            found.append(re.sub(r"(?i)^(?:отел|гостиниц)\w+\s+", "", name))
    return found


def airlines(text: str) -> list[str]:
    key = f" {name_key(text)} "
    known = {name for each, name in airline_names().items() if f" {name_key(each)} " in key}
    others = (
        m[0] for m in re.finditer(_PROPER, text) if words.has("airline", m[0]) and " " in m[0]
    )
    return sorted(known) or [
        name for name in others if not words.has("not_a_name", name.split()[0])
    ]


def programme(clause: str) -> str | None:
    proper = [m[0] for m in re.finditer(_PROPER, clause) if m.start() and len(m[0]) > 2]
    return max(proper, key=len, default=None)

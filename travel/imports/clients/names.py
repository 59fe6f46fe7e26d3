"""A person's name, as a list in English or Russian writes it."""

import re

from memory.language import morphology

_INITIALS = re.compile(r"(?:\w\.\s*){1,2}|\w")
_TITLE = re.compile(r"(?i)^(?:mrs?|ms|miss|dr|г-н|г-жа)\.?\s+")
_COMPANY = re.compile(r"(?i)\b(?:ооо|оао|зао|пао|ип|ltd|llc|inc|gmbh|plc)\b")


def split(full: str) -> tuple[str, str]:
    """The given names and the surname, which a Russian list usually puts first."""
    full = _TITLE.sub("", full)
    if full.count(",") == 1:
        last, first = full.split(",")
        return first, last
    parts = full.split()
    if len(parts) < 2:
        return full, ""
    one, two = (_is_given(part.lower()) for part in parts[:2])
    has_patronymic_last = len(parts) == 3 and re.search(r"(?i)(?:вич|вна|ична|ьич)$", parts[2])
    has_initials_last = not full.isascii() and _INITIALS.fullmatch(parts[1]) and len(parts[0]) > 2
    if (two and not one) or has_patronymic_last or has_initials_last:
        return " ".join(parts[1:]), parts[0]
    if re.search(r"(?i)(?:вна|ична)$", parts[-1]):
        return full, ""
    return " ".join(parts[:-1]), parts[-1]


def to_call_by(first_name: str, full: str) -> str:
    """The first of the given names. An initial or a company has none."""
    given = first_name.partition(" ")[0]
    return "" if _INITIALS.fullmatch(given) or _COMPANY.search(full) else given


def _is_given(word: str) -> bool:
    """«Сидоров» is a form of a given name too, but not one that anyone is called by."""
    return any({"Name", "nomn", "sing"} in each.tag for each in morphology().parse(word))

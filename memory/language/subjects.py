"""Whom a fact is about: the client, or anyone they name. Kin have one name in any language."""

import re

from django.utils.translation import gettext_lazy as _

from memory.language.lexemes import capitalised, is_given_name
from memory.language.lexicon import LISTS, alternatives

SELF = "self"
LABELS = {
    "wife": _("wife"),
    "husband": _("husband"),
    "son": _("son"),
    "daughter": _("daughter"),
    "child": _("child"),
    "mother": _("mother"),
    "father": _("father"),
    "parents": _("parents"),
    "partner": _("partner"),
    "sister": _("sister"),
    "brother": _("brother"),
    "friend": _("friend"),
    "mother-in-law": _("mother-in-law"),
    "father-in-law": _("father-in-law"),
    "grandmother": _("grandmother"),
    "grandfather": _("grandfather"),
    "grandson": _("grandson"),
    "granddaughter": _("granddaughter"),
    "aunt": _("aunt"),
    "uncle": _("uncle"),
    "niece": _("niece"),
    "nephew": _("nephew"),
    "cousin": _("cousin"),
}

_RELATIONS = {
    name: re.compile(alternatives(listing), re.IGNORECASE)
    for name, listing in LISTS["relations"].items()
}
# Any word for one of these is one subject. Anyone else is kept under the word that was given.
_CLOSE = list(LABELS)[: list(LABELS).index("friend") + 1]
FIRST_PERSON = re.compile(alternatives(LISTS["first_person"]), re.IGNORECASE)
_NAME = re.compile(r"(?:\s+(?:is|called|named|зовут))*[\s(—–-]+([A-ZА-ЯЁ][^\W\d_]+)")
_POSSESSIVE = re.compile(r"^(?:my|our|мо[йяи]|моей|моего|наша?)\s+")
_OWNING = re.compile(r"\bу (?:меня|нас)\b|\bI have\b|\bI've got\b", re.IGNORECASE)
_ALONGSIDE = re.compile(r"\b(?:with|unlike|с|со|в отличие от)\s+(?:\w+\s+)?$", re.IGNORECASE)


def canonical(subject: str) -> str:
    name = _POSSESSIVE.sub("", " ".join(subject.casefold().split()))
    if name in {"", SELF, "me", "i", "client", "user", "я", "клиент"}:
        return SELF
    return next((key for key in _CLOSE if _RELATIONS[key].fullmatch(name)), name)


def named_in(text: str) -> list[str]:
    return list(dict.fromkeys(name for name, _match in mentions(text)))


def mentions(text: str) -> list[tuple[str, re.Match[str]]]:
    """Each relation with where it is named. A mother-in-law is not also a mother."""
    found = []
    for name, words in _RELATIONS.items():
        found += [(name, match) for match in words.finditer(text)]
        text = words.sub(lambda match: "_" * len(match[0]), text)
    return found


def unowned(clause: str) -> str:
    """Without the "I have" of "I have a son who…", which does not make the speaker its subject."""
    return _OWNING.sub("", clause)


def spoken_of(clause: str) -> str | None:
    """The companion that a clause is about, unless the speaker counts themselves in."""
    for name, words in _RELATIONS.items():
        if match := words.search(clause):
            before = unowned(clause[: match.start()])
            if not _ALONGSIDE.search(before) and not FIRST_PERSON.search(before):
                joined = re.match(r"\s+(?:and I|и я)\b", clause[match.end() :], re.IGNORECASE)
                return None if joined else name
    return None


def given_names(text: str) -> list[str]:
    """People's own names in a text: "my boyfriend Mark", «ездили с Артёмом»."""
    after_relation = (
        name[1]
        for words in _RELATIONS.values()
        for relation in words.finditer(text)
        if (name := _NAME.match(text, relation.end()))
    )
    russian = (word for word in capitalised(text) if not word.isascii() and is_given_name(word))
    return list(dict.fromkeys([*after_relation, *russian]))

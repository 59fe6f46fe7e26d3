"""Whether a hotel or an airline is the one that a client named, in their own spelling."""

from difflib import SequenceMatcher
from functools import cache

from memory.text import words
from travel.reference.names import Names, fold
from travel.reference.places import Place
from travel.suppliers.demo import airline_names

GENERIC = {"air", "airline", "airlines", "airways", "hotel", "hotels", "in", "the"}
GENERIC |= {"авиакомпания", "авиалинии", "в", "гостиница", "отеле", "отель", "эйр"}
_SOUNDS = "a b v g d e zh z i y k l m n o p r s t u f h ts ch sh sch - y - e yu ya"
_LATIN = str.maketrans(
    {chr(ord("а") + index): sound.strip("-") for index, sound in enumerate(_SOUNDS.split())}
)


def same_hotel(said: str, name: str, city: Place) -> bool:
    """A chain's name covers all its hotels, and the city's name is beside the point."""
    return _same(said, name, ignoring={*_words(city.name), *_words(city.russian)})


def same_airline(said: str, name: str) -> bool:
    return _same(_airlines().get(said) or said, name, ignoring=set())


def _same(said: str, name: str, ignoring: set[str]) -> bool:
    if "".join(_words(said)) == "".join(_words(name)):
        return True
    ours, theirs = (
        [word for word in _words(text) if word not in GENERIC | ignoring] for text in (said, name)
    )
    if not (ours and theirs):
        return False
    said_in_name = all(any(_sounds_like(a, b) for b in theirs) for a in ours)
    name_in_said = all(any(_sounds_like(a, b) for a in ours) for b in theirs)
    return said_in_name or name_in_said


def _sounds_like(one: str, other: str) -> bool:
    """Only a word written in the other alphabet is allowed to be near."""
    if one.isascii() == other.isascii():
        return one == other
    return SequenceMatcher(None, _skeleton(one), _skeleton(other)).ratio() >= 0.75


def _skeleton(word: str) -> str:
    return word.translate(_LATIN).translate(str.maketrans("cwy", "kvi"))


def _words(text: str) -> list[str]:
    return [fold(word) for word in words(text)]


@cache
def _airlines() -> Names[str]:
    return Names((said, name) for said, name in airline_names().items() if not said.isascii())

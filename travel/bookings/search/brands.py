"""Whether a hotel or an airline is the one that a client named, in their own spelling."""

from difflib import SequenceMatcher
from functools import cache

from memory.language import transliterated, words
from travel.reference.airlines import airline_names
from travel.reference.names import Names, fold
from travel.reference.places import Place

GENERIC = {"air", "airline", "airlines", "airways", "hotel", "hotels", "in", "the"}
GENERIC |= {"авиакомпания", "авиалинии", "в", "гостиница", "отеле", "отель", "эйр"}


def same_hotel(said: str, name: str, city: Place) -> bool:
    """A chain's name covers all its hotels, and the city's name is beside the point."""
    return _same(said, name, ignoring={*_words(city.name), *_words(city.russian)})


def spellings(said: str, city: Place) -> list[str]:
    """To find a hotel at a supplier that matches letters: as it was said, then its bare name."""
    skipped = GENERIC | {*_words(city.name), *_words(city.russian)}
    bare = [
        w if fold(w).isascii() else transliterated(w) for w in words(said) if fold(w) not in skipped
    ]
    said, short = " ".join(said.split()), " ".join(bare)
    return [said, short] if short and short != said.lower() else [said]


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
    return SequenceMatcher(None, transliterated(one), transliterated(other)).ratio() >= 0.75


def _words(text: str) -> list[str]:
    return [fold(word) for word in words(text)]


@cache
def _airlines() -> Names[str]:
    return Names((said, name) for said, name in airline_names().items() if not said.isascii())

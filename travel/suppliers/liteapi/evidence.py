"""What a real hotel has, and whether it is quiet, as far as its facilities and reviews say.

These are strangers' words. They are matched and quoted on the card, and go nowhere else.
"""

import re

from django.utils.translation import gettext as _

from travel.suppliers.features import FEATURES
from travel.suppliers.offers import Trait
from travel.suppliers.replies import Json, objects

QUOTE_LENGTH = 120
ENOUGH_REVIEWS = 2

_NEGATION = re.compile(
    r"(\b(no|not|never|without|hardly|lack of|нет|не|без)|n['’]t)(\s+\S+){0,3}\s*$",
    re.IGNORECASE,
)
_QUIET = re.compile(r"\b(quiet|peaceful|soundproof|тих|тишин|звукоизол)", re.IGNORECASE)
_NOISE = re.compile(r"\b(nois[ey]|loud|thin walls|шум|слышимост)", re.IGNORECASE)
_DIETS = {
    "vegan": re.compile(r"\b(vegan|веган)", re.IGNORECASE),
    "vegetarian": re.compile(r"\b(vegetarian|вегетариан)", re.IGNORECASE),
    "halal": re.compile(r"\b(halal|халял)", re.IGNORECASE),
    "kosher": re.compile(r"\b(kosher|кошер)", re.IGNORECASE),
    "gluten_free": re.compile(r"\b(gluten.free|безглютен)", re.IGNORECASE),
    "lactose_free": re.compile(r"\b((lactose|dairy).free|безлактоз)", re.IGNORECASE),
}
_FACILITIES = {
    name: re.compile(rf"\b({row.facility})\b", re.IGNORECASE)
    for name, row in FEATURES.items()
    if row.facility
}
_ELSEWHERE = re.compile(r"\b(nearby|off.?site|street parking|shuttle)\b", re.IGNORECASE)
_ABSENT = re.compile(r"\b(no|not)\b(?! (extra|charge|surcharge|fee|reservation))", re.IGNORECASE)


def traits(hotel: Json, reviews: list[Json]) -> dict[str, Trait]:
    named = [facility.get("name") for facility in objects(hotel.get("facilities"))]
    facilities = [name for name in named or hotel.get("hotelFacilities") or [] if name]
    summary = hotel.get("sentiment_analysis") or {}
    # LiteAPI's summary stands for many reviews, so each of its lines is enough on its own.
    praise = (summary.get("pros") or []) * ENOUGH_REVIEWS + [r.get("pros") or "" for r in reviews]
    blame = (summary.get("cons") or []) * ENOUGH_REVIEWS + [r.get("cons") or "" for r in reviews]

    found = _features(hotel, facilities)
    noise = _saying(_NOISE, blame) + _saying(_QUIET, blame, negated=True)
    calm = _saying(_QUIET, praise) + _saying(_NOISE, praise, negated=True)
    if len(noise) >= max(ENOUGH_REVIEWS, len(calm)):
        found["quiet"] = _reviewed(False, noise)
    elif len(calm) >= max(ENOUGH_REVIEWS, 3 * len(noise)):
        found["quiet"] = _reviewed(True, calm)
    elif not noise and (listed := _saying(_QUIET, facilities)):
        found["quiet"] = _listed(listed)

    for diet, word in _DIETS.items():
        served, missed = _saying(word, praise), _saying(word, blame, negated=True)
        if listed := _saying(word, facilities):
            found[diet] = _listed(listed)
        elif bool(served) != bool(missed):
            found[diet] = _reviewed(bool(served), served or missed)
    return found


def says(facility: str, feature: str) -> bool | None:
    """Whether a facility's name says that the hotel has the feature, lacks it, or neither."""
    word = _FACILITIES.get(feature)
    if word is None or not word.search(facility) or _ELSEWHERE.search(facility):
        return None
    return not _ABSENT.search(facility)


def _features(hotel: Json, facilities: list[str]) -> dict[str, Trait]:
    """What a hotel does not list is unknown: the lists are far from complete."""
    found = {}
    for feature in _FACILITIES:
        answers = {says(facility, feature) for facility in facilities} - {None}
        if len(answers) == 1:
            found[feature] = Trait(value=answers == {True})
    # These two are false wherever LiteAPI has no data, so only true is believed.
    if hotel.get("petsAllowed"):
        found.setdefault("pets", Trait(value=True))
    if hotel.get("childAllowed"):
        found.setdefault("adults_only", Trait(value=False))
    if (chain := (hotel.get("chain") or "").lower()) not in {"", "not available"}:
        found["chain"] = Trait(value=chain not in {"independent", "no chain"})
    return found


def _saying(word: re.Pattern[str], texts: list[str], *, negated: bool = False) -> list[str]:
    """For each text that has the word, plain or negated, the sentence that it is in."""
    found = []
    for text in texts:
        for sentence in re.split(r"[.!?;\n]", text):
            match = word.search(sentence)
            if match and bool(_NEGATION.search(sentence[: match.start()])) == negated:
                found.append(sentence.strip()[:QUOTE_LENGTH])
                break
    return found


def _reviewed(value: bool, quotes: list[str]) -> Trait:
    return Trait(value=value, evidence=_("From reviews: “%s”") % quotes[0])


def _listed(facilities: list[str]) -> Trait:
    return Trait(value=True, evidence=_("The hotel lists: “%s”") % facilities[0])

"""Where from and where to, however the places are spelt."""

import re
from difflib import get_close_matches
from functools import cache

from travel.agent.basic.spelling import is_ordinary
from travel.agent.basic.words import says, table
from travel.bookings.search.trips import exact_name
from travel.reference import countries, places

NEAR = 0.8
_THEN_THE_PLACE = r"\s+(?:(?:to|in|the|about|в|во|на|про)\s+)?$"


def respelt(text: str) -> str:
    """A word that no dictionary has becomes the place, month or travel word that it nearly is."""

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if is_ordinary(word) or places.mentions(f"to {word}") or countries.find(word):
            return match[0]
        alike = [s for s in _spellings() if s[0] == word[0] and abs(len(s) - len(word)) < 2]
        swapped = [each for each in alike if sorted(each) == sorted(word)]
        close = swapped or get_close_matches(word, alike, 1, NEAR) * (len(word) > 5)
        is_led_to = says(r"(?:@to|@from|^)\s*$", text[: match.start()])
        is_second_place = close and places.mentions(close[0]) and places.mentions(text)
        return close[0] if close and (is_led_to or not is_second_place) else match[0]

    return re.sub(r"[^\W\d_]{5,20}", mend, text)


@cache
def _spellings() -> list[str]:
    names = [name.lower() for place in places.listed() for name in (place.name, place.russian)]
    cases = [name[:-1] + "у" for name in names if name.endswith("а")]
    return [*names, *cases, *table("spellings")["common"].split(", ")]


def read(
    text: str, *, wants_origin: bool = False, held: str = ""
) -> tuple[dict[str, str], list[str]]:
    """`origin`, `destination` or `country`, and any further places that are named as aims."""
    found: dict[str, str] = {}
    loose: list[places.Mention] = []
    for mention in places.mentions(text):
        before, after = text[: mention.start], text[mention.end :]
        if says("(?:@rejected|@via)" + _THEN_THE_PLACE, before) or says(r"^\s+@called_off", after):
            continue
        if says(r"@from\s+$", before) or (says("@from_there", after) and not found):
            found["origin"] = exact_name(mention.place)
        elif loose and says("@correction", text[loose[-1].end : mention.start]):
            loose[-1] = mention
        elif mention.place.name not in [found.get("origin"), *(m.place.name for m in loose)]:
            loose.append(mention)
    if loose and "origin" not in found and not says(r"@to\s+$", text[: loose[0].start]):
        is_route = loose[1:] and says(
            r"^\s*(?:[-–—→>/]+|to|2|в|до)?\s*$", text[loose[0].end : loose[1].start]
        )
        if is_route or (wants_origin and not (loose[1:] or says("@instead", text))):
            found["origin"] = exact_name(loose.pop(0).place)
    if loose[1:] and found.get("origin") in [mention.place.name for mention in loose]:
        del found["origin"]  # "Lisbon, then Porto, and home from Porto"
    if loose[1:] and loose[0].place.name == held and not says("@then", text):  # It gives way.
        del loose[0]
    if aims := [exact_name(mention.place) for mention in loose]:
        return found | {"destination": aims[0]}, aims[1:]
    for each in countries.mentions(text):
        if not (
            each.demonym or says("(?:@from|@via|@rejected)" + _THEN_THE_PLACE, text[: each.start])
        ):
            inside = [place.name for place in places.in_country(each.country)]
            aim = {"destination": inside[0]} if len(inside) == 1 else {"country": each.country}
            return found | aim, []
    return found, []

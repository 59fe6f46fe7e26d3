"""The wishes in a clause: features, stars, the time of day."""

import re
from typing import Any

from memory.language import words as split
from travel.agent.basic.amounts import count
from travel.agent.basic.words import find, has, says, wanted, which

# Whoever brings one of these up in a search wants to be rid of it.
UNWANTED = {"chain", "casino", "overnight", "early", "low_cost"}
NEGATION_REACH = 4  # Words.


def features(clause: str) -> dict[str, bool | None]:
    """True for one that is wanted, False for one that is not, and None for one that is let go."""
    found: dict[str, bool | None] = {}
    said = ["", *split(clause.replace("n't", " not").replace("n’t", " not"))]
    groups = {name: group for group in ("diet", "feature") for name in which(group, clause)}
    starts = {name: find(f"{group}.{name}", clause) or 0 for name, group in groups.items()}
    for name, at in starts.items():
        previous = max([0, *(other + 1 for other in starts.values() if other < at)])
        following = min([len(said), *(other for other in starts.values() if other > at)])
        before = " ".join(said[max(at - NEGATION_REACH, previous) : at])
        before = re.split(r"\b(?:with|but|just|с|со|но|только|зато)\b", before)[-1]
        after = " ".join(said[at + 1 : min(at + 6, following)])
        if has("indifferent", before) or has("indifferent", after):
            found[name] = None
        elif has("drops", before) or has("not_after|dropped", after):
            found[name] = False if name in UNWANTED else None
        elif has("not|dislike|avoids", before):
            found[name] = None if has("need", before) and name not in UNWANTED else False
        else:
            found[name] = True
    if has("hand_luggage", clause):
        found["checked_bag"] = None
    if has("noise", clause) and "quiet" not in found:
        found["quiet"] = None if has("indifferent", clause) else True
    return found


def for_trip(clause: str) -> dict[str, Any]:
    """By the names of the searches' arguments. `needs`, `avoids` and `waive` are lists."""
    found: dict[str, Any] = {"needs": [], "avoids": [], "waive": []}
    for name, wish in features("" if has("left_behind", clause) else clause).items():
        if (name in UNWANTED and wish is not None) or (
            wish is False and name in {"all_inclusive", "adults_only", "central"}
        ):
            found["avoids"].append(name)
        else:
            found["needs" if wish else "waive"].append(name)
    if has("no_limit", clause):
        found["waive"].append("budget")
    found |= {name: number for name in ("stars", "rooms") if (number := counted(name, clause))}
    if not has("room", clause):
        found |= {key: named[0] for key in ("seat", "cabin") if (named := wanted(key, clause))}
    if (hours := wanted("hours", clause)) and not has("greeting|breakfast|busy", clause):
        found["returns" if has("way_back", clause) and not hours[1:] else "departs"] = hours[0]
        if hours[1:]:
            found["returns"] = max(hours, key=lambda name: find(f"hours.{name}", clause) or 0)
    return {name: value for name, value in found.items() if value}


def counted(unit: str, text: str) -> int | None:
    star = r"|\+?\s?[*★]" if unit == "stars" else ""
    match = says(
        rf"(@count)(?:\s?(?:-|or|или)\s?\d)?(?:\+?[\s-]*(?:х\s?)?(?:\w+\s+)??@+{unit}{star})", text
    )
    if match and unit == "rooms" and says(r"\b(?:and|и|plus) (?:one|another|1|один)\b", text):
        return count(match[1]) + 1
    number = count(match[1]) if match else max(map(int, which(unit, text)), default=0)
    return number if 0 < number <= (5 if unit == "stars" else 9) else None

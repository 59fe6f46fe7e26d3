"""Who is travelling."""

from typing import Any

from memory.language import subjects
from travel.agent.basic.amounts import MONEY_AFTER, count
from travel.agent.basic.clauses import pieces
from travel.agent.basic.words import corrected, has, regex, says, which
from travel.agent.trip import Trip

YOUNG = {"son", "daughter", "child", "grandson", "granddaughter"}
_NOT_PEOPLE = (
    r"(?![\s-]*(?:@nights|@weeks|@adults|@people|@children|@rooms|@stars|@thousand|@million|\*)"
    rf"|[ ,.]\d{{3}}|{MONEY_AFTER})"
)
_AGE = (
    r"(?P<months>\d\d?)[\s-]*@+months_old|(?P<aged>@count)[\s-]*(?:х\s)?@+years"
    r"|(?<!for )(?<!на )(?<!of )(?<![-:])(?P<bare>(?!one\b|один|одна|дво|тро|пару|couple)@count)"
    r"(?![:-]\d|\w)" + _NOT_PEOPLE
)


def party(text: str) -> dict[str, Any]:
    """`adults` and `children_ages`, as far as the text gives them. No ages yet is an empty list."""
    children, grown = _children(text)
    found: dict[str, Any] = (
        {"children_ages": [] if None in children else children} if children else {}
    )
    total = _number(
        rf"(@count)\s?@+people|(?<!дней )(?<!ночей )"
        rf"@party_of\s+(@count)(?!\w|[\s-]*@years|-){_NOT_PEOPLE}",
        text,
    )
    total = total or max(map(int, which("together", text)), default=0)
    total += bool(total and says(r"\b(?:me|я)\s*(?:\+|plus|and|n|и|плюс)\s*@count\s?@people", text))
    total = total or _number(
        r"\b(двое|трое|четверо|пятеро)\b(?!\s*(?:@child|@nights|@adults))", text
    )
    total = (
        2 * _number(r"(@count)\s+@couples", text) + len(children)
        if says(r"@count\s+@couples", text)
        else total
    )
    named = grown + sum(companions(text).values())
    if adults := _number(
        r"(@count)\s?@+adults|@adults:?\s(@count)(?!\s?\w)|\b([1-6])\s?\+\s?[1-5]\b", text
    ):
        found["adults"] = adults
    elif named and (not total or total - len(children) <= named):
        found["adults"] = 1 + named
    elif total:
        is_couple = (
            total <= max(len(children), 1)
            or says(r"\b(?:plus|плюс)\b|\+", text)
            or has("couple", text)
        )
        found["adults"] = total if is_couple else total - len(children)
    return found


def revised(text: str, trip: Trip) -> dict[str, Any]:
    """The same, for a trip that has a party already, or that has asked for one."""
    if has("drops_out", text) and says(r"@party_of\s+@count", text):  # "One of us left: it's 3"
        text = regex(r"@count (?:of us|из нас)(?= \w)").sub("", text, count=1)
    found, named, adults = party(text), companions(text), trip.get("adults", 1)
    if trip.get("asked") == "ages" and (given := ages(text)):
        is_all = len(given) >= trip.get("ages_due", 0) or has("only", text)
        return {"children_ages": given if is_all else []}
    one_more = r"(?:\b(?:ещ[её]|another)\s+(@count)|(@count)\s+more)\s+(?:\w+\s+){0,2}@comes"
    if (
        "destination" in trip
        and not says("@child|@nights|@weeks", text)
        and (more := _number(one_more, text))
    ):
        return {"adults": adults + more, "companions": None}
    if trip.get("asked") == "party" and (bare := _number(r"^(@count)\W*$", text)):
        return {"adults": bare}
    in_order = [name for name, _m in sorted(subjects.mentions(text), key=lambda m: m[1].start())]
    relatives = set(in_order)
    if (
        has("drops_out", text)
        and (
            fewer := _number(
                r"(@count) (?:of (?:us|the|my)|из нас)(?! (?:now|left))|(один|одна) ", text
            )
        )
        and not says(r"@party_of\s+@count", text)
    ):
        return {"adults": max(adults - fewer, 1), "companions": None}
    if (
        has("drops_out", text)
        and relatives
        and not says(r"@party_of\s+@count|@count\s?(?:@people|@adults)", text)
    ):
        if in_order[0] in YOUNG:  # Which of several is asked, by asking for the ages again.
            return {
                "children_ages": []
                if "child" not in relatives and trip.get("children_ages", [])[1:]
                else None
            }
        return {"adults": max(adults - 1, 1), "companions": None}
    if (
        "destination" in trip
        and has("too", text)
        and not says(r"@people|@adults", text)
        and not which("together", text)
    ):
        found |= {"adults": adults + sum(named.values())} if named else {}
        if found.get("children_ages"):
            found["children_ages"] = [*trip.get("children_ages", []), *found["children_ages"]]
    elif named and found.get("adults") == 1 + sum(named.values()):
        young = (YOUNG & relatives - {"child"} or YOUNG) if "children_ages" in found else []
        found["companions"] = [*named, *sorted(young)][:9]
    is_only_named = not (
        says(r"\d|@count\s+@children|@along|@comes", text) or has("too|only", text)
    )
    if found == {"children_ages": []} and trip.get("children_ages") and is_only_named:
        return {}  # "It's my son who is vegetarian"
    is_one_of_several = 0 < len(found.get("children_ages", [])) < len(trip.get("children_ages", []))
    if is_one_of_several and "adults" not in found and not says(r"@count\s+@children", text):
        found["children_ages"] = []  # "My son has turned 12" leaves the others to be asked.
    if (has("no_children|together.1", text) or _left_behind(text)) and "children_ages" not in found:
        found |= {"children_ages": None} if trip.get("children_ages") else {}
    return found


def companions(text: str) -> dict[str, int]:
    """The adults who are named as coming along, each with how many they are."""
    found, listed_to = {}, -1
    for subject, match in sorted(subjects.mentions(text), key=lambda each: each[1].start()):
        joins = says(r"(?:@along|[+&,])\s*(?:@own\s+)*(?:(@count)\s+)?$", text[: match.start()])
        comes = says(r"^(?:'?s)?\s+(?:\w+\s+){0,2}@comes", text[match.end() :])
        if joins or comes or match.start() == listed_to + 1 > 0:
            listed_to = match.end()
            stays = has("left_behind", " ".join(text[match.end() :].split()[:4]))
            minds = has("left_behind", " ".join(text[: match.end()].split()[-4:]))
            if subject not in YOUNG and not stays and not minds:
                found[subject] = (
                    count(joins[1]) if joins and joins[1] else 1 + (subject == "parents")
                )
    return found


def ages(text: str) -> list[int]:
    return [age for age in _ages(text) if age < 18]


def children_in(text: str) -> int:
    return len(_children(text)[0])


def _ages(text: str) -> list[int]:
    text = regex(r"(?:\bмне|\bi'?m|\bi am)\s+\d+").sub("", regex("@one_year").sub("1 yo", text))
    found = [
        int(each["months"]) // 12 if each["months"] else count(each["aged"] or each["bare"])
        for each in regex(_AGE).finditer(text)
    ]
    return found * 2 if len(found) == 1 and says("@twins", text) else found


def _children(text: str) -> tuple[list[Any], int]:
    """Their ages, with None for one that is not given; and how many turn out to be grown up."""
    text = regex(r"@child(?:'?s)?\s+(?:club|free)|@count\s+@years\s+(?:ago|назад)").sub("", text)
    text = regex(r"(\w+)(?=лет[нк])").sub(lambda m: f"{m[1]} ", text)  # «Восьмилетнего»
    named = list(regex(r"(@count)\s+(?:\w+\s+)??@children|@child").finditer(text))
    aged = says(r"(?:\d\d?\s*(?:,|and|и)\s*)*@count[\s-]*@+years|@one_year", text)
    if has("no_children", text) or _left_behind(text) or not (named or aged):
        return [None] * _number(r"\b[1-6]\s?\+\s?([1-5])\b", text), 0
    given = [age for age in _ages(text[min(m.start() for m in [*named, aged] if m) :]) if age < 40]
    counted = [count(each[1]) for each in named if each[1] and not says("@+years", each[0])]
    children: list[Any] = [age for age in given if age < 18]
    missing = max(counted, default=0 if given else len(named)) - len(given)
    return children + [None] * missing, len(given) - len(children) if named else 0


def _left_behind(text: str) -> bool:
    """Whether it is the children who stay at home."""
    staying = (part for part in pieces(text) if has("left_behind", part))
    who = [subjects.spoken_of(regex(r"\b(?:у|at)\s.*").sub("", part)) for part in staying]
    return bool(who and says("@child|@them", text)) and who[0] in {None, *YOUNG}


def _number(template: str, text: str) -> int:
    match = corrected(template, text)
    return count(next(filter(None, match.groups()))) if match else 0

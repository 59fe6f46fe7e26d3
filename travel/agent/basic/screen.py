"""Talk about the offers on screen: questions, comparing and choosing."""

from decimal import Decimal

from memory.language import roots, sound, words
from travel.agent import trip
from travel.agent.basic import wishing
from travel.agent.basic.clauses import pieces
from travel.agent.basic.words import find, has, regex, say, says, which
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller, Card
from travel.bookings import wording
from travel.bookings.models import Listing
from travel.bookings.search.brands import GENERIC
from travel.bookings.search.trips import Plan
from travel.reference.money import Money
from travel.suppliers.features import FEATURES

SAME_AS = {"refundable": "refund", "checked_bag": "bags", "direct": "stops"}
OF_FLIGHTS = {"bags", "times", "stops", "overnight", "early", "low_cost"}
OF_BOTH = {"price", "refund"}
OUTLINE = {
    "hotel": ["price", "stars", "rating", "area", "quiet", "breakfast", "has"],
    "flight": ["price", "times", "stops", "bags", "refund"],
}


def shown(caller: Caller) -> dict[str, list[Card]]:
    """The last cards that were offered, and then those of the trip's other leg."""
    found: dict[str, list[Card]] = {}
    in_trip = {leg.offer_id for leg in Plan.of(caller.conversation).legs}
    earlier = caller.conversation.messages.filter(pk__lt=caller.message.pk).exclude(cards=[])
    for cards in earlier.reverse().values_list("cards", flat=True)[:10]:
        is_last = not found
        for kind in ("hotel", "flight", "destination"):
            of_kind = [card for card in cards if card["type"] == kind]
            if of_kind and (
                is_last or any(card.get("offer_id", "") in in_trip for card in of_kind)
            ):
                found.setdefault(kind, of_kind)
        if "destination" in found:
            break
    return found


def has_offers(caller: Caller) -> bool:
    return bool(shown(caller).keys() - {"destination"})


def referred_to(text: str, caller: Caller) -> tuple[list[Card], list[Card]]:
    """The offers that the text points at, and all of that kind. Both are empty for "the ninth"."""
    taken_back = says("@correction", text)
    text = text[taken_back.end() :] if taken_back and _positions(text[taken_back.end() :]) else text
    pointing = [part for part in pieces(text) if _positions(part) and not has("not", part)]
    focus, lists = caller.conversation.state.get("focus"), _by_likelihood(text, pointing, caller)
    cards = lists[0] if lists else []
    if positions := _positions(", ".join(pointing) or text):
        found = [cards[n - (n > 0)] for n in positions if max(n, 1) <= len(cards)]
        return found, cards if found else []
    for each in lists:
        if named := _by_name(text, each):
            return named, each
    if cards and has("cheapest", text):
        return [min(cards, key=_price)], cards
    if has("any_of", text):
        return [], cards
    meant = [] if has("recommended", text) else [c for c in cards if c.get("offer_id", "") == focus]
    return meant or _recommended(cards), cards


def _recommended(cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.get("recommended") or not cards[1:]]


def answer(text: str, caller: Caller, draft: Draft, topics: list[str] | None = None) -> None:
    meant, cards = referred_to(text, caller)
    if not cards or cards[0]["type"] == "destination":
        return draft.paragraph(say("open_a_place" if cards else "no_such_offer"))
    topics = topics or _topics(text)
    if not topics and len(text.split()) < 6 and not has("describe", text):  # "And the second?"
        topics = caller.conversation.state.get("topics", [])
    if not topics and not has("describe", text):
        draft.paragraph(say("not_on_card"))
    trip.update(caller.conversation, {"focus": meant and meant[-1]["offer_id"], "topics": topics})
    return draft.paragraph(_lines(meant or cards, topics or OUTLINE[cards[0]["type"]]))


def compare(text: str, caller: Caller, draft: Draft) -> None:
    """By what was asked about, or else by the price and whatever differs."""
    meant, cards = referred_to(text, caller)
    if not cards or cards[0]["type"] == "destination":
        return draft.paragraph(say("open_a_place" if cards else "no_such_offer"))
    meant = meant if meant[1:] else cards
    differing = [
        t for t in OUTLINE[cards[0]["type"]] if len({_told(card, t) for card in meant}) > 1
    ]
    cheapest = min(meant, key=_price)
    draft.paragraph(_lines(meant, list(dict.fromkeys(["price", *(_topics(text) or differing)]))))
    return draft.paragraph(
        say("cheapest", name=_name(cheapest), total=Money.of(**cheapest["total"]))
    )


def choose(text: str, caller: Caller, draft: Draft) -> None:
    meant, cards = referred_to(text, caller)
    if len(meant) != 1:
        draft.suggestions = [
            say(f"book_{card['type']}", position=n, name=_name(card))
            for n, card in enumerate(cards[:4], start=1)
            if card in (meant or cards)
        ]
        return draft.paragraph(say("which_offer" if cards else "no_such_offer"))
    outcome = running.run_one("draft_booking", caller, draft, offer_id=meant[0]["offer_id"])
    return draft.paragraph(outcome.text if outcome.failed else say("drafted", name=_name(meant[0])))


def choose_both(text: str, caller: Caller, draft: Draft) -> None:
    """ "Book the hotel and the second flight": each is the one pointed at, or the recommended."""
    taken, chosen = [part for part in pieces(text) if _is_taken(part)], []
    for kind in ("hotel", "flight"):
        if not has("hotel|flight", text):  # "Book both"
            if not (meant := _recommended(shown(caller)[kind])):
                return choose(text, caller, draft)
            chosen += meant
        elif about := ", ".join(part for part in taken if has(kind, part)):
            meant, _cards = referred_to(about, caller)
            if len(meant) != 1 or meant[0]["type"] != kind:
                return choose(about, caller, draft)
            chosen += meant
    if not chosen:
        return choose(text, caller, draft)
    names = []
    for card in chosen:
        outcome = running.run_one("draft_booking", caller, draft, offer_id=card["offer_id"])
        if outcome.failed:
            draft.paragraph(outcome.text)
        else:
            names.append(_name(card))
    if names:
        reply = "drafted_both" if names[1:] else "drafted"
        draft.paragraph(say(reply, name=names[0], other=names[-1]))
    return None


def _is_taken(clause: str) -> bool:
    """It asks for something, or only names it. "The hotel can wait" does neither."""
    if has("takes", clause):
        return not has("not", clause)
    said = (word for word in words(regex("@please").sub("", clause)) if roots(word))
    return all(has("hotel|flight", word) or _positions(word) for word in said)


def more(text: str, caller: Caller, draft: Draft) -> None:
    """The next few that fit, beside the recommended one."""
    cards = _by_likelihood(text, [], caller)[0]
    unseen = Listing.objects.filter(search=cards[0].get("search_id"), fits=True, shown=False)
    ids = [str(pk) for pk in unseen.values_list("pk", flat=True)[:4]]
    picks = [card["offer_id"] for card in cards if card.get("recommended")]
    if not ids or running.run_one("show_offers", caller, draft, offer_ids=picks + ids).failed:
        draft.suggestions = [say("show_hidden")]
        return draft.paragraph(say("no_more"))
    return draft.paragraph(say("more"))


def _by_likelihood(text: str, pointing: list[str], caller: Caller) -> list[list[Card]]:
    """Each kind's cards: first the kind that is named, asked about or was last talked of."""
    screen, focus = shown(caller), caller.conversation.state.get("focus")
    kinds = {"flight" if topic in OF_FLIGHTS else "hotel" for topic in set(_topics(text)) - OF_BOTH}

    def likelihood(kind: str) -> tuple[bool, ...]:
        is_named = [
            kind != "destination" and has(kind, each) for each in (" ".join(pointing), text)
        ]
        in_focus = any(card.get("offer_id", "") == focus for card in screen[kind])
        return *is_named, kind in kinds, in_focus

    return [screen[kind] for kind in sorted(screen, key=likelihood, reverse=True)]


def _positions(text: str) -> list[int]:
    """From 1, with -1 for the last."""
    spelt = sorted(which("position", text), key=lambda name: find(f"position.{name}", text) or 0)
    figures = regex(r"(?<![\d.,:])([1-9])(?:st|nd|rd|th|-?[а-я]{1,2})?(?![.,:]\d|\w| @stars)")
    return [-1 if each == "last" else int(each) for each in [*spelt, *figures.findall(text)]]


def _topics(text: str) -> list[str]:
    topics = [*which("about", text), *wishing.features(text)]
    return list(dict.fromkeys(SAME_AS.get(topic, topic) for topic in topics))


def _by_name(text: str, cards: list[Card]) -> list[Card]:
    """Those with the most of their name in the text, in either alphabet."""
    telling = (word for word in words(text) if word not in GENERIC and not _topics(word))
    heard = {sound(word) for word in telling if len(word) > 2}
    heard -= {sound(word) for card in cards for word in words(card.get("city", ""))}
    scores = {_name(card): len(heard & set(map(sound, words(_name(card))))) for card in cards}
    least = 1 if has("versus", text) else max([1, *scores.values()])
    firsts = {_name(card): card for card in reversed(cards)}  # An airline may have several.
    return [firsts[name] for name, score in scores.items() if score >= least]


def _price(card: Card) -> Decimal:
    return Decimal((card.get("total") or card["from_total"])["amount"])


def _name(card: Card) -> str:
    return wording.plain(card.get("name") or card.get("airline") or card["title"])


def _lines(cards: list[Card], topics: list[str]) -> str:
    told = ("; ".join(filter(None, (_told(card, topic) for topic in topics))) for card in cards)
    lines = [
        f"**{_name(c)}**: {each or say('not_said')}." for c, each in zip(cards, told, strict=True)
    ]
    return lines[0] if len(lines) == 1 else "\n".join(f"- {line}" for line in lines)


def _told(card: Card, topic: str) -> str:
    ways, has_it = card.get("journeys", []), card.get("has", {})
    fees = [
        f"{wording.plain(fee['name'])} {Money.of(**fee['total'])}" for fee in card["fees_on_top"]
    ]
    if topic == "refund":
        return str(card["refund_terms"])
    if topic in has_it or topic in wording.TRAITS:
        return wording.trait(topic, has_it.get(topic, card.get(topic)))
    told = {
        "price": " + ".join([str(Money.of(**card["total"])), *fees]),
        "stars": "stars" in card and wording.stars(card["stars"]),
        "rating": card.get("rating") and say("rated", rating=card["rating"]),
        "area": wording.plain(card.get("location", "")),
        "room": wording.plain(card.get("room", "")),
        "bags": card.get("bags"),
        "times": ", ".join("{date} {departs}–{arrives} ({duration})".format(**way) for way in ways),
        "stops": ", ".join(dict.fromkeys(way["stops"] for way in ways)),
        "has": ", ".join(str(FEATURES[name].yes).lower() for name in FEATURES if has_it.get(name)),
    }
    return str(told.get(topic) or "")

"""Arranges a reply's cards for the page: the recommendation, its alternatives, and the rest."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from travel.bookings import wording
from travel.bookings.cards import Card
from travel.reference.money import Money, NoRate, Rates
from travel.suppliers.features import FEATURES


@dataclass
class Group:
    """The offers of one search."""

    cards: list[Card]

    @property
    def pick(self) -> Card | None:
        return next((card for card in self.cards if card.get("recommended")), None)

    @property
    def others(self) -> list[Card]:
        """Each with what it costs over the recommended one."""
        pick = self.pick
        return [
            card | {"difference": _difference(card, pick)}
            for card in self.cards
            if card is not pick
        ]

    @property
    def title(self) -> str:
        first = self.cards[0]
        if first["type"] == "hotel":
            kind = _("Other hotels") if self.pick else _("Hotels")
            return f"{kind}: {first['location'].rpartition(', ')[2]}"
        kind = _("Other flights") if self.pick else _("Flights")
        return f"{kind}: {first['title']}"


@dataclass
class Layout:
    memories: list[Card] = field(default_factory=list)
    total: Card | None = None
    groups: list[Group] = field(default_factory=list)
    destinations: list[Card] = field(default_factory=list)
    rest: list[Card] = field(default_factory=list)

    @property
    def picks(self) -> list[Card]:
        return [pick for group in self.groups if (pick := group.pick)]


def arrange(cards: list[Card]) -> Layout:
    layout = Layout(total=next((c["trip_total"] for c in cards if "trip_total" in c), None))
    for (kind, _search), run in groupby(cards, lambda card: (card["type"], card.get("search_id"))):
        if kind in {"hotel", "flight"}:
            layout.groups.append(Group(list(run)))
        else:
            places = {"memory": layout.memories, "destination": layout.destinations}
            places.get(kind, layout.rest).extend(run)
    return layout


def comparison(cards: list[Card], search_id: str) -> dict[str, Any]:
    """One search's offers side by side. A feature gets a row only if they differ in it."""
    group = Group([card for card in cards if card.get("search_id") == search_id])
    if not group.cards:
        return {}
    total = arrange(cards).total
    columns = [_figures(card, group.pick, total) for card in group.cards]
    rows = [(name, [column[name] for column in columns]) for name in columns[0]]
    for name in group.cards[0]["has"]:
        if len(set(answers := [card["has"].get(name) for card in group.cards])) > 1:
            words = {True: _("Yes"), False: _("No"), None: _("Unknown")}
            rows.append((str(FEATURES[name].yes), [words[answer] for answer in answers]))
    return {"cards": group.cards, "rows": [row for row in rows if any(row[1])]}


def _figures(card: Card, pick: Card | None, total: Card | None) -> dict[str, str]:
    whole, extra = "", _difference(card, pick)
    if (
        total
        and total["total"]
        and extra is not None
        and total["total"]["currency"] == extra.currency
    ):
        whole = str(Money.of(**total["total"]) + extra)
    figures = {
        _("Price"): str(Money.of(**card["total"])),
        _("Paid on the spot"): ", ".join(str(Money.of(**f["total"])) for f in card["fees_on_top"]),
        _("The trip with it"): whole,
    }
    if card["type"] == "hotel":
        figures |= {
            _("Area"): card["location"],
            _("Stars"): f"{card['stars']}★" if card["stars"] else "",
            _("Rating"): number_format(card["rating"], 1) if card["rating"] else "",
            _("Room"): card["room"],
            _("Noise"): wording.trait("quiet", card["quiet"]),
            _("Breakfast"): wording.trait("breakfast", card["breakfast"]),
        }
    else:
        ways = (
            "{departs}–{arrives}, {duration}, {stops}".format(**way) for way in card["journeys"]
        )
        figures |= dict(zip([_("Way out"), _("Way back")], ways, strict=False))
        figures |= {_("Fare"): card["fare"], _("Baggage"): card["bags"]}
    return figures | {_("Terms"): card["refund_terms"]}


def _difference(card: Card, pick: Card | None) -> Money | None:
    """With what is paid on the spot, as the total counts it."""
    if pick is None:
        return None
    currency = pick["total"]["currency"]

    def cost(offer: Card) -> Money:
        sums = [Money.of(**each["total"]) for each in (offer, *offer["fees_on_top"])]
        same = (m if m.currency == currency else Rates().convert(m, currency) for m in sums)
        return sum(same, Money.of(0, currency))

    try:
        return cost(card) - cost(pick)
    except NoRate:
        return None

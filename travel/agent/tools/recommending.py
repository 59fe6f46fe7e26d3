"""Keeps a reply's cards, its recommendation and its one total in step with the trip."""

from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from travel.agent import trip
from travel.agent.draft import Draft
from travel.agent.tools.base import Caller, Card, Result
from travel.agent.tools.offers import cards_for
from travel.bookings import cards
from travel.bookings.models import Listing
from travel.bookings.search import itinerary, trips
from travel.bookings.search.trips import Plan
from travel.reference.money import NoRate


def show(result: Result, caller: Caller, draft: Draft) -> None:
    """Takes in one call's cards. What an earlier call said of the same offers gives way."""
    replaced = set(map(_subject, result.cards)) - {None}
    draft.cards = [card for card in draft.cards if _subject(card) not in replaced]
    draft.cards += [card for card in result.cards if card not in draft.cards]

    legs = Plan.of(caller.conversation).legs
    for leg in [leg for leg in draft.unmet if leg not in legs or leg == result.leg]:
        button, note = draft.unmet.pop(leg)
        draft.empty_searches.remove(button)
        draft.footnotes.remove(note)
    if result.leg and "more_url" in result.data:
        button = {"more_url": result.data["more_url"], "more": result.data["hidden_total"]}
        draft.unmet[result.leg] = button, result.data["note"]
        draft.empty_searches.append(button)
        draft.footnotes.append(result.data["note"])
    if result.leg:
        draft.footnotes += result.data.get("staff_warn", [])


def recommend(caller: Caller, draft: Draft, searches: set[str]) -> dict[str, Any]:
    """Marks the recommended cards, and returns the total for the model.

    `searches` ran side by side, so each could only guess what the others would cost.
    """
    total = itinerary.total(caller.client, Plan.of(caller.conversation))
    with suppress(NoRate):
        total = total.within_budget(searches) if total.offers else total
    picks = {item.leg.but(offer_id=None): item.leg for item in total.items if item.listing}
    trips.edit(
        caller.conversation,
        lambda plan: plan.but(legs=[picks.get(leg.but(offer_id=None), leg) for leg in plan.legs]),
    )
    for listing in (item.listing for item in total.items):
        if listing and str(listing.search_id) in searches:
            _bring_forward(listing, caller, draft)

    picked = {leg.offer_id for leg in picks.values()}
    offers = [card for card in draft.cards if "offer_id" in card]
    for card in offers:
        card["recommended"] = card["offer_id"] in picked
        card.pop("trip_total", None)
    if lead := next((card for card in offers if card["recommended"]), None):
        lead["trip_total"] = cards.trip_total(total)
    with suppress(NoRate):
        _qualify_budget(total, offers)
    trip.update(caller.conversation, {"edited": None})
    return trip.summed(total)


def _qualify_budget(total: itinerary.Total, offers: list[Card]) -> None:
    """A search lets in what fits beside the cheapest of the rest, not beside the recommended."""
    if not (total.budget and total.offers and total.left is not None):
        return
    within = _("Within your %(limit)s budget") % {"limit": total.budget.value.limit}
    over = {str(each.pk) for each in total.too_dear()}
    for reason in (each for card in offers if card["offer_id"] in over for each in card["reasons"]):
        if reason["text"] == within:
            reason["text"] = _("%s, if the rest of the trip is cheaper") % within


def _bring_forward(listing: Listing, caller: Caller, draft: Draft) -> None:
    """The recommended offer comes first among its search's cards."""
    places = [
        n for n, card in enumerate(draft.cards) if card.get("search_id") == str(listing.search_id)
    ]
    group: list[Card] = [draft.cards[n] for n in places]
    if not group or group[0]["offer_id"] == str(listing.pk):
        return
    rest: Card = {
        key: group[-1].pop(key) for key in ("note", "more", "more_url") if key in group[-1]
    }
    if not listing.in_reply:
        Listing.objects.filter(pk=listing.pk).update(in_reply=True, shown=True)
        group += cards_for([listing], caller)
        rest["more"] -= 1
    group.sort(key=lambda card: card["offer_id"] != str(listing.pk))
    group[-1] |= rest if rest.get("more") else rest | {"more_url": None}
    draft.cards[places[0] : places[-1] + 1] = group


def _subject(card: Card) -> object:
    """The search that a card comes from, or the change that it quotes."""
    return card.get("search_id") or (card["booking_id"] if "due" in card else None)

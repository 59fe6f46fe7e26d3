"""Tools that read and show offers which a search has already found."""

from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from travel.agent.tools.base import Caller, Card, Result, Tool
from travel.agent.tools.booking import NoArguments, OfferArguments
from travel.bookings import cards, digests, drafts
from travel.bookings.models import Listing
from travel.bookings.search.running import judge_again
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wishes

MOST_SHOWN = 12
LISTED = 40


class ShowArguments(BaseModel):
    offer_ids: list[str] = Field(min_length=1, max_length=MOST_SHOWN)
    client_chose: bool = Field(False, description="The first is the client's pick, not yours")
    show_hidden: bool = Field(False, description="They asked for one that breaks a wish")


def get_offer(caller: Caller, asked: OfferArguments) -> Result:
    (card,) = cards_for([_listing(caller, asked.offer_id)], caller)
    return Result(digests.in_full(card))


def list_offers(caller: Caller, asked: NoArguments) -> Result:
    shown = Listing.objects.filter(search__conversation=caller.conversation, shown=True)
    return Result(
        "\n".join(
            digests.one_line(cards.describe(each.offer) | {"offer_id": str(each.pk)})
            for each in shown.order_by("-search__created_at", "rank")[:LISTED]
        )
        or "No offers have been shown."
    )


def show_offers(caller: Caller, asked: ShowArguments) -> Result:
    listings = [_listing(caller, offer_id) for offer_id in dict.fromkeys(asked.offer_ids)]
    searches = list(dict.fromkeys(listing.search for listing in listings))
    groups = [[each for each in listings if each.search == search] for search in searches]
    shown = [cards_for(group, caller) for group in groups]
    for card in (card for group in shown for card in group):
        if card["conflicts"] and not asked.show_hidden:
            broken = "; ".join(conflict["text"] for conflict in card["conflicts"])
            raise ValidationError(f"Nothing was shown. {card['offer_id']} breaks a wish: {broken}.")

    Listing.objects.filter(pk__in=[each.pk for each in listings]).update(shown=True)
    for search, group, its_cards in zip(searches, groups, shown, strict=True):
        if search.created_at >= caller.began:  # These take the place of its cards in this reply.
            ids = [each.pk for each in group]
            search.listings.filter(pk__in=ids).update(in_reply=True)
            if more := search.listings.exclude(pk__in=ids).update(in_reply=False):
                its_cards[-1] |= {
                    "more": more,
                    "more_url": reverse("bookings:more", args=[search.pk]),
                }

    def choose(plan: Plan) -> Plan:
        for group in reversed(groups):  # Of two for the same days, the earlier in the list stays.
            plan = drafts.choosing(group[0], by="client" if asked.client_chose else "agent")(plan)
        return plan

    plan = choose(Plan.of(caller.conversation))
    return Result(
        {"shown": len(listings)}, [c for group in shown for c in group], plan.state(), choose
    )


def cards_for(listings: list[Listing], caller: Caller) -> list[Card]:
    """Of one search."""
    passports = Wishes(caller.client, Plan.of(caller.conversation)).passports
    return [
        cards.offer_card(each, passports) for each in judge_again(listings, caller.conversation)
    ]


def _listing(caller: Caller, offer_id: str) -> Listing:
    if listing := drafts.found_for(caller.client, offer_id):
        return listing
    raise ValidationError(_("No such offer was shown. Search first."))


GET_OFFER = Tool(
    name="get_offer",
    description="Read one offer in full: features, taxes, terms, flights. The client sees nothing.",
    arguments=OfferArguments,
    run=get_offer,
    progress=gettext_lazy("Reading the offer…"),
)
LIST_OFFERS = Tool(
    name="list_offers",
    description="The offers shown in this chat, newest first, if one is not in <shown>.",
    arguments=NoArguments,
    run=list_offers,
    progress=gettext_lazy("Reading the offer…"),
)
SHOW_OFFERS = Tool(
    name="show_offers",
    description=(
        "Show these offers as cards, from any search, in place of that search's cards in this"
        " reply. The first of each search becomes the recommended one, which the total counts."
        " Use it to obey a wish that no filter covers, or when you or the client prefer another."
    ),
    arguments=ShowArguments,
    run=show_offers,
    progress=gettext_lazy("Choosing the offers…"),
)

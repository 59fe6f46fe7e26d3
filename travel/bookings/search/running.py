"""One search, from the supplier's offers to the few that the client is shown."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from memory.knowledge import graph
from memory.language import sound, words
from memory.models import Conversation
from travel.bookings import wording
from travel.bookings.models import Listing, Search
from travel.bookings.search.brands import same_hotel, spellings
from travel.bookings.search.budgets import Allowance, allowance_for
from travel.bookings.search.judging import Verdict, judge
from travel.bookings.search.trips import Plan
from travel.bookings.search.wishes import Wish, Wishes
from travel.handoff.services import ask_staff
from travel.reference.money import Rates
from travel.suppliers.base import SupplierError
from travel.suppliers.offers import (
    Filters,
    FlightQuery,
    HotelOffer,
    HotelQuery,
    Journey,
    Offer,
    Trait,
)
from travel.suppliers.registry import supplier_for

logger = logging.getLogger(__name__)

Sort = Literal["best", "price", "rating", "duration"]

IN_REPLY = 4
TO_CHOOSE_FROM = 8
AT_ONCE = 4
KEPT = 12  # Of the offers that fit, and as many of those that do not.
KEPT_FOR = timedelta(days=30)
# What it is worth to a traveller to be an hour less on the way, to have a bag, and to sleep.
HOUR_EUROS, BAG_EUROS, SLEEP_EUROS = 12, 45, 50


@dataclass(frozen=True)
class Found:
    listing: Listing
    verdict: Verdict


@dataclass(frozen=True)
class Results:
    search: Search
    verdicts: list[Verdict]  # Of every offer that the supplier had.
    shown: list[Found]
    more: int  # How many wait behind "Show more".
    allowance: Allowance | None


def run_search(
    query: HotelQuery | FlightQuery,
    *,
    client: User,
    conversation: Conversation,
    plan: Plan,
    sort: Sort = "best",
    show_hidden: bool = False,
    hotel_name: str | None = None,
    area: str | None = None,
    show: bool = True,
) -> Results:
    """Without `show`, the results are for the agent to choose from, and none can be booked yet."""
    wishes = Wishes(client, plan)
    if hotel_name:
        narrowed = [Filters(hotel_name=name) for name in spellings(hotel_name, query.place)]
    else:
        narrowed = [] if show_hidden else [wishes.filters(_kind(query))]
    offers = _ask_supplier(query, narrowed, conversation)
    if hotel_name:
        offers = [offer for offer in offers if same_hotel(hotel_name, offer.title, query.place)]
    if area:
        offers = _in_area(area, offers)
    verdicts, allowance = _judged(offers, client, conversation, plan)
    verdicts = _best_of_each(verdicts, _order(sort))
    fitting = [verdict for verdict in verdicts if verdict.fits]
    fitting = fitting[:KEPT] + [verdict for verdict in fitting[KEPT:] if verdict.warnings]
    hidden = [verdict for verdict in verdicts if not verdict.fits][:KEPT]
    # An offer that only might fit is not put forward while there are some that surely do.
    sure = [verdict for verdict in fitting if verdict.certain and not verdict.warnings]
    chosen = (sure or fitting)[:IN_REPLY] if show else fitting[:TO_CHOOSE_FROM]
    if show_hidden or hotel_name:
        chosen += hidden[: 2 * IN_REPLY]

    with transaction.atomic():
        search = Search.objects.create(
            client=client, conversation=conversation, budget=_kept(wishes.budget)
        )
        listings = Listing.objects.bulk_create(
            Listing(
                search=search,
                details=verdict.offer.stored(),
                rank=rank,
                fits=verdict.fits,
                in_reply=show and verdict in chosen,
                shown=show and verdict in chosen,
            )
            for rank, verdict in enumerate(fitting + hidden)
        )
    shown = [found for found in map(Found, listings, fitting + hidden) if found.verdict in chosen]
    return Results(search, verdicts, shown, len(listings) - len(shown), allowance)


def show_more(search: Search) -> list[Found]:
    """The offers that the reply left out, judged by what is known of the client now."""
    rest = search.listings.filter(in_reply=False)
    rest.update(shown=True)
    return judge_again(list(rest), search.conversation)


def judge_again(listings: list[Listing], conversation: Conversation) -> list[Found]:
    """Offers of one search, held to the trip and to what is known of the client now."""
    offers = [listing.offer for listing in listings]
    verdicts, _allowance = _judged(offers, conversation.client, conversation, Plan.of(conversation))
    return list(map(Found, listings, verdicts))


def fitting_offers(
    queries: Sequence[HotelQuery | FlightQuery], wishes: Wishes
) -> list[list[Verdict]]:
    """For each query, what meets every wish but the budget. Nothing is kept or shown."""

    def ask(query: HotelQuery | FlightQuery, filters: Filters) -> list[Offer]:
        supplier = supplier_for(_kind(query))
        return supplier.search_for(query, filters) if supplier else []

    filters = [wishes.filters(_kind(query)) for query in queries]
    with ThreadPoolExecutor(AT_ONCE) as pool, _supplier_errors():
        answers = list(pool.map(ask, queries, filters))
    judged = (
        (judge(offer, wishes, None) for offer in _known(offers, query))
        for query, offers in zip(queries, answers, strict=True)
    )
    fitting = [[v for v in verdicts if v.fits and not v.warnings] for verdicts in judged]
    return [[v for v in verdicts if v.certain] or verdicts for verdicts in fitting]


def discard_old_searches() -> None:
    Search.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _kind(query: HotelQuery | FlightQuery) -> Literal["hotel", "flight"]:
    return "hotel" if isinstance(query, HotelQuery) else "flight"


def _kept(budget: Wish | None) -> dict[str, Any]:
    """A standing budget is kept by its id, so that forgetting it leaves no copy."""
    if budget is None:
        return {}
    return {"fact_id": budget.fact_id} if budget.fact_id else budget.value.model_dump(mode="json")


def _ask_supplier(
    query: HotelQuery | FlightQuery, narrowed: list[Filters], conversation: Conversation
) -> list[Offer]:
    """Under the first filters that find anything, or none: the rest show which wish to relax."""
    supplier = supplier_for(_kind(query))
    if supplier is None:
        trip = f"{query.place.name}, {wording.days(query.start, query.end)}"
        ask_staff(conversation, f"Find a {_kind(query)}: {trip}.", pause_agent=False)
        message = _("I have asked our staff to look for this. They will answer here.")
        raise ValidationError(message, code="needs_staff")
    with _supplier_errors():
        for filters in [*(each for each in narrowed if each != Filters()), Filters()]:
            if offers := supplier.search_for(query, filters):
                break
    if not offers and (reason := supplier.explain_nothing_found(query)):
        raise ValidationError(reason)
    return _known(offers, query)


@contextmanager
def _supplier_errors() -> Iterator[None]:
    try:
        yield
    except SupplierError as error:
        logger.warning("A supplier could not search: %s", error)
        raise ValidationError(_("The supplier is not answering. Try again in a minute.")) from error


def _in_area(area: str, offers: list[Offer]) -> list[Offer]:
    """By the supplier's word for where a hotel is, which is a district or an address."""
    hotels = [offer for offer in offers if offer.kind == "hotel"]
    asked = set(map(sound, words(area)))
    there: list[Offer] = [each for each in hotels if asked <= set(map(sound, words(each.area)))]
    if hotels and not there:
        known = "; ".join(sorted({wording.plain(hotel.area) for hotel in hotels if hotel.area}))
        raise ValidationError(_("No hotel gives that as its area. They give: %s.") % known)
    return there


def _known(offers: list[Any], query: HotelQuery | FlightQuery) -> list[Offer]:
    return list(_with_warnings(offers, query)) if isinstance(query, HotelQuery) else offers


def _with_warnings(hotels: list[HotelOffer], stay: HotelQuery) -> list[HotelOffer]:
    """What the agency knows of a hotel outranks what its supplier says."""
    known = graph.warnings([hotel.name for hotel in hotels], on=stay.start, until=stay.end)
    warned = []
    for hotel in hotels:
        for warning in known.get(hotel.name, ()):
            note = warning.note_in(get_language() or "en") or warning.predicate
            hotel = hotel.but(warnings=(*hotel.warnings, note))
            if warning.predicate == "noise":
                hotel = hotel.but(traits=hotel.traits | {"quiet": Trait(value=False)})
        warned.append(hotel)
    return warned


def _judged(
    offers: list[Offer], client: User, conversation: Conversation, plan: Plan
) -> tuple[list[Verdict], Allowance | None]:
    if not offers:
        return [], None
    wishes = Wishes(client, plan)
    allowance = allowance_for(offers[0], client, conversation, plan, wishes)
    return [judge(offer, wishes, allowance) for offer in offers], allowance


def _best_of_each(verdicts: list[Verdict], order: Callable[[Verdict], float]) -> list[Verdict]:
    """Best first, with one room for each hotel."""
    best: dict[object, Verdict] = {}
    for verdict in sorted(
        verdicts, key=lambda v: (len(v.broken), bool(v.warnings), not v.certain, order(v))
    ):
        offer = verdict.offer
        best.setdefault(offer.hotel_id if offer.kind == "hotel" else offer.identity, verdict)
    return list(best.values())


def _order(sort: Sort) -> Callable[[Verdict], float]:
    """A score by which less is better."""
    rates = Rates()

    def score(verdict: Verdict) -> float:
        offer = verdict.offer
        euros = float(offer.total.amount / rates.per_euro.get(offer.total.currency, 1)) or 1
        if sort == "price":
            return euros
        if offer.kind == "flight":
            hours = sum(journey.duration.total_seconds() for journey in offer.journeys) / 3600
            bother = HOUR_EUROS * hours + BAG_EUROS * len(offer.journeys) * (not offer.checked_bags)
            bother += SLEEP_EUROS * sum(map(_costs_sleep, offer.journeys))
            return hours if sort == "duration" else euros + bother * offer.query.party.size
        rating = offer.rating or 7
        # Twice the price has to buy 0.6 of a point. A hotel they liked needs no such case.
        return -rating if sort == "rating" else 0.6 * math.log2(euros) - rating - 10 * verdict.liked

    return score


def _costs_sleep(way: Journey) -> bool:
    leaves, lands = way.segments[0].departs_at, way.segments[-1].arrives_at
    return leaves.hour < 7 or lands.hour == 23 or lands.date() > leaves.date()

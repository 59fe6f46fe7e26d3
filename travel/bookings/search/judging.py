"""Holds an offer to the client's wishes. This is where memory is obeyed, whatever a model does."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from travel.bookings import wording
from travel.bookings.search.brands import same_airline, same_hotel
from travel.bookings.search.wishes import Wish, Wishes
from travel.reference.money import NoRate
from travel.suppliers.features import FEATURES
from travel.suppliers.offers import FlightOffer, HotelOffer, Offer

if TYPE_CHECKING:
    from travel.bookings.search.budgets import Allowance

FED_BY_VEGAN_FOOD = {"vegetarian", "pescatarian", "lactose_free"}


class Answer(Enum):
    MET = "met"
    UNKNOWN = "unknown"
    BROKEN = "broken"


@dataclass(frozen=True)
class Finding:
    wish: str
    answer: Answer
    text: str
    fact_id: int | None


@dataclass(frozen=True)
class Verdict:
    offer: Offer
    findings: tuple[Finding, ...]

    def that_are(self, answer: Answer) -> list[Finding]:
        return [finding for finding in self.findings if finding.answer == answer]

    @property
    def broken(self) -> list[str]:
        return list(dict.fromkeys(finding.wish for finding in self.that_are(Answer.BROKEN)))

    @property
    def fits(self) -> bool:
        return not self.broken

    @property
    def certain(self) -> bool:
        return self.fits and not self.that_are(Answer.UNKNOWN)

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the agency's staff know against it."""
        return self.offer.warnings if self.offer.kind == "hotel" else ()

    @property
    def liked(self) -> bool:
        return any(finding.wish == "liked_hotel" for finding in self.findings)


def judge(offer: Offer, wishes: Wishes, allowance: "Allowance | None") -> Verdict:
    findings = list(_hotel(offer, wishes) if offer.kind == "hotel" else _flight(offer, wishes))
    findings += _features(offer, wishes)
    if allowance:
        findings.append(_price(offer, allowance))
    return Verdict(offer, tuple(findings))


def _answer(met: bool | None) -> Answer:
    return Answer.UNKNOWN if met is None else Answer.MET if met else Answer.BROKEN


def _hotel(hotel: HotelOffer, wishes: Wishes) -> Iterator[Finding]:
    city = hotel.query.place
    for wish in wishes.everyones("avoid_hotel"):
        if same_hotel(wish.value, hotel.name, city):
            yield Finding("avoid_hotel", Answer.BROKEN, _("You asked to avoid it"), wish.fact_id)
    for wish in wishes.all("liked_hotel"):
        if same_hotel(wish.value, hotel.name, city):
            yield Finding("liked_hotel", Answer.MET, _("You liked it before"), wish.fact_id)
    noisy = [wish for wish in wishes.all("noisy_hotel") if same_hotel(wish.value, hotel.name, city)]
    for wish in noisy:
        answer = Answer.BROKEN if "quiet" in wishes.traits else Answer.UNKNOWN
        yield Finding("quiet", answer, _("You found it noisy"), wish.fact_id)
    for trait, wish in wishes.traits.items():
        if trait == "quiet" and noisy:  # The client's own night there outranks the supplier's word.
            continue
        met = hotel.has(trait)
        if trait in FED_BY_VEGAN_FOOD and hotel.has("vegan"):
            met = True
        yield _finding(trait, wish, met, wording.trait(trait, met))
    if stars := wishes.stars:
        enough = None if hotel.stars is None else hotel.stars >= stars.value
        yield _finding("stars", stars, enough, wording.stars(hotel.stars))
    if wishes.has_children and hotel.has("adults_only"):
        yield Finding("children", Answer.BROKEN, FEATURES["adults_only"].label(True), None)


def _flight(flight: FlightOffer, wishes: Wishes) -> Iterator[Finding]:
    asked = wishes.one("airline")
    for wish in wishes.everyones("avoid_airline"):
        for airline in flight.airlines:
            lifted = asked and same_airline(asked.value, airline)
            if same_airline(wish.value, airline) and not lifted:
                text = _("You asked to avoid %s") % airline
                yield Finding("avoid_airline", Answer.BROKEN, text, wish.fact_id)
    if asked:
        flown = any(same_airline(asked.value, airline) for airline in flight.airlines)
        text = _("The airline you asked for") if flown else _("Another airline")
        yield Finding("airline", _answer(flown), text, None)
    if cabin := wishes.one("cabin"):
        text = str(wording.CABINS[flight.cabin])
        yield Finding("cabin", _answer(flight.cabin == cabin.value), text, cabin.fact_id)
    if seat := wishes.one("seat"):
        free = None if flight.seats is None else seat.value in flight.seats
        yield Finding("seat", _answer(free), wording.trait(seat.value, free), seat.fact_id)
    if any(wishes.leaving[: len(flight.journeys)]):
        in_time = flight.leaves_within(wishes.leaving)
        text = _("At the time of day you asked for") if in_time else _("At another time of day")
        yield Finding("departs", _answer(in_time), text, None)


def _features(offer: Offer, wishes: Wishes) -> Iterator[Finding]:
    for name, wish in wishes.features.items():
        if offer.kind in (feature := FEATURES[name]).kinds:
            has = feature.of(offer)
            yield _finding(
                name, wish, None if has is None else has == wish.value, feature.label(has)
            )


def _finding(name: str, wish: Wish, met: bool | None, text: str) -> Finding:
    return Finding(name, _answer(met), wording.whose(text, wish.subject), wish.fact_id)


def _price(offer: Offer, allowance: "Allowance") -> Finding:
    try:
        left = allowance.left_after(offer)
    except NoRate as error:
        return Finding("budget", Answer.UNKNOWN, error.messages[0], allowance.fact_id)
    values = {"limit": allowance.budget.limit, "gap": abs(left)}
    if left.amount < 0 and allowance.set_aside:
        text = _("At least %(gap)s over your budget")
    elif left.amount < 0:
        text = _("%(gap)s over your budget")
    elif allowance.budget.per == "night":
        text = _("Within your %(limit)s a night")
    else:
        text = _("Within your %(limit)s budget")
    return Finding("budget", _answer(left.amount >= 0), text % values, allowance.fact_id)

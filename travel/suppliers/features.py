"""What a hotel or a flight can have, and a client can need or avoid.

A row here is a fact's value, a tool's argument, a filter, a chip on the card and a wish to relax.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from travel.reference import airlines
from travel.suppliers.offers import FlightOffer, Offer

NIGHT_ENDS = 5  # O'clock, at the airport.
EARLY_ENDS = 8


@dataclass(frozen=True)
class Feature:
    name: str
    yes: StrOrPromise
    no: StrOrPromise
    words: str  # How it comes up in talk, comma-separated, so that forgetting can find it.
    facility: str = ""  # A pattern for its name in a supplier's list of a hotel's facilities.
    kinds: tuple[str, ...] = ("hotel",)
    # Works it out from the offer. Without this, it is a trait that the hotel's supplier reports.
    derive: Callable[[Any], bool | None] | None = None
    # True: a standing need for it holds only when children are going. False: only when none are.
    with_children: bool | None = None

    def of(self, offer: Offer) -> bool | None:
        if self.derive:
            return self.derive(offer)
        return offer.has(self.name) if offer.kind == "hotel" else None

    def label(self, value: bool | None) -> str:
        if value is None:
            return str(_("%s: unknown") % self.yes)
        return str(self.yes if value else self.no)


def has(offer: Offer) -> dict[str, bool | None]:
    """Every feature of its kind. None means unknown."""
    return {name: row.of(offer) for name, row in FEATURES.items() if offer.kind in row.kinds}


def names(kind: str) -> list[str]:
    return [name for name, row in FEATURES.items() if kind in row.kinds]


def _refundable(offer: Offer) -> bool | None:
    """Whether cancelling today would give anything back."""
    penalty = offer.refund.penalty_at(timezone.now())
    if penalty and penalty.fee.currency == offer.total.currency:
        return penalty.fee < offer.total
    return offer.refund.allowed


def _checked_bag(flight: FlightOffer) -> bool | None:
    return None if flight.checked_bags is None else flight.checked_bags > 0


def _overnight(flight: FlightOffer) -> bool:
    spans = ((way.segments[0].departs_at, way.segments[-1].arrives_at) for way in flight.journeys)
    return any(start.hour < NIGHT_ENDS or end.date() > start.date() for start, end in spans)


def _early(flight: FlightOffer) -> bool:
    return any(way.segments[0].departs_at.hour < EARLY_ENDS for way in flight.journeys)


def _low_cost(flight: FlightOffer) -> bool | None:
    known = {airlines.is_low_cost(segment.number[:2]) for segment in flight.segments}
    if True in known:
        return True
    return None if None in known else False


def _flight(
    name: str, yes: StrOrPromise, no: StrOrPromise, words: str, derive: Callable[[Any], bool | None]
) -> Feature:
    return Feature(name, yes, no, words, kinds=("flight",), derive=derive)


_ROWS = [
    Feature("pool", _("Pool"), _("No pool"), "pool,бассейн", r"pools?(?! (table|umbrella|towel))"),
    Feature("gym", _("Gym"), _("No gym"), "gym,fitness,спортзал,тренажёрный зал", "gym|fitness"),
    Feature("spa", _("Spa"), _("No spa"), "spa,спа", r"spa(?! (tub|bath))|wellness cent(re|er)"),
    Feature("lift", _("Lift"), _("No lift"), "lift,elevator,лифт", r"(?<!ski )(lift|elevators?)"),
    Feature(
        "step_free",
        _("Step-free access"),
        _("No step-free access"),
        "step-free,без ступенек,безбарьерный",
        r"wheelchair.accessible(?! (parking|van|shuttle))|step-free|stair-free",
    ),
    Feature("kitchen", _("Kitchen"), _("No kitchen"), "kitchen,с кухней", "kitchen(ette)?"),
    Feature(
        "pets",
        _("Pets allowed"),
        _("No pets"),
        "pets,pet-friendly,с животными",
        "pets( not)? allowed|pet.friendly",
    ),
    Feature("parking", _("Parking"), _("No parking"), "parking,парковка", "parking|garage"),
    Feature(
        "air_conditioning",
        _("Air conditioning"),
        _("No air conditioning"),
        "air conditioning,aircon,кондиционер",
        "air.condition(ing|ed)",
    ),
    Feature(
        "beach",
        _("By the beach"),
        _("Not by the beach"),
        "beachfront,by the beach,у пляжа,первая линия",
        "beachfront|private beach|on the beach|beach access",
    ),
    Feature("central", _("Central"), _("Not central"), "city centre,city center,в центре"),
    Feature(
        "kids_club",
        _("Kids' club"),
        _("No kids' club"),
        "kids club,kids' club,детский клуб",
        "(kid|children)['’s]* club",
        with_children=True,
    ),
    Feature("cot", _("Cot"), _("No cot"), "cot,crib,кроватка", "cots?|cribs?", with_children=True),
    Feature(
        "adults_only",
        _("Adults only"),
        _("Takes children"),
        "adults only,adults-only,только для взрослых",
        "adults?.only(?! (pool|area))",
        with_children=False,
    ),
    Feature("chain", _("Chain hotel"), _("Independent hotel"), "chain,сетевой"),
    Feature("casino", _("Casino"), _("No casino"), "casino,казино", "casino(?! shuttle)"),
    Feature(
        "all_inclusive",
        _("All inclusive"),
        _("Not all inclusive"),
        "all inclusive,all-inclusive,всё включено",
    ),
    Feature("half_board", _("Half board"), _("Not half board"), "half board,полупансион"),
    _flight(
        "direct",
        _("Direct"),
        _("Not direct"),
        "direct flight,nonstop,прямой рейс,без пересадок",
        lambda flight: flight.direct,
    ),
    _flight(
        "checked_bag", _("With a bag"), _("Without a bag"), "checked bag,с багажом", _checked_bag
    ),
    _flight(
        "overnight",
        _("Night flight"),
        _("Not a night flight"),
        "night flight,overnight flight,red-eye,ночной рейс,ночной перелёт",
        _overnight,
    ),
    _flight(
        "early",
        _("Leaves before 08:00"),
        _("Leaves at 08:00 or later"),
        "early flight,early departure,ранний рейс,ранний вылет",
        _early,
    ),
    _flight(
        "low_cost",
        _("Low-cost airline"),
        _("Full-service airline"),
        "low-cost,budget airline,лоукостер",
        _low_cost,
    ),
    Feature(
        "refundable",
        _("Refundable"),
        _("Not refundable"),
        "refundable,возвратный",
        kinds=("hotel", "flight"),
        derive=_refundable,
    ),
]
FEATURES = {row.name: row for row in _ROWS}
REPORTED = [row.name for row in _ROWS if not row.derive]  # A hotel's supplier says these.

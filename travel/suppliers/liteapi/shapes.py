"""LiteAPI's JSON into our offers, and our guests into LiteAPI's JSON.

Its specification disagrees with its own examples in places, so both forms are read.
"""

import re
from collections import defaultdict
from datetime import UTC, datetime
from typing import Any

from travel.reference.money import Money
from travel.suppliers.base import Purchase
from travel.suppliers.offers import HotelOffer, HotelQuery, Penalty, Terms, Trait
from travel.suppliers.replies import Json, objects
from travel.suppliers.text import paragraphs

MEALS = ("breakfast", "half_board", "all_inclusive")
# The meal plans that an offer's traits express.
_BOARD = re.compile(
    r"room( only)?|(bed (and|&) |no )?breakfast( included)?|half.board|all.inclusive", re.IGNORECASE
)


def can_be_sold(room: Any) -> bool:
    """Not one for a chain's members, nor one paid at the hotel: the client would pay twice."""
    if not isinstance(room, dict):
        return True  # It is for `offer` to find it unreadable.
    ways_to_pay = [each.get("paymentTypes") for each in (room, *objects(room.get("rates")))]
    return not room.get("loyaltyMembershipIdRequired") and ["PROPERTY_PAY"] not in ways_to_pay


def offer(room: Json, hotel: Json, query: HotelQuery, *, sample: bool) -> HotelOffer:
    bare = HotelOffer(
        supplier="liteapi",
        ref=room["offerId"],
        sample=sample,
        query=query,
        total=money(room["offerRetailRate"]),
        hotel_id=hotel["id"],
        name=hotel["name"],
        area=hotel.get("address") or "",
        stars=int(hotel.get("stars") or 0) or None,
        rating=hotel.get("rating") or None,
        photo=hotel.get("main_photo") or "",
        coordinates=_coordinates(hotel.get("location") or hotel),
    )
    if not room["rates"]:
        raise ValueError("It has no rates.")
    return _with_rates(bare, room["rates"])


def prebooked(raw: Json, asked: HotelOffer) -> HotelOffer:
    """A prebook may swap the room, the board or the terms, so all of them are read again."""
    total = Money.of(raw["price"], raw["currency"])
    held = asked.but(total=total, private={"prebook_id": raw["prebookId"]})
    if rates := [rate for room in raw.get("roomTypes") or [] for rate in room.get("rates") or []]:
        held = _with_rates(held, rates)
    elif raw.get("cancellationChanged") or raw.get("boardChanged"):  # To what, it does not say.
        held = held.but(refund=Terms(), change=Terms(), traits={})
    return with_remarks(held, raw)


def with_remarks(stay: HotelOffer, raw: Json) -> HotelOffer:
    """With the small print that a prebook or a booking adds to its rates'."""
    return stay.but(remarks=(*stay.remarks, *_remarks(raw)))


def money(value: Json | list[Json]) -> Money:
    first = value[0] if isinstance(value, list) else value
    return Money.of(first["amount"], first["currency"].upper())


def occupancies(query: HotelQuery) -> list[Json]:
    return [{"adults": r.adults, "children": list(r.children_ages)} for r in query.party.rooms]


def guests(stay: HotelOffer, purchase: Purchase) -> Json:
    """The holder, and an adult to lead each room."""
    adults_first = sorted(purchase.passengers, key=lambda p: p.age_on(stay.query.start) < 18)
    people = [
        {"firstName": p.given_name, "lastName": p.family_name, "email": purchase.email}
        for p in adults_first[: len(stay.query.party.rooms)]
    ]
    return {
        "prebookId": stay.private["prebook_id"],
        "clientReference": purchase.key,
        "holder": people[0] | {"phone": purchase.phone},
        "guests": [person | {"occupancyNumber": n} for n, person in enumerate(people, start=1)],
    }


def _with_rates(stay: HotelOffer, rates: list[Json]) -> HotelOffer:
    """There is one rate for each room."""
    fees: dict[tuple[str, str], Money] = {}
    for rate in rates:
        for fee in (rate.get("retailRate") or {}).get("taxesAndFees") or []:
            if fee.get("included") is False:
                key = fee.get("description") or "", fee["currency"]
                fees[key] = fees.get(key, money(fee) * 0) + money(fee)
    traits = {name: trait for name, trait in stay.traits.items() if name not in MEALS}
    for meal in MEALS:
        served = {_meals(rate)[meal] for rate in rates}
        if False in served or served == {True}:
            traits[meal] = Trait(value=False not in served)
    refund = _refund(rates)
    return stay.but(
        room=" + ".join(map(_room, rates)),
        remarks=[remark for rate in rates for remark in _remarks(rate)],
        traits=traits,
        fees_on_top=tuple((name, fee) for (name, _currency), fee in sorted(fees.items())),
        refund=refund,
        change=refund,  # A change is a new booking, and the cancellation of the old one.
    )


def _room(rate: Json) -> str:
    """The whole name, less the meal plan that a prebook adds: "King Room - Room only".

    A meal plan that no trait expresses, such as full board, is always part of the name.
    """
    name, *rest = (rate.get("name") or "").split(" - ")
    board = rate.get("boardName") or ""
    rest = [part for part in rest if part.casefold() != board.casefold()] + [board]
    return " - ".join([name, *(part for part in rest if part and not _BOARD.fullmatch(part))])


def _remarks(raw: Json) -> tuple[str, ...]:
    """Of a rate, a prebook or a booking. A booked room's own `remarks` are the guest's requests."""
    names = ["remarks", "hotelRemarks", "termsAndConditions", "mandatoryFees", "knowBeforeYouGo"]
    texts = [raw.get(name) for name in names]
    for name, key in (
        ("cancellationPolicies", "hotelRemarks"),
        ("checkinInstructions", "instructions"),
    ):
        found = raw[name].get(key) if isinstance(raw.get(name), dict) else None
        texts += found if isinstance(found, list) else [found]
    return paragraphs(*texts)


def _coordinates(where: Json) -> tuple[float, float] | None:
    point = where.get("latitude"), where.get("longitude")
    return (float(point[0]), float(point[1])) if point[0] and point[1] else None


def _meals(rate: Json) -> dict[str, bool | None]:
    board, name = rate.get("boardType") or "", (rate.get("boardName") or "").lower()
    half = board.startswith("HB") or "half board" in name
    inclusive = "all inclusive" in name.replace("-", " ")
    breakfast = _breakfast(rate)
    if breakfast is None:
        return dict.fromkeys(MEALS)
    return {"breakfast": breakfast, "half_board": half, "all_inclusive": inclusive}


def _breakfast(rate: Json) -> bool | None:
    board, name = rate.get("boardType") or "", (rate.get("boardName") or "").lower()
    if board == "RO" or any(words in name for words in ("room only", "no breakfast", "not incl")):
        return False
    named = any(words in name for words in ("breakfast", "half board", "full board", "inclusive"))
    return True if named or board.startswith(("BB", "HB")) else None


def _refund(rates: list[Json]) -> Terms:
    policies = [rate.get("cancellationPolicies") or {} for rate in rates]
    tags = {policy.get("refundableTag") for policy in policies}
    if tags == {"NRFN"}:
        return Terms(allowed=False)
    if tags != {"RFN"}:
        return Terms()
    # At each deadline, the fee is the sum of every room's latest step.
    steps: dict[datetime, dict[int, Money]] = defaultdict(dict)
    for room, policy in enumerate(policies):
        for step in policy.get("cancelPolicyInfos") or []:
            if step.get("type", "amount") != "amount":
                return Terms(allowed=True)
            steps[_gmt(step["cancelTime"])][room] = money(step)
    penalties = []
    owed: dict[int, Money] = {}
    for moment in sorted(steps):
        owed |= steps[moment]
        first, *rest = owed.values()
        if fee := sum(rest, first):
            penalties.append(Penalty(fee=fee, after=moment))
    return Terms(allowed=True, penalties=tuple(penalties) if steps else None)


def _gmt(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)

"""Talk about what is already booked. It only quotes: the client's button does the rest."""

from dataclasses import replace

from travel.agency.models import Agency
from travel.agent.basic import guides, planning, remembering, screen
from travel.agent.basic.request import Request
from travel.agent.basic.understanding import understand
from travel.agent.basic.words import has, say
from travel.agent.draft import Draft
from travel.agent.tools import running
from travel.agent.tools.base import Caller
from travel.bookings import paying, wording
from travel.bookings.models import Booking
from travel.reference import places
from travel.reference.money import Money

MOST_QUOTES = 3


def show(request: Request, caller: Caller, draft: Draft) -> None:
    listed = running.run_one("list_bookings", caller, draft).result.cards
    draft.paragraph(say("bookings" if listed else "no_bookings"))
    for owed in caller.client.ledger.balances():
        draft.write(f" {say('you_owe' if owed.amount > 0 else 'we_owe', amount=abs(owed))}")
    if debt := paying.debt_of(caller.client):
        draft.paragraph(say("how_to_pay", instructions=debt.instructions))


def pay(request: Request, caller: Caller, draft: Draft) -> None:
    """The agency's own instructions come before any guide."""
    if debt := paying.debt_of(caller.client):
        draft.paragraph(say("you_owe", amount=debt.amount))
    elif not Agency.current().payment:
        return guides.answer(request, caller, draft)
    return draft.paragraph(say("how_to_pay", instructions=paying.instructions()))


def cancel(request: Request, caller: Caller, draft: Draft) -> None:
    """The parts of one trip are each quoted, unless the message names one of them."""
    found = _confirmed(request, caller)
    if _are_one_trip(found) and len(found) <= MOST_QUOTES:
        for booking in found:
            title = f"**{wording.plain(booking.offer.title)}.** " if found[1:] else ""
            draft.paragraph(title + _quote_refund(booking, caller, draft))
        return None
    if has_any(caller):
        return show(request, caller, draft)
    if screen.has_offers(caller):
        return screen.answer(request.text, caller, draft, topics=["refund"])
    return guides.answer(replace(request, intent="refund_rules", is_sure=True), caller, draft)


def change(request: Request, caller: Caller, draft: Draft) -> None:
    if not has_any(caller) and "destination" in caller.conversation.state:
        return _as_a_search(request, caller, draft)
    if booking := _meant(request, caller):
        held = booking.offer.query.model_dump(
            mode="json", include={"start", "end"}, exclude_none=True
        )
        new = understand(request.said, today=caller.now.date(), trip=held, intent="plan")
        if "start" in new.trip and not new.assumed_dates:
            days = {name: new.trip[name] for name in ("start", "end")}
            outcome = running.run_one(
                "draft_change", caller, draft, booking_id=str(booking.pk), **days
            )
            return draft.paragraph(
                outcome.text if outcome.failed else say("change", **outcome.result.data)
            )
    return show(request, caller, draft)


def extras(request: Request, caller: Caller, draft: Draft) -> None:
    if not has_any(caller):
        return _as_a_search(request, caller, draft)
    booking = _meant(request, caller)
    asked = {
        "reason": request.said[:200],
        "keep_helping": True,
        "booking_id": str(booking.pk) if booking else "",
    }
    return remembering.ask_yes_or_no(say("extras"), [("hand_off", asked)], caller, draft)


def has_any(caller: Caller) -> bool:
    return bool(caller.client.bookings.active().exists())


def goes_on_cancelling(request: Request, caller: Caller) -> bool:
    """ "And the hotel too", said right after a quote for cancelling the flights."""
    if request.trip or request.wishes or len(request.wants) != 1 or not has("too", request.text):
        return False
    last = caller.conversation.messages.filter(pk__lt=caller.message.pk).last()
    was_quoted = last and any(card["type"] == "refund" for card in last.cards)
    return bool(was_quoted and _confirmed(request, caller))


def _are_one_trip(bookings: list[Booking]) -> bool:
    """To one place, with no night between them but that of a flight."""
    in_order = sorted(bookings, key=lambda each: each.starts_on)
    return len({each.offer.query.place.name for each in bookings}) == 1 and all(
        (later.starts_on - max(each.ends_on for each in in_order[:at])).days <= 1
        for at, later in enumerate(in_order[1:], 1)
    )


def _quote_refund(booking: Booking, caller: Caller, draft: Draft) -> str:
    outcome = running.run_one("draft_refund", caller, draft, booking_id=str(booking.pk))
    if outcome.failed:
        return outcome.text
    sums = {name: Money.of(**outcome.result.data[name]) for name in ("refund", "fee")}
    return say("refund_set_off" if "set_off" in outcome.result.data else "refund", **sums)


def _confirmed(request: Request, caller: Caller) -> list[Booking]:
    """The bookings of the kind and the place that are named, if any is."""
    named = {mention.place.name for mention in places.mentions(request.text)}
    return [
        each
        for each in caller.client.bookings.filter(status="confirmed")
        if each.offer.kind in (request.wants or [each.offer.kind])
        if not named or each.offer.query.place.name in named
    ]


def _meant(request: Request, caller: Caller) -> Booking | None:
    found = _confirmed(request, caller)
    return found[0] if len(found) == 1 else None


def _as_a_search(request: Request, caller: Caller, draft: Draft) -> None:
    held = caller.conversation.state
    request = understand(request.said, today=caller.now.date(), trip=held, intent="plan")
    planning.plan(request, caller, draft, held.get("asked"))

from django.utils import translation
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from travel.agency.models import Agency
from travel.agent.tools.base import Caller, Result, Tool
from travel.agent.tools.booking import booking_of
from travel.bookings import wording
from travel.bookings.models import Booking
from travel.bookings.quotes import numbers
from travel.handoff.services import ask_staff


class Arguments(BaseModel):
    reason: str = Field(description="A summary for staff")
    keep_helping: bool = Field(False, description="Only a question for staff: you stay in the chat")
    booking_id: str = Field("", description="The booking concerned; its details go to staff")


def hand_off(caller: Caller, asked: Arguments) -> Result:
    about = f"\n{_details(booking_of(caller, asked.booking_id))}" if asked.booking_id else ""
    ask_staff(caller.conversation, asked.reason + about, pause_agent=not asked.keep_helping)
    role = "You go on helping meanwhile." if asked.keep_helping else "You are paused from now on."
    told = {"next": f"Tell the client that a person will answer in this chat. {role}"}
    return Result(
        told | ({"agency_contact": contact} if (contact := Agency.current().contact) else {})
    )


def _details(booking: Booking) -> str:
    offer = booking.offer
    with translation.override("en"):
        facts = [wording.headline(offer), booking.reference, wording.party(offer.query.party)]
        if offer.kind == "flight":
            facts += [*map(wording.journey, offer.journeys), *numbers(offer), wording.bags(offer)]
        return f"Booking: {'; '.join(filter(None, facts))}; {booking.total}."


HAND_OFF = Tool(
    name="hand_off",
    description=(
        "Pass the chat to staff, when the client asks for a person or you cannot act. Bags, seats,"
        " upgrades and removing a traveller are done by staff: give booking_id, say exactly what"
        " is wanted and for whom, and keep helping."
    ),
    arguments=Arguments,
    run=hand_off,
    progress=gettext_lazy("Calling a colleague…"),
)

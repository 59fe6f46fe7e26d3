from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from travel.agent.tools.base import Caller, Result, Tool
from travel.handoff.services import ask_staff


class Arguments(BaseModel):
    reason: str = Field(description="A summary for staff")
    keep_helping: bool = Field(False, description="Only a question for staff: you stay in the chat")


def hand_off(caller: Caller, asked: Arguments) -> Result:
    ask_staff(caller.conversation, asked.reason, pause_agent=not asked.keep_helping)
    return Result({"next": "Tell the client that a person will answer in this chat."})


HAND_OFF = Tool(
    name="hand_off",
    description="Pass the chat to staff, when the client asks for a person or you cannot act.",
    arguments=Arguments,
    run=hand_off,
    progress=gettext_lazy("Calling a colleague…"),
)

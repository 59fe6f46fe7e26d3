from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from memory import Memory
from memory.language import storable
from memory.models import Conversation, Message
from memory.privacy import redact
from travel.agency.models import Agency
from travel.handoff.models import Handoff
from travel.locks import lock_client
from travel.notices import sending
from travel.notices.models import Topic

MODE = "staff"
LONGEST_REASON = 1000


@transaction.atomic
def ask_staff(conversation: Conversation, reason: str, *, pause_agent: bool) -> None:
    """Asking again adds to the request that is already in the queue."""
    lock_client(conversation.client_id)
    handoff = conversation.handoffs.open().first() or Handoff(
        conversation=conversation, agent_paused=False
    )
    reason = redact(storable(reason)).text[:LONGEST_REASON]
    if reason not in handoff.reason:
        handoff.reason = f"{handoff.reason}\n{reason}".strip()
    handoff.agent_paused |= pause_agent
    is_new = handoff.pk is None
    handoff.save()
    if is_new:
        page = reverse("admin:handoff_handoff_change", args=[handoff.pk])
        sending.tell_staff(Topic.HANDOFF, conversation.client, page)


def with_staff(conversation: Conversation) -> bool:
    return conversation.handoffs.open().filter(agent_paused=True).exists()


@transaction.atomic
def answer(handoff: Handoff, text: str, *, by: User) -> None:
    """Write in the client's chat. From then on the agent keeps out of it."""
    lock_client(handoff.conversation.client_id)
    agency = Agency.current().name
    message = _say(handoff, text, speaker=f"{by.first_name}, {agency}".lstrip(", ")[:100])
    with translation.override(handoff.conversation.language):
        sending.tell_of(message, _("%s: our staff have answered") % agency)
    Handoff.objects.filter(pk=handoff.pk).update(agent_paused=True, taken_by=by)


def pass_on(message: Message) -> None:
    """Staff hear of the client's first message after each answer of theirs."""
    conversation = message.conversation
    before = conversation.messages.filter(pk__lt=message.pk).last()
    if before and before.speaker and (handoff := conversation.handoffs.open().first()):
        page = reverse("admin:handoff_handoff_change", args=[handoff.pk])
        news = gettext_lazy("A client has answered")
        sending.tell_staff(Topic.HANDOFF, conversation.client, page, news)


@transaction.atomic
def hand_back(handoff: Handoff) -> None:
    lock_client(handoff.conversation.client_id)
    closed = Handoff.objects.open().filter(pk=handoff.pk).update(closed_at=timezone.now())
    if closed and handoff.agent_paused:
        with translation.override(handoff.conversation.language):
            _say(handoff, _("Our staff have handed the chat back to me. What else can I do?"))


def clear_reasons(client_id: int, **kwargs: Any) -> None:
    """A summary may hold what the client has just had forgotten. Staff can read the chat."""
    Handoff.objects.filter(conversation__client=client_id).update(reason="")


def _say(handoff: Handoff, text: str, speaker: str = "") -> Message:
    memory = Memory(handoff.conversation.client)
    return memory.say(handoff.conversation, text, role="assistant", speaker=speaker, mode=MODE)

"""A linked client's message, or their press on a button. Each does what the page's own would."""

from functools import partial

from django.core.exceptions import ObjectDoesNotExist, ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from memory import Memory
from memory.models import Conversation, Message, Statement
from travel.chat import cards, turns
from travel.notices.models import Unread
from travel.telegram import bot, outgoing
from travel.telegram.models import Link


def write(link: Link, conversation: Conversation, text: str, key: str = "") -> None:
    transaction.on_commit(
        partial(bot.nudge, "sendChatAction", chat_id=link.chat_id, action="typing")
    )
    turns.submit(conversation, text, key=key, channel=outgoing.KIND)
    Link.objects.filter(pk=link.pk).update(conversation=conversation)
    Unread.objects.filter(pk=conversation.pk).delete()


def obey(link: Link, data: str) -> None:
    """The data comes from the client's own app, so nothing in it is trusted."""
    try:
        action, pk, *ids = data.split()
        own = Message.objects.filter(client=link.pk, role=Message.Role.ASSISTANT)
        _obey(link, own.get(pk=int(pk)), action, ids, key=f"telegram {data}")
    except (ValueError, LookupError, ObjectDoesNotExist):
        raise ValidationError(_("That button no longer works.")) from None


def _obey(link: Link, reply: Message, action: str, ids: list[str], key: str) -> None:
    before = reply.cards
    match action:
        case "say":
            return write(link, reply.conversation, reply.turn.suggestions[int(ids[0])], key)
        case "go":
            place = reply.cards[int(ids[0])]
            return write(link, reply.conversation, f"{place['title']}, {place['dates']}", key)
        case "retry":
            return turns.retry(reply.turn)
        case "undo":
            said = Statement.objects.filter(client=link.pk, kind=Statement.Kind.SAID)
            cards.undo(reply, said.get(pk=int(ids[0])))
        case "allow":
            cards.allow_health(reply, reply.turn.message)
        case "answer":
            Memory(link.user).answer(reply, ids[0], ids[1])
    reply.refresh_from_db()
    outcomes = [card for card in reply.cards if card["type"] == "memory" and card not in before]
    if not outcomes:
        return outgoing.say(link.chat_id or 0, _("That has been settled since."))
    return outgoing.show(link, reply, card=reply.cards.index(outcomes[-1]))

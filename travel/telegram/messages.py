"""What a linked client types: one of the bot's commands, or a message for the agent."""

from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from memory import Memory
from memory.models import Conversation, Message, name_of
from travel.agency.models import Agency
from travel.chat import turns
from travel.notices.models import Unread
from travel.telegram import bot, linking, outgoing
from travel.telegram.models import Link
from travel.telegram.shapes import Said


def answer(link: Link, said: Said) -> None:
    chat_id, (command, _argument) = said.chat.id, said.command
    if command in {"/start", "/help"}:
        outgoing.say(chat_id, welcome(link))
    elif command in {"/unlink", "/stop"}:
        linking.unlink(link.user)
        outgoing.say(chat_id, _("This chat is no longer linked to your account."))
    elif command == "/new":
        if link.conversation:
            Memory(link.user).end(link.conversation)
        Link.objects.filter(pk=link.pk).update(conversation=None)
        outgoing.say(chat_id, _("Your next message starts a new conversation."))
    elif text := said.text or said.caption:
        write(link, _conversation(link), text)
    else:
        outgoing.say(chat_id, _("I can read only text. Please type your message."))


def write(link: Link, conversation: Conversation, text: str, key: str = "") -> None:
    transaction.on_commit(
        partial(bot.nudge, "sendChatAction", chat_id=link.chat_id, action="typing")
    )
    turns.submit(conversation, text, key=key, channel=outgoing.KIND)
    Link.objects.filter(pk=link.pk).update(conversation=conversation)
    Unread.objects.filter(pk=conversation.pk).delete()


def welcome(link: Link) -> str:
    text = _(
        "This chat is linked to the account of %(name)s at %(agency)s. Write here as you would on"
        " the site. /new starts a new conversation, and /unlink ends the link."
    )
    return text % {"name": name_of(link.user), "agency": Agency.current().name}


def _conversation(link: Link) -> Conversation:
    """One that has ended goes on if staff are in it, or if its last word was a notice."""
    if known := link.conversation:
        last = known.messages.select_related("turn").last()
        is_notice = last and last.role == Message.Role.ASSISTANT and not hasattr(last, "turn")
        if known.status == Conversation.Status.OPEN or is_notice or known.handoffs.open():
            return known
    return turns.start_conversation(link.user)

"""What a person does in Telegram. An update is stored with its effects, so it counts once."""

from datetime import timedelta
from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from memory import Memory
from memory.language import storable
from memory.models import Conversation, Message, name_of
from travel.agency.models import Agency
from travel.chat import turns
from travel.locks import lock_client
from travel.telegram import bot, linking, markup, outgoing, presses
from travel.telegram.models import Link, Seen

REMEMBERED_FOR = timedelta(days=3)  # Telegram repeats an update for a day at most.


class Person(BaseModel):
    first_name: str = ""
    username: str = ""
    language_code: str = ""


class Chat(BaseModel):
    id: int = Field(gt=-(2**63), lt=2**63)
    type: str


class Said(BaseModel):
    chat: Chat
    sender: Person = Field(Person(), alias="from")
    text: str = ""
    caption: str = ""


class Press(BaseModel):
    id: str
    sender: Person = Field(Person(), alias="from")
    message: Said
    data: str = ""


class Membership(BaseModel):
    chat: Chat
    new_chat_member: dict[str, Any]


class Update(BaseModel):
    update_id: int = Field(ge=0, lt=2**63)
    message: Said | None = None
    callback_query: Press | None = None
    my_chat_member: Membership | None = None


def receive(raw: Any) -> None:
    try:
        update = Update.model_validate(raw)
    except pydantic.ValidationError:
        return  # Sending it again would not make it readable.
    press, member = update.callback_query, update.my_chat_member
    event = update.message or (press.message if press else member)
    if event is None or event.chat.type != "private":
        return
    sender = press.sender if press else getattr(event, "sender", Person())
    with transaction.atomic():
        if not Seen.objects.get_or_create(pk=update.update_id)[1]:
            return
        link = _linked(event.chat.id)
        if link:
            is_blocked = bool(member and member.new_chat_member.get("status") == "kicked")
            Link.objects.filter(pk=link.pk).update(is_blocked=is_blocked)
        with translation.override(_language(link, sender)):
            try:
                with transaction.atomic():
                    _act(update, link)
            except ValidationError as error:
                outgoing.say(event.chat.id, error.messages[0])
    if press:
        bot.nudge("answerCallbackQuery", callback_query_id=press.id)


def forget_old() -> None:
    Seen.objects.filter(at__lt=timezone.now() - REMEMBERED_FOR).delete()


def _linked(chat_id: int) -> Link | None:
    linked = Link.objects.filter(chat_id=chat_id, user__is_active=True)
    owner = linked.values_list("pk", flat=True).first()
    return (
        linked.select_related("user", "conversation").first()
        if owner and lock_client(owner)
        else None
    )


def _language(link: Link | None, sender: Person) -> str:
    """The one that they last wrote to us in, or else their phone's."""
    own = Conversation.objects.filter(client=link.pk if link else 0).order_by("active_at")
    if last := own.last():
        return last.language
    return "ru" if sender.language_code.startswith("ru") else "en"


def _act(update: Update, link: Link | None) -> None:
    if said := update.message:
        command, _space, code = storable(said.text).strip().partition(" ")
        if command == "/start" and code:
            name = f"{said.sender.first_name} @{said.sender.username}".removesuffix(" @")
            link = linking.accept(code.strip(), said.chat.id, storable(name))
            with translation.override(_language(link, said.sender)):
                return outgoing.say(said.chat.id, _welcome(link))
        return _heard(said, command, _required(link))
    if press := update.callback_query:
        return presses.obey(_required(link), press.data)
    return None


def _required(link: Link | None) -> Link:
    if link is None:
        text = _(
            "This is the chat of %(agency)s."
            " To use it, sign in at %(page)s and press “Link Telegram”."
        )
        page = markup.absolute(reverse("chat:memory"))
        raise ValidationError(text % {"agency": Agency.current().name, "page": page})
    return link


def _heard(said: Said, command: str, link: Link) -> None:
    chat_id = said.chat.id
    if command in {"/start", "/help"}:
        outgoing.say(chat_id, _welcome(link))
    elif command in {"/unlink", "/stop"}:
        linking.unlink(link.user)
        outgoing.say(chat_id, _("This chat is no longer linked to your account."))
    elif command == "/new":
        if link.conversation:
            Memory(link.user).end(link.conversation)
        Link.objects.filter(pk=link.pk).update(conversation=None)
        outgoing.say(chat_id, _("Your next message starts a new conversation."))
    elif text := said.text or said.caption:
        presses.write(link, _conversation(link), text)
    else:
        outgoing.say(chat_id, _("I can read only text. Please type your message."))


def _conversation(link: Link) -> Conversation:
    """One that has ended goes on if staff are in it, or if its last word was a notice."""
    if known := link.conversation:
        last = known.messages.select_related("turn").last()
        is_notice = last and last.role == Message.Role.ASSISTANT and not hasattr(last, "turn")
        if known.status == Conversation.Status.OPEN or is_notice or known.handoffs.open():
            return known
    return turns.start_conversation(link.user)


def _welcome(link: Link) -> str:
    text = _(
        "This chat is linked to the account of %(name)s at %(agency)s. Write here as you would on"
        " the site. /new starts a new conversation, and /unlink ends the link."
    )
    return text % {"name": name_of(link.user), "agency": Agency.current().name}

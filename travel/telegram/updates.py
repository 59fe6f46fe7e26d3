"""What a person does in Telegram. An update is stored with its effects, so it counts once."""

from datetime import timedelta
from typing import Any

import pydantic
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from memory.models import Conversation
from travel.agency.models import Agency
from travel.locks import lock_client
from travel.telegram import bot, linking, markup, messages, outgoing, presses
from travel.telegram.models import Link, Seen
from travel.telegram.shapes import Person, Update

REMEMBERED_FOR = timedelta(days=3)  # Telegram repeats an update for a day at most.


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
        _seen, is_new = Seen.objects.get_or_create(pk=update.update_id)
        if not is_new:
            return
        link = _linked(event.chat.id)
        if link:  # Any other update from them shows that the bot is not blocked.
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
    """It is read again under its owner's lock, so their updates are dealt with one at a time."""
    linked = Link.objects.filter(chat_id=chat_id, user__is_active=True)
    owner = linked.values_list("pk", flat=True).first()
    if not (owner and lock_client(owner)):
        return None
    return linked.select_related("user", "conversation").first()


def _language(link: Link | None, sender: Person) -> str:
    """The one that they last wrote to us in, or else their phone's."""
    own = Conversation.objects.filter(client=link.pk if link else 0).order_by("active_at")
    if last := own.last():
        return last.language
    return "ru" if sender.language_code.startswith("ru") else "en"


def _act(update: Update, link: Link | None) -> None:
    if said := update.message:
        command, code = said.command
        if command == "/start" and code:
            link = linking.accept(code, said.chat.id, said.sender.name)
            with translation.override(_language(link, said.sender)):
                outgoing.say(said.chat.id, messages.welcome(link))
        else:
            messages.answer(_required(link), said)
    elif press := update.callback_query:
        presses.obey(_required(link), press.data)


def _required(link: Link | None) -> Link:
    if link is None:
        text = _(
            "This is the chat of %(agency)s."
            " To use it, sign in at %(page)s and press “Link Telegram”."
        )
        page = markup.absolute(reverse("chat:memory"))
        raise ValidationError(text % {"agency": Agency.current().name, "page": page})
    return link

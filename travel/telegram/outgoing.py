"""Everything that the bot says goes through the outbox, in its order for each chat.

A reply is drawn when it is sent, so that what was forgotten meanwhile does not leave with it.
"""

from http import HTTPStatus
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils import translation

from memory import due
from memory.models import Message
from travel.chat import turns
from travel.chat.models import Turn
from travel.notices import sending
from travel.notices.models import Channel
from travel.outbox import delivery, mail
from travel.outbox.models import Item
from travel.telegram import bot, linking, replies
from travel.telegram.models import Link

KIND = Channel.TELEGRAM.value
TRIES = 6  # About a quarter of an hour. After that a notice goes by email.
WAITING_FOR_A_STRANGER = 3


def say(chat_id: int, text: str) -> None:
    """A line of the bot's own, which is in no conversation."""
    if Item.objects.filter(series=_series(chat_id), client=None).count() < WAITING_FOR_A_STRANGER:
        delivery.post(KIND, "Telegram", {"chat": chat_id, "text": text}, series=_series(chat_id))


def show(link: Link, reply: Message, **content: Any) -> None:
    whose = {"client_id": link.pk, "conversation_id": reply.conversation_id}
    _post(link, {"message": reply.pk} | content, **whose)


@receiver(turns.closed)
def _answer(turn: Turn, **kwargs: Any) -> None:
    if turn.channel != KIND:
        return
    if link := linking.reachable(turn.reply.client_id):
        show(link, turn.reply)
    else:
        sending.mark_unread(turn.conversation)


def _take(notice: sending.Notice) -> bool:
    if not (link := linking.reachable(notice.to.pk)):
        return False
    fallback = {"email": mail.pack(notice.email)} if notice.email else {}
    if notice.message:
        Link.objects.filter(pk=link.pk).update(conversation=notice.message.conversation)
        show(link, notice.message, **fallback)
    else:
        is_titled = notice.body.startswith(notice.subject)
        text = notice.body if is_titled else f"{notice.subject}\n\n{notice.body}"
        _post(link, {"text": text} | fallback, **notice.whose)
    return True


sending.MESSENGERS[KIND] = _take


@delivery.courier(KIND)
def _deliver(item: Item) -> None:
    if _has_left(item.content):
        _fall_back(item)
        return
    try:
        _send(item)
    except bot.BotError as error:
        has_email, is_last_try = "email" in item.content, item.failures + 1 >= TRIES
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise delivery.Later(error.retry_after or 5) from None
        if error.status == HTTPStatus.FORBIDDEN:
            Link.objects.filter(chat_id=item.content["chat"]).update(is_blocked=True)
            _fall_back(item)
        elif has_email and (error.status == HTTPStatus.BAD_REQUEST or is_last_try):
            _fall_back(item)
        elif error.status == HTTPStatus.BAD_REQUEST:
            raise delivery.Undeliverable(str(error)) from None
        else:
            raise


def _has_left(content: dict[str, Any]) -> bool:
    """Whether the person that it is for has since unlinked that chat, or blocked the bot."""
    if "user" not in content:
        return False
    link = linking.reachable(content["user"])
    return link is None or link.chat_id != content["chat"]


def _send(item: Item) -> None:
    """Each part is written down once it is sent, so a pause or a crash goes on from the next."""
    content = item.content
    for part in _parts(content)[content.get("sent", 0) :]:
        bot.call("sendMessage", chat_id=content["chat"], **part.parameters)
        content["sent"] = content.get("sent", 0) + 1
        due.persistently(lambda: Item.objects.filter(pk=item.pk).update(content=content))


def _post(link: Link, content: dict[str, Any], **whose: Any) -> None:
    content |= {"chat": link.chat_id, "user": link.pk}
    delivery.post(KIND, "Telegram", content, series=_series(link.chat_id), **whose)


def _parts(content: dict[str, Any]) -> list[replies.Part]:
    if "text" in content:
        return replies.plain(content["text"])
    if not (reply := Message.objects.filter(pk=content["message"], pending=False).first()):
        return []
    with translation.override(reply.language):
        if "card" in content:
            at = content["card"]
            return [replies.of_card(reply, reply.cards[at])] if at < len(reply.cards) else []
        return replies.parts(reply)


@transaction.atomic
def _fall_back(item: Item) -> None:
    """What Telegram cannot take goes by email, or else waits in the web chat, marked unread."""
    if not delivery.strike_off(item):
        return
    if "email" in item.content:
        mail.post_packed(item.content["email"], client=item.client, conversation=item.conversation)
    if item.conversation:
        sending.mark_unread(item.conversation)


def _series(chat_id: int | None) -> str:
    return f"telegram {chat_id}"

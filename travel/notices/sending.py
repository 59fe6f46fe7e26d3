"""Each notice goes out once, by one channel. Call these inside the transaction that causes it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from memory.models import Conversation, Message, name_of
from travel.notices import channels
from travel.notices.models import Channel, Subscription, Topic, Unread
from travel.outbox import mail

# What a member of staff must be allowed to see, to be told of it.
NEEDS = {
    Topic.HANDOFF: "handoff.{}_handoff",
    Topic.HELD: "bookings.{}_booking",
    Topic.FAILURE: "bookings.{}_booking",
}


@dataclass(frozen=True)
class Notice:
    to: User
    subject: str
    body: str
    email: EmailMessage | None  # The same for email, which is also where a messenger falls back.
    message: Message | None = None  # Of the web chat. A messenger shows this in place of `body`.
    client: User | None = None  # Whom it is about, and so with whose account it is deleted.
    series: str = ""

    @property
    def whose(self) -> dict[str, Any]:
        conversation = self.message.conversation if self.message else None
        return {"client": self.client or self.to, "conversation": conversation}


# A messenger adds itself here. It returns whether it can reach that person, and has taken it on.
MESSENGERS: dict[str, Callable[[Notice], bool]] = {}


def tell(
    client: User,
    email: EmailMessage,
    *,
    message: Message | None = None,
    is_owed: bool = False,
    series: str = "",
) -> None:
    """What `is_owed`, such as a booking's outcome, is mailed even to one who wants no email."""
    wish = channels.wish_of(client)
    may_mail = all(email.to) and (is_owed or Channel.EMAIL not in wish.refused)
    notice = Notice(
        client,
        str(email.subject),
        str(email.body),
        email if may_mail else None,
        message,
        series=series,
    )
    wanted = wish.wanted or [each for each in MESSENGERS if each not in wish.refused]
    if not may_mail and Channel.TELEGRAM not in wish.refused:
        wanted = [*wanted, Channel.TELEGRAM]
    _send(notice, wanted)


def tell_of(message: Message, subject: str, *, to: str = "", footer: str = "") -> None:
    """A message that came into the chat unasked: from staff, or a follow-up."""
    conversation = message.conversation
    mark_unread(conversation)
    page = settings.WAYMARK_URL + reverse("chat:conversation", args=[conversation.pk])
    with translation.override(conversation.language):
        paragraphs = [message.text, message.speaker, _("Reply in the chat: %s") % page, footer]
    body = "\n\n".join(filter(None, paragraphs))
    email = EmailMessage(subject, body, to=[to or conversation.client.email])
    tell(conversation.client, email, message=message)


def mark_unread(conversation: Conversation) -> None:
    Unread.objects.bulk_create([Unread(conversation=conversation)], ignore_conflicts=True)


def tell_staff(topic: Topic, client: User | None, page: str, news: StrOrPromise = "") -> None:
    """It names the client and links to the page. None of their words leave with it."""
    wanting = Subscription.objects.filter(
        topic=topic, member__is_staff=True, member__is_active=True
    )
    for each in wanting.select_related("member"):
        if not any(each.member.has_perm(NEEDS[topic].format(verb)) for verb in ("view", "change")):
            continue
        with translation.override(each.language):
            subject = str(news or topic.label) + (f": {name_of(client)}" if client else "")
        body = settings.WAYMARK_URL + page
        email = EmailMessage(subject, body, to=[each.member.email]) if each.member.email else None
        _send(Notice(each.member, subject, body, email, client=client), [each.channel])


def _send(notice: Notice, wanted: list[str]) -> None:
    for channel in wanted:
        if channel == Channel.EMAIL and notice.email:
            break
        if channel in MESSENGERS and MESSENGERS[channel](notice):
            return
    if notice.email:
        mail.post(notice.email, series=notice.series, **notice.whose)

"""Conversations and their messages, as said. Only secrets are taken out."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import Any, NamedTuple

from django.contrib.auth.base_user import AbstractBaseUser
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import recall
from memory.conf import options
from memory.extraction import schedule
from memory.language.text import language_of, storable
from memory.models import Conversation, Message, Profile
from memory.privacy import health
from memory.privacy.redaction import redact
from memory.privacy.tombstones import Forgotten

LONGEST_LABEL = 100


class Line(NamedTuple):
    role: str
    text: str
    speaker: str = ""
    ref: str = ""


def lines_of(messages: Iterable[Mapping[str, str]]) -> list[Line]:
    """Check a caller's `[{"role", "text"}]`."""
    lines = []
    for number, message in enumerate(messages, 1):
        given = message if isinstance(message, Mapping) else {}
        line = Line(*(given.get(name) or "" for name in Line._fields))
        if line.role not in Message.Role.values or not isinstance(given.get("text"), str):
            raise ValidationError(
                f'Message {number} needs a "role" ("user" or "assistant") and a "text".'
            )
        if not all(isinstance(label, str) and len(label) <= LONGEST_LABEL for label in line[2:]):
            raise ValidationError(
                f'Message {number}: "speaker" and "ref" take up to {LONGEST_LABEL} characters.'
            )
        lines.append(line)
    if not lines:
        raise ValidationError("There are no messages.")
    return lines


def start(client: AbstractBaseUser, *, language: str = "en") -> Conversation:
    return Conversation.objects.create(client_id=client.pk, language=language)


@transaction.atomic(savepoint=False)
def add_message(conversation: Conversation, role: str, text: str, **details: Any) -> Message:
    """Store a message. Writing to a conversation that has ended opens it again."""
    profile = Profile.objects.lock(conversation.client_id)
    check_exists(conversation.pk)
    last_reply = conversation.messages.filter(role=Message.Role.ASSISTANT, pending=False).last()
    message = Message(conversation=conversation, client_id=profile.pk, role=role, **details)
    set_text(message, text, profile, question=last_reply.text if last_reply else "")
    message.save()

    if role == Message.Role.USER:
        conversation.language = language_of(message.text, default=conversation.language)
    conversation.status = Conversation.Status.OPEN
    conversation.active_at = message.said_at
    conversation.save(update_fields=["language", "status", "active_at"])
    return message


def check_exists(conversation_id: int) -> None:
    """The client may have erased it while a turn was under way. The caller holds their lock."""
    if not Conversation.objects.filter(pk=conversation_id).exists():
        raise ValidationError(_("There is no such conversation."))


def set_text(message: Message, text: str, profile: Profile, question: str = "") -> None:
    """The one way in for a message's words: redacted, and marked by the client's choices."""
    asked = question if message.role == Message.Role.USER else ""
    message.text, message.redacted = redact(storable(text), asked)
    message.private = message.private or not profile.enabled
    message.withheld = [] if profile.health_consent else health.listed(message.text)


@transaction.atomic
def end(conversation: Conversation) -> None:
    is_open = Conversation.objects.filter(pk=conversation.pk, status=Conversation.Status.OPEN)
    if is_open.update(status=Conversation.Status.ENDED):
        conversation.status = Conversation.Status.ENDED
        schedule.request(conversation)


def end_idle() -> None:
    cutoff = timezone.now() - timedelta(seconds=options().IDLE_SECONDS)
    idle = Conversation.objects.filter(status=Conversation.Status.OPEN, active_at__lt=cutoff)
    for conversation in idle.exclude(messages__pending=True):
        end(conversation)


@transaction.atomic
def note_call(client: AbstractBaseUser, text: str, *, by: AbstractBaseUser) -> Conversation:
    """Store what a client told staff, to be extracted on the word of that staff member."""
    if not Profile.objects.lock(client.pk).enabled:
        raise ValidationError(_("Personalisation is off, so nothing is remembered."))
    conversation = Conversation.objects.create(
        client_id=client.pk, imported=True, noted_by_id=by.pk
    )
    add_message(conversation, Message.Role.USER, text, mode=Message.NOTED)
    end(conversation)
    return conversation


def import_conversation(
    client: AbstractBaseUser,
    *,
    started_at: datetime,
    lines: Sequence[Line],
    extract: bool = True,
    times: Sequence[datetime | None] = (),
) -> Conversation:
    """Store an earlier chat, to be remembered like any other, or else only indexed.

    `times` says when each line was said, where that is known.
    """
    with transaction.atomic():
        conversation, messages = _store(client, started_at, lines, times)
        if extract:
            end(conversation)
        else:
            conversation.status = Conversation.Status.REMEMBERED
            conversation.extracted_to = messages[-1].pk
            conversation.save()
    if not extract:
        health.screen(messages)
        recall.index(messages)
    return conversation


def _store(
    client: AbstractBaseUser,
    started_at: datetime,
    lines: Sequence[Line],
    times: Sequence[datetime | None],
) -> tuple[Conversation, list[Message]]:
    profile = Profile.objects.lock(client.pk)
    conversation = Conversation.objects.create(
        client_id=client.pk,
        imported=True,
        started_at=started_at,
        active_at=max([started_at, *filter(None, times)]),
        language=language_of(" ".join(line.text for line in lines[:20])),
    )
    forgotten = Forgotten(client.pk, started_at)
    messages: list[Message] = []
    for line, at in zip_longest(lines, times):
        # Each is later than the one before, so that later words win.
        earliest = messages[-1].said_at + timedelta(microseconds=1) if messages else started_at
        message = Message(
            conversation=conversation,
            client_id=client.pk,
            role=line.role,
            speaker=storable(line.speaker),
            ref=storable(line.ref),
            said_at=max(earliest, at or earliest),
        )
        set_text(message, line.text, profile, question=messages[-1].text if messages else "")
        message.text = forgotten.blank_names(message.text)
        message.withheld = [forgotten.blank_names(passage) for passage in message.withheld]
        messages.append(message)
    return conversation, Message.objects.bulk_create(messages)

"""The limits on importing earlier chats."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from memory import Line, Memory
from memory.models import Conversation, Message
from travel.chat.turns import TooFast

BACKLOG = 50_000  # Imported messages of one client that may wait to be remembered.
CLOCK_SKEW = timedelta(days=1)


def accept(client: User, started_at: datetime, lines: Sequence[Line]) -> Conversation:
    if started_at.year < 1970 or started_at.date() > (timezone.now() + CLOCK_SKEW).date():
        raise ValidationError("started_at must be between 1970 and now.")
    waiting = Message.objects.filter(client=client, conversation__status=Conversation.Status.ENDED)
    if settings.WAYMARK_RATE_LIMIT and waiting.count() + len(lines) > BACKLOG:
        raise TooFast(f"More than {BACKLOG} imported messages would be waiting. Try again later.")
    return Memory(client).add([line._asdict() for line in lines], at=started_at)

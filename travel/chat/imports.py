"""The limits on importing earlier chats, and a whole memory."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from memory import Line, Memory
from memory.files import decode
from memory.models import Conversation, Message
from travel.chat.turns import TooFast

BACKLOG = 50_000  # Imported messages of one client that may wait to be remembered.
EXPORT_BYTES = 20 * 2**20
CLOCK_SKEW = timedelta(days=1)


def accept(client: User, started_at: datetime, lines: Sequence[Line]) -> Conversation:
    if started_at.year < 1970 or started_at.date() > (timezone.now() + CLOCK_SKEW).date():
        raise ValidationError("started_at must be between 1970 and now.")
    check_backlog(client, len(lines))
    return Memory(client).add([line._asdict() for line in lines], at=started_at)


def restore(client: User, file: Any) -> dict[str, int]:
    """Takes in the JSON of an export, as `Memory.restore` does."""
    try:
        export = json.loads(decode(file.read(EXPORT_BYTES + 1)))
    except (ValueError, RecursionError):
        raise ValidationError(
            _("This is not JSON. Use the file that “Download as JSON” gives.")
        ) from None
    check_backlog(client, 0)
    return Memory(client).restore(export)


def check_backlog(client: User, more: int) -> None:
    unread = Q(conversation__status=Conversation.Status.ENDED)
    unread |= Q(conversation__screening_due_at__isnull=False)
    waiting = Message.objects.filter(unread, client=client)
    if settings.WAYMARK_RATE_LIMIT and waiting.count() + more > BACKLOG:
        raise TooFast(f"More than {BACKLOG} imported messages would be waiting. Try again later.")

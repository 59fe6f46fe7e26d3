"""What a client can do to a turn: start, stop and retry it. Pages and the API share these."""

from datetime import timedelta
from typing import Any
from zoneinfo import available_timezones

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import DateTimeField, Func, Min
from django.dispatch import Signal
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from opentelemetry import propagate

from memory import Memory, llm
from memory.due import Work
from memory.language import storable
from memory.models import Conversation
from travel.chat import streams
from travel.chat.models import Turn
from travel.locks import lock_client

MESSAGE_LIMIT = 4000  # Characters.
SILENT_FOR = timedelta(seconds=15)  # A running turn whose worker is this quiet has lost it.
CRASHES = 3  # More, and the turn itself is probably what kills its workers.
PATIENCE = timedelta(minutes=15)  # An older turn that is interrupted fails.
LONG_WAIT = timedelta(seconds=30)  # Staff are warned of one that has waited longer for a worker.
TIME_ZONES = available_timezones()

TURNS = Work(
    Turn.objects.unfinished(),
    "travel.chat.tasks.answer",
    column="alive_at",
    argument="conversation",
    owner="conversation__client",
    term=SILENT_FOR,
)
closed = Signal()  # turn; inside the transaction that stores its reply.


class TooFast(ValidationError):
    pass


def start_conversation(client: User) -> Conversation:
    memory = Memory(client)
    asked = memory.facts().filter(key="language", subject="self").first()
    return memory.start(language=asked.value if asked else (translation.get_language() or "en")[:2])


@transaction.atomic
def submit(
    conversation: Conversation, text: str, *, time_zone: str = "", key: str = "", channel: str = ""
) -> Turn:
    """A message that comes again with the same `key` gets its first turn back."""
    if len(text) > 2 * MESSAGE_LIMIT or len(text := _tidy(text)) > MESSAGE_LIMIT:
        raise ValidationError(_("A message can have at most %d characters.") % MESSAGE_LIMIT)
    if not text:
        raise ValidationError(_("The message is empty."))
    lock_client(conversation.client_id)
    digests = {"key": _digest(key), "fingerprint": _digest(key + text)} if key else {}
    if earlier := sent_with(conversation.client, key):
        if earlier.fingerprint != digests["fingerprint"]:
            raise ValidationError(_("That idempotency key was used for another message."))
        return earlier
    _check_rate(conversation.client_id)
    memory = Memory(conversation.client)
    if time_zone in TIME_ZONES and time_zone != memory.profile.time_zone:
        memory.choose(time_zone=time_zone)

    message = memory.say(conversation, text)
    reply = memory.reply(message, "", pending=True)
    turn = Turn(conversation=conversation, message=message, reply=reply, channel=channel, **digests)
    _queue(turn)
    return turn


def sent_with(client: User, key: str) -> Turn | None:
    sent = Turn.objects.filter(conversation__client=client, key=_digest(key))
    return sent.select_related("conversation").first() if key else None


def stop(turn: Turn) -> None:
    """Ends the turn here and now, with what has been said. The worker notices and lets go."""
    said = streams.so_far(turn).text
    with transaction.atomic():
        lock_client(turn.conversation.client_id)
        turn.refresh_from_db()
        if turn.is_unfinished:
            close(turn, Turn.Status.STOPPED, said)


@transaction.atomic
def retry(turn: Turn) -> None:
    lock_client(turn.conversation.client_id)
    turn.refresh_from_db()
    if not turn.can_retry:
        return
    _check_rate(turn.conversation.client_id)
    streams.discard([turn])
    memory = Memory(turn.conversation.client)
    memory.reply(turn.message, "", into=turn.reply, pending=True, cards=[], digest="")
    turn.status, turn.crashes, turn.error, turn.fallback = Turn.Status.QUEUED, 0, "", ""
    _queue(turn)
    turn.refresh_from_db()


def close(turn: Turn, status: str, text: str | None = None, **details: Any) -> None:
    """Finish the turn, with `details` for `Memory.reply`. The caller holds the client's lock."""
    if status == Turn.Status.FAILED:
        with translation.override(turn.conversation.language):
            text = _("Something went wrong on our side, and I could not answer.")
    turn.status, turn.reply.mode = status, turn.reply.mode or current_mode()
    transaction.on_commit(lambda: streams.publish(turn, "done"))
    Memory(turn.conversation.client).reply(
        turn.message, turn.reply.text if text is None else text, into=turn.reply, **details
    )
    turn.save(update_fields=["status", "error", "fallback", "empty_searches", "suggestions"])
    closed.send(Turn, turn=turn)
    if Turn.objects.filter(conversation=turn.conversation_id, status=Turn.Status.QUEUED).exists():
        TURNS.queue(turn.conversation_id, turn.conversation.client_id)


def interrupt(turn: Turn, cause: str, *, crashed: bool = False) -> None:
    """Have it answered afresh, while that is still of use. The caller holds the client's lock."""
    turn.error, turn.crashes = cause, turn.crashes + crashed
    if turn.crashes > CRASHES or timezone.now() - turn.queued_at > PATIENCE:
        close(turn, Turn.Status.FAILED)
    else:
        turn.status, turn.alive_at = Turn.Status.QUEUED, timezone.now()
        turn.save(update_fields=["status", "alive_at", "error", "crashes"])
        TURNS.queue(turn.conversation_id, turn.conversation.client_id)


def rescue() -> None:
    """Find the turns that a crash or a wiped queue has stranded."""
    lapsed = TURNS.overdue().filter(status=Turn.Status.RUNNING)
    database_started = Func(function="pg_postmaster_start_time", output_field=DateTimeField())
    for pk, client_id in lapsed.values_list("pk", TURNS.owner):
        with transaction.atomic():
            lock_client(client_id)
            if turn := lapsed.annotate(database_started=database_started).filter(pk=pk).first():
                crashed = turn.database_started < turn.alive_at - TURNS.term
                cause = "Its worker stopped." if crashed else "The database was restarted."
                interrupt(turn, cause, crashed=crashed)
    busy = Turn.objects.filter(status=Turn.Status.RUNNING).values("conversation")
    TURNS.sweep(TURNS.overdue().exclude(conversation__in=busy))


def longest_wait() -> timedelta:
    """The age of the oldest turn that waits for a worker, and not for the reply before it."""
    busy = Turn.objects.filter(status=Turn.Status.RUNNING, alive_at__gt=timezone.now())
    waiting = Turn.objects.unfinished().exclude(conversation__in=busy.values("conversation"))
    since = waiting.aggregate(since=Min("queued_at"))["since"]
    return timezone.now() - since if since else timedelta(0)


def current_mode() -> str:
    return "claude" if llm.available() else "basic"


def _queue(turn: Turn) -> None:
    turn.queued_at = turn.alive_at = timezone.now()
    propagate.inject(turn.trace)
    turn.save()
    TURNS.queue(turn.conversation_id, turn.conversation.client_id)


def _check_rate(client_id: int) -> None:
    minute_ago = timezone.now() - timedelta(minutes=1)
    recent = Turn.objects.filter(conversation__client=client_id, queued_at__gt=minute_ago)
    if settings.WAYMARK_RATE_LIMIT and recent.count() >= settings.WAYMARK_RATE_LIMIT:
        limit = _("That is more than %d messages a minute. Please wait a little.")
        raise TooFast(limit % settings.WAYMARK_RATE_LIMIT)


def _digest(text: str) -> str:
    return salted_hmac("idempotency", storable(text), algorithm="sha256").hexdigest()


def _tidy(text: str) -> str:
    return storable(text).replace("\r\n", "\n").strip()

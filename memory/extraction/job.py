"""Reads a conversation from where the last run stopped, and stores what passes the checks."""

import logging
from datetime import timedelta
from functools import partial
from itertools import takewhile

from django.db import transaction
from django.db.models import F
from django.utils.module_loading import import_string

from memory import due, jobs, llm, recall, vocabulary
from memory.conf import options
from memory.extraction import checks, phrases, proposals, schedule, summaries
from memory.extraction.schema import Extraction
from memory.llm import prompts, tokens
from memory.models import Conversation, Episode, Fact, Message, Profile
from memory.privacy import gate, health

logger = logging.getLogger(__name__)

BATCH_TOKENS = 8000
ATTEMPTS = 3
TIMEOUTS = 4
REPLY_TOKENS = 800  # Of each of the agent's replies, with what it showed.
EARLIER = 4  # Messages that were read before, shown again so that an answer has its question.
WAIT_FOR_MODEL = timedelta(seconds=30)


def run(conversation_id: int) -> None:
    """A worker reads one batch and then queues the next, so that other clients get their turn."""
    if not (lease := schedule.EXTRACTION.take(conversation_id)):
        return
    with lease:
        try:
            _read_on(lease)
        except llm.Unavailable as error:
            _wait_for_model(lease, error)
        except llm.BadReply as error:
            logger.warning("Extraction of conversation %s failed: %s", conversation_id, error.kind)
            cause = f"The model's reply was unusable {ATTEMPTS} times ({error.kind})."
            lease.finish(extraction_error=cause)
        except due.DATABASE_AWAY:
            due.persistently(lease.again)
        except Exception as error:  # A bug would repeat, and pay for a call each time.
            lease.finish(extraction_error=f"Failed ({type(error).__name__}).")
            raise


def _read_on(lease: due.Lease) -> None:
    # Any memory whose worker died between storing it and indexing it.
    owner = Conversation.objects.filter(pk=lease.pk).values("client")
    unindexed = {"client__in": owner, "entries": None}
    recall.index(Fact.objects.filter(**unindexed).live())
    recall.index(Episode.objects.filter(**unindexed, merged_into=None))
    phrases.index_new(lease.pk)

    if Conversation.objects.filter(pk=lease.pk, imported=False).exclude(status="open").exists():
        summaries.fold(lease.pk)  # If the task that followed its last reply was lost.

    has_read = False
    while work := _take_batch(lease):
        conversation, batch, profile = work
        if has_read and jobs.has_worker():
            if lease.again():
                schedule.EXTRACTION.queue(conversation.pk, profile.pk)
            return
        _extract(conversation, batch, profile)
        has_read = True


def _wait_for_model(lease: due.Lease, error: llm.Unavailable) -> None:
    """An outage costs nothing, and is waited out. A call that times out is paid for each time."""
    row = Conversation.objects.filter(pk=lease.pk)
    if error.is_paid_for:
        row.update(extraction_timeouts=F("extraction_timeouts") + 1)
    if row.filter(extraction_timeouts__gte=TIMEOUTS).exists():
        lease.finish(extraction_error=f"The model did not finish {TIMEOUTS} times ({error.kind}).")
    else:
        wait = WAIT_FOR_MODEL if error.retryable else 10 * WAIT_FOR_MODEL
        lease.again(wait, extraction_error=f"Waiting for the model ({error.kind}).")


def _take_batch(lease: due.Lease) -> tuple[Conversation, list[Message], Profile] | None:
    """The next messages to read. If there are none, the job is finished."""
    row = Conversation.objects.filter(pk=lease.pk)
    with transaction.atomic():
        if not (client_id := row.values_list("client", flat=True).first()):
            return None
        profile = Profile.objects.lock(client_id)
        if not (conversation := row.first()):
            return None
        if batch := _next_batch(conversation):
            return conversation, batch, profile
        lease.finish(extraction_error="")
        if not conversation.messages.filter(pending=True).exists():  # Else that reply asks again.
            ended = row.filter(status=Conversation.Status.ENDED)
            ended.update(status=Conversation.Status.REMEMBERED)
    return None


def _extract(conversation: Conversation, batch: list[Message], profile: Profile) -> None:
    # Most were indexed after their turn. This finds imports, and any whose task was lost.
    unindexed = set(conversation.messages.filter(pk__in=[each.pk for each in batch], entries=None))
    health.screen_and_index([each for each in batch if each in unindexed])
    usable = [message for message in batch if profile.enabled and not message.private]
    extraction = _propose(conversation, usable, profile)

    judge = partial(proposals.rehearse, extraction, usable) if extraction else None
    with gate.locked(profile.pk, rehearsal=judge) as current:
        row = Conversation.objects.filter(pk=conversation.pk)
        unread = row.filter(extracted_to=conversation.extracted_to)
        # If something was forgotten meanwhile, or another worker was quicker, read again.
        if current.revision == profile.revision and unread.exists():
            # The client may have pressed Undo while the model was reading.
            usable = list(conversation.messages.filter(pk__in=[each.pk for each in usable]))
            row.update(extracted_to=batch[-1].pk, extraction_timeouts=0)
            if extraction and current.enabled:
                row.update(
                    summary=proposals.accept_all(extraction, usable, current)
                    or conversation.summary,
                    extracted_without_model=not llm.available(),
                )
    phrases.index_new(conversation.pk)


def _next_batch(conversation: Conversation) -> list[Message]:
    unread = conversation.messages.filter(pk__gt=conversation.extracted_to)[:200]
    batch: list[Message] = []
    size = 0
    for message in takewhile(lambda each: not each.pending, unread):
        size += tokens.estimate(_wording(message))
        if batch and size > BATCH_TOKENS:
            break
        batch.append(message)
    return batch


def _propose(
    conversation: Conversation, batch: list[Message], profile: Profile
) -> Extraction | None:
    said = [each for each in batch if each.role == Message.Role.USER]
    if all(checks.says_nothing(each.text, each) for each in said):
        return None
    if not llm.available():
        extractor = options().EXTRACTOR
        return import_string(extractor)(conversation, batch) if extractor else None

    known = Fact.objects.filter(client=profile.pk).live().select_related("source").order_by("pk")
    before = conversation.messages.filter(pk__lt=batch[0].pk, private=False, pending=False)
    parts = [
        prompts.fence("known_facts", "\n".join(fact.line for fact in known)),
        prompts.fence("earlier_summary", conversation.summary),
        prompts.fence("earlier_messages", _lines(list(before.reverse()[:EARLIER])[::-1], profile)),
        prompts.fence("transcript", _lines(batch, profile)),
    ]
    for attempt in range(1, ATTEMPTS + 1):
        try:
            return llm.structured(
                Extraction,
                system=f"{prompts.read('extraction')}\n{vocabulary.guide()}",
                user="\n".join(filter(None, parts)),
                purpose="extraction",
                client_id=profile.pk,
                max_tokens=8000 * attempt,
            )
        except llm.BadReply:
            if attempt == ATTEMPTS:
                raise
    return None


def _lines(messages: list[Message], profile: Profile) -> str:
    return "\n".join(
        f"[{profile.local(each.said_at):%a %Y-%m-%d %H:%M}] {_client(each)}: {_wording(each)}"
        if each.role == Message.Role.USER
        else f"assistant: {_wording(each)}"
        for each in messages
    )


def _client(message: Message) -> str:
    if message.is_noted:
        return 'client (as our staff wrote it down, so "he", "she" or "the client" is `self`)'
    return "client"


def _wording(message: Message) -> str:
    """On one line, so that no text can pass for a line of the other speaker."""
    text = " ".join(message.text.split())
    if message.role == Message.Role.USER:
        return text
    shown = tokens.truncate("; ".join(message.digest.splitlines()), REPLY_TOKENS / 2)
    ending = tokens.truncate(text[::-1], REPLY_TOKENS - tokens.estimate(shown))[::-1]
    return f"{ending} (Shown: {shown})" if shown else ending

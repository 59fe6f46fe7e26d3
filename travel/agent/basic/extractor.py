"""Extraction without a model. Its proposals pass the same checks as the model's."""

import json
import re
from collections.abc import Iterator
from copy import copy
from datetime import date

from django.utils import translation

from memory import Memory, vocabulary
from memory.extraction import Extraction, Proposal
from memory.language import is_small_talk, sentences, subjects
from memory.llm import truncate
from memory.models import Conversation, Message
from memory.privacy import REMOVED, health
from travel.agent.basic import dates, names, reported, statements
from travel.agent.basic.clauses import is_question
from travel.agent.basic.words import after_command, has, which
from travel.bookings.selectors import asked_about, hotel_asked_about
from travel.reference import countries, places


def extract(conversation: Conversation, batch: list[Message]) -> Extraction:
    said = [
        each for each in batch if each.role == Message.Role.USER and not is_small_talk(each.text)
    ]
    memories: list[Proposal] = []
    with translation.override(conversation.language):
        for message in said:
            stated = list(_facts_reported(message) if message.is_noted else facts_in(message))
            memories += [*stated, *_events_in(message), *_review_in(message)]
            memories += _allowed_in(message, stated)
    openings = (re.sub(r"(?<=[\w)])$", ".", sentences(each.text)[0]) for each in said)
    summary = " ".join([conversation.summary, *openings])
    return Extraction(summary=truncate(summary.strip(), 120), extracted_memories=memories)


def facts_in(message: Message, *, doubtful: bool = False) -> Iterator[Proposal]:
    """Those that are plainly stated; or the `doubtful` ones, which are only asked about."""
    if has("forget", message.text) and not has("remember", message.text):
        return
    known = Memory(message.client).facts()
    trip = message.conversation.state
    stated = statements.read(
        message.text, planning="destination" in trip, hotel=hotel_asked_about(message.conversation)
    )
    unsure = [s for s in stated if s.key == "health" and not statements.is_plain(s, message.text)]
    if unsure and not Memory(message.client).profile.health_consent:  # Its own card asks.
        stated = [each for each in stated if each not in unsure]
    for sentence in [] if doubtful else sentences(message.text):
        is_new = not any(each.quote in sentence for each in stated) and REMOVED not in sentence
        if is_new and has("remember", sentence) and (note := after_command(sentence)):
            yield Proposal(
                type="fact", key="note", content=note, value=note[:500], quote=note, importance=5
            )
    for each in stated:
        # "I am not vegan" says nothing against being vegetarian.
        denied = which("diet", each.quote) if each.value == "none" else []
        if denied and known.filter(key="diet", subject=each.subject).exclude(value__in=denied):
            continue
        # A bare sum belongs to the trip, once that has dates or there is a standing budget.
        for_trip = "destination" in trip and (
            "start" in trip or known.filter(key="budget").exists()
        )
        is_plain = statements.is_plain(each, message.text)
        if (each.firm or not for_trip) and is_plain != doubtful:
            yield Proposal(
                type="fact",
                content=each.quote,
                importance=vocabulary.require(each.key).importance,
                quote=each.quote,
                key=each.key,
                value=each.value if isinstance(each.value, str) else json.dumps(each.value),
                subject=each.subject,
                action="retract" if each.retracts else "state",
            )


def _allowed_in(message: Message, stated: list[Proposal]) -> Iterator[Proposal]:
    """A press on Allow under this very message says that its doubtful words are about health."""
    reply = message.conversation.messages.filter(pk__gt=message.pk).first()
    if not (reply and any(card.get("action") == "consented" for card in reply.cards)):
        return
    for passage in health.passages(message.text):
        if not any(each.key == "health" and each.quote in passage for each in stated):
            yield Proposal(
                type="fact",
                key="health",
                content=passage,
                value=passage[:500],
                quote=passage,
                subject=subjects.spoken_of(passage) or subjects.SELF,
                importance=vocabulary.HEALTH.importance,
            )


def _facts_reported(message: Message) -> Iterator[Proposal]:
    """The quote is the sentence as staff wrote it."""
    pairs = list(reported.as_said(message.text))
    (spoken := copy(message)).text = "\n".join(said for _written, said in pairs)
    for each in facts_in(spoken):
        if quote := next((written for written, said in pairs if each.quote in said), ""):
            yield each.model_copy(update={"quote": quote, "content": quote})


def _events_in(message: Message) -> Iterator[Proposal]:
    problems = [each.quote for each in statements.read(message.text) if each.key == "last_problem"]
    for problem in problems:
        yield Proposal(type="episode", content=problem, importance=8, quote=problem)
    today = Memory(message.client).profile.local(message.said_at).date()
    for sentence in sentences(message.text):
        unreal = has("hypothetical|hearsay|not", sentence)
        if unreal or is_question(sentence) or any(p in sentence for p in problems):
            continue
        where = places.mentions(sentence) or countries.mentions(sentence) or names.hotels(sentence)
        if where and has("visited", sentence) and not has("stranger", sentence):
            yield Proposal(type="episode", content=sentence, importance=5, quote=sentence)
        elif has("departs", sentence) and (day := _last_day(sentence, today)):
            yield Proposal(type="note", content=sentence, importance=6, quote=sentence, date=day)


def _review_in(message: Message) -> Iterator[Proposal]:
    """The answer to "how was it?" need not name the trip, so the episode does."""
    said = message.conversation.messages.filter(role=Message.Role.USER)
    answer = next((each for each in said if not is_small_talk(each.text)), None)
    if (trip := asked_about(message.conversation)) and answer == message:
        quote = " ".join(sentences(message.text)[:3])
        yield Proposal(type="episode", content=f"{trip}: {quote}", importance=7, quote=quote)


def _last_day(sentence: str, today: date) -> str:
    try:
        when = dates.read(sentence, today)
    except dates.NoSuchDay:
        return ""
    return str(when.end or when.start or "")

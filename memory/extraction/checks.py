"""What code verifies before it believes a proposal."""

import re
from datetime import date, timedelta
from typing import Any

from memory.embedding import embed
from memory.language import subjects
from memory.language.lexicon import LISTS, alternatives, pattern
from memory.language.text import clauses, is_small_talk, roots, sentences, words
from memory.models import Episode, Message
from memory.vocabulary import Kind

# A paraphrase ("no animal products", "vegan") is at least this close; another topic is not.
PARAPHRASE = 0.4

_RELATIVE_DAYS = {
    offset: re.compile(alternatives(listing), re.IGNORECASE)
    for offset, listing in LISTS["relative_days"].items()
}


def locate(quote: str, messages: list[Message]) -> tuple[Message, str] | None:
    """The client's latest message that holds the quote, and the quote as it is written there."""
    wanted = [re.escape(word).replace("е", "[её]") for word in words(quote)]
    if not wanted:
        return None
    loosely = re.compile(r"(?<![^\W_])" + r"[\W_]+".join(wanted) + r"(?![^\W_])", re.IGNORECASE)
    for message in reversed(messages):
        if message.role == Message.Role.USER and (match := loosely.search(message.text)):
            return message, quote.strip() if quote.strip() in message.text else match[0]
    return None


def prompting(message: Message) -> str:
    """What the agent had just asked or offered, which a short answer is about."""
    earlier = Message.objects.filter(conversation=message.conversation_id, pk__lt=message.pk)
    last = earlier.filter(role=Message.Role.ASSISTANT).exclude(text="").last()
    return f"{last.text}\n{last.digest}" if last and ("?" in last.text or last.digest) else ""


def says_nothing(text: str, message: Message) -> bool:
    """ "Great" is small talk, unless it answers "How was it?". "Thanks" always is."""
    return is_small_talk(text) and not (
        pattern("answers").search(text) and "?" in prompting(message)
    )


def named_earlier(kind: Kind, value: Any, message: Message) -> bool:
    """Whether the conversation, or a memory of what happened, had already named the value."""
    earlier = Message.objects.filter(conversation=message.conversation_id, pk__lt=message.pk)
    texts = [text for row in earlier.reverse().values_list("text", "digest")[:40] for text in row]
    texts += Episode.objects.filter(client=message.client_id).values_list("text", flat=True)[:20]
    return any(kind.mentioned(value, text) for text in texts)


def supports(quote: str, claim: str) -> bool:
    """Whether a true quote is about the claim at all, and not merely borrowed for it."""
    if set(roots(quote)) & set(roots(claim)):
        return True
    said, claimed = embed([quote, claim])
    return bool(said @ claimed >= PARAPHRASE)


def stating_clauses(quote: str, message: Message, phrases: list[str]) -> list[str]:
    """The clauses of the message that carry the quote, narrowed to those that name the value."""
    quoted = [part for part in clauses(message.text) if any(q in part for q in clauses(quote))]
    value = {root for phrase in phrases for root in roots(phrase)}
    return [part for part in quoted if value & set(roots(part))] or quoted


def is_one_off(stating: list[str], text: str) -> bool:
    """Whether the clause says "just this once", or has those words alone beside it."""
    for sentence in sentences(text):
        parts = clauses(sentence)
        for index, part in enumerate(parts):
            if pattern("one_off").search(part):
                alone = len(roots(pattern("one_off").sub("", part))) <= 1 and len(words(part)) <= 4
                covered = parts[max(index - 1, 0) : index + 2] if alone else [part]
                stating = [each for each in stating if each not in covered]
                if not stating:
                    return True
    return False


def subject_of(stating: list[str], proposed: str) -> str:
    """What the client says of their wife is never filed under the client."""
    named = {subjects.spoken_of(clause) for clause in stating}
    counts_themselves_in = any(map(subjects.FIRST_PERSON.search, map(subjects.unowned, stating)))
    if (
        subjects.canonical(proposed) == subjects.SELF
        and len(named) == 1
        and not counts_themselves_in
    ):
        return named.pop() or subjects.SELF
    return proposed


def day_of(quote: str, said_on: date, proposed: str) -> date | None:
    """Count "tomorrow" from the day of saying. Words with no time in them have no date."""
    offsets, rest = [], quote
    for offset, phrase in _RELATIVE_DAYS.items():
        rest, found = phrase.subn("", rest)
        offsets += [offset] * found
    if len(offsets) < 2 and not (pattern("time_words").search(rest) or re.search(r"\d", rest)):
        return said_on + timedelta(days=offsets[0]) if offsets else None
    try:
        day = date.fromisoformat(proposed)
    except ValueError:
        return None
    return day if 1900 < day.year < 2200 else None


def last_day(text: str, said_on: date, proposed: str) -> date | None:
    """The proposed end of a fact, if the client's words give one. "From today on" gives none."""
    for phrase in _RELATIVE_DAYS.values():
        text = re.sub(rf"(?i){pattern('starting_words').pattern}\s+{phrase.pattern}", "", text)
    day = day_of(text, said_on, proposed) if proposed else None
    return day if day and day >= said_on else None


def pin_days(text: str, said_on: date, only: date | None = None) -> str:
    """A memory is read months later, when "tomorrow" would be another day."""
    for offset, phrase in _RELATIVE_DAYS.items():
        if (day := said_on + timedelta(days=offset)) == (only or day):
            text = phrase.sub(day.isoformat(), text)
    return text

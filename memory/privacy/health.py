"""Finds health details by their words. The model flags the ones that no list could know."""

from collections.abc import Callable

from memory import recall
from memory.language.lexicon import pattern
from memory.language.text import sentences
from memory.models import Conversation, Message
from memory.privacy.blanking import blank


def mentioned(text: str) -> bool:
    return bool(pattern("health").search(text))


def passages(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if mentioned(sentence)]


def withhold(messages: list[Message], gives_away: Callable[[str], bool]) -> None:
    """Keep a detail that only the model recognised out of recall and the running summary."""
    for message in messages:
        if found := list(filter(gives_away, sentences(message.unwithheld_text))):
            message.withheld = [*message.withheld, *found]
            message.save(update_fields=["withheld"])
            recall.index([message])
            row = Conversation.objects.filter(pk=message.conversation_id)
            row.update(running_summary=blank(row.get().running_summary, gives_away))


def without(text: str) -> str:
    for passage in passages(text):
        text = text.replace(passage, "")
    return text.strip()

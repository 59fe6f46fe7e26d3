"""Finds health details, by their words and by their meaning."""

from collections.abc import Callable, Iterable, Sequence

from django.db import transaction

from memory import embedding, llm, recall
from memory.language.lexicon import pattern
from memory.language.text import is_small_talk, sentences
from memory.models import Conversation, Message, Profile
from memory.privacy import classifier
from memory.privacy.blanking import blank

# Scores from which a sentence counts. Withholding one from recall costs little, and the client is
# asked. Refusing a memory costs more, so it takes a listed word or a high score.
LIKELY, SURE = 0.04, 0.6


def listed(text: str) -> list[str]:
    """The sentences with a listed word. It needs no encoder, so it runs as a message arrives."""
    return list(filter(pattern("health").search, sentences(text)))


def mentioned(text: str) -> bool:
    """Whether a text surely has a health detail."""
    return bool(_found(sentences(text), SURE))


def passages(text: str) -> list[str]:
    return _found(sentences(text), _threshold())


def screen(messages: Iterable[Message]) -> None:
    """Settle by meaning what one client's messages withhold. Call it before indexing them."""
    messages = [each for each in messages if each.text and not each.private]
    if not messages or Profile.objects.of(messages[0].client_id).health_consent:
        return
    # The agent knows of health only what it was told, so most of its messages need no reading.
    has_any = any(each.withheld for each in messages)
    messages = [each for each in messages if each.role == Message.Role.USER or has_any]
    said = [sentence for each in messages for sentence in sentences(each.text)]
    found = set(_found(list(dict.fromkeys(said)), _threshold()))
    for message in messages:
        cleared = set(listed(message.text)) - found
        withheld = [each for each in message.withheld if each not in cleared]
        withheld += [each for each in sentences(message.text) if each in found - set(withheld)]
        if withheld != message.withheld:
            with transaction.atomic():  # It may have been blanked, or allowed, in the meantime.
                row = Message.objects.filter(pk=message.pk, text=message.text)
                if not Profile.objects.lock(message.client_id).health_consent:
                    row.update(withheld=withheld)
                    message.withheld = withheld


@embedding.once()
def screen_and_index(messages: list[Message]) -> None:
    """A message of one sentence is embedded once for both. It suits a batch, and not a history."""
    screen(messages)
    recall.index(messages)


def _threshold() -> float:
    """A model flags the doubtful ones itself, when it extracts."""
    return SURE if llm.available() else LIKELY


def _found(said: Sequence[str], threshold: float) -> list[str]:
    said = [each for each in said if any(map(str.isalpha, each)) and not is_small_talk(each)]
    return [
        sentence
        for sentence, score in zip(said, classifier.scores(said), strict=True)
        if score >= (LIKELY if listed(sentence) else threshold)
    ]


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

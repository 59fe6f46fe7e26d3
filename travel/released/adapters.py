"""Released functions that the project itself no longer calls."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User

from memory import facts
from memory.models import Episode, Message
from memory.rights import export
from memory.sources import Source
from travel.agent.basic import intents, statements
from travel.agent.basic.request import Request
from travel.bookings.fulfilment import ORDERS
from travel.bookings.models import Operation
from travel.chat import accounts


@dataclass(frozen=True)
class Heard:
    text: str
    request: Request
    intent: str
    asks: bool
    stated: bool
    answers: str | None


def closest(text: str) -> tuple[str, float]:
    """By the intents' released names."""
    intent, score = intents.rank(text)[0]
    names = {
        "bookings": "my_trips",
        "cancel": "my_trips",
        "change_booking": "my_trips",
        "choose": "book",
    }
    return names.get(intent, intent if intent in {"about_me", "human", "help"} else "other"), score


def download(client: User) -> dict[str, Any]:
    """The export, with dates as Python objects."""
    return accounts.export(client) | export.collect(client.pk)


def follow_episode(episode: Episode, **kwargs: Any) -> None:
    for message in episode.sources.all():
        follow(message, episode.quote)


def follow(message: Message, quote: str) -> None:
    """A complaint that is remembered is the last problem, and one of noise asks for quiet."""
    stated = statements.read(message.text)
    problems = [each.quote for each in stated if each.key == "last_problem"]
    if not any(problem in quote or quote in problem for problem in problems):
        return
    for each in stated:
        follows = each.key == "last_problem" or (each.key, each.value) == ("quiet", True)
        if follows and not message.statements.filter(key=each.key).exists():
            source = Source.said(message, each.quote)
            facts.record(
                message.client_id,
                each.key,
                each.value,
                source=source,
                subject=each.subject,
                text=each.quote,
            )


def take_due() -> list[Operation]:
    return [operation for operation in ORDERS.overdue() if ORDERS.take(operation.pk)]

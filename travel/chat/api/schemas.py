from datetime import date, datetime
from typing import Any, Literal

from django.db.models import prefetch_related_objects
from ninja import Field, Schema

from memory.models import Conversation, Message
from travel.bookings.search import changes
from travel.bookings.search.legs import Leg
from travel.bookings.search.trips import Plan

IMPORTED_MESSAGES = 2000
IMPORTED_CHARACTERS = 20_000


class MessageIn(Schema):
    text: str
    time_zone: str = Field("", description="The client's IANA time zone; it is remembered.")


class MessageOut(Schema):
    id: int
    role: str
    text: str
    cards: list[dict[str, Any]]
    mode: str | None
    speaker: str
    ref: str
    said_at: datetime
    redacted: list[str]
    suggestions: list[str] = Field([], validation_alias="turn.suggestions")

    @staticmethod
    def resolve_mode(message: Message) -> str | None:
        return message.mode or None


class TripOut(Schema):
    origin: str | None
    destination: str | None
    start: date | None
    end: date | None
    adults: int | None
    children_ages: list[int]
    rooms: int | None
    companions: list[str] | None
    budget: dict[str, Any] | None
    stars: int | None
    needs: list[str]
    avoids: list[str]
    waived: list[str]
    legs: list[Leg]


class ConversationOut(Schema):
    id: int
    status: str
    summary: str
    started_at: datetime
    messages: list[MessageOut]
    trip: TripOut | None = None

    @staticmethod
    def resolve_trip(conversation: Conversation) -> dict[str, Any]:
        return changes.view(Plan.of(conversation))

    @staticmethod
    def resolve_messages(conversation: Conversation) -> list[Message]:
        said = conversation.messages.all()
        prefetch_related_objects(list(said), "turn")  # Unless a list has fetched them already.
        return [message for message in said if not message.pending]


class ImportedMessage(Schema):
    role: Literal["user", "assistant"]
    text: str = Field(max_length=IMPORTED_CHARACTERS)
    speaker: str | None = Field(None, max_length=100)
    ref: str | None = Field(None, max_length=100)


class ImportIn(Schema):
    started_at: datetime
    messages: list[ImportedMessage] = Field(min_length=1, max_length=IMPORTED_MESSAGES)


class FactIn(Schema):
    key: str
    value: Any
    subject: str | None = None


class ValueIn(Schema):
    value: Any


class SourceOut(Schema):
    kind: str
    quote: str
    message_id: int | None


class FactOut(Schema):
    id: int
    subject: str
    key: str
    value: Any
    text: str
    importance: int
    valid_from: datetime
    valid_to: datetime | None = Field(validation_alias="ends_at")
    confirmed_at: datetime
    source: SourceOut


class EpisodeOut(Schema):
    id: int
    text: str
    importance: int
    happened_on: date | None
    said_at: datetime
    quote: str
    source: str = Field(
        "message", validation_alias="kind", description="message, client, staff or system"
    )


class MemoryOut(Schema):
    enabled: bool
    health_consent: bool
    facts: list[FactOut]
    episodes: list[EpisodeOut]


class Markdown(Schema):
    markdown: str


class SwitchesIn(Schema):
    enabled: bool | None = None
    health_consent: bool | None = None


class HitOut(Schema):
    kind: str
    id: int
    text: str
    ref: str
    speaker: str
    at: datetime
    score: float


class HitsOut(Schema):
    results: list[HitOut]

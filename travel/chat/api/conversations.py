import json
from collections.abc import AsyncIterator
from typing import Any

from asgiref.sync import async_to_sync
from django.db.models import Prefetch, QuerySet
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from ninja import Header, Router, Status
from ninja.errors import HttpError
from ninja.pagination import paginate

from memory import Line, Memory
from memory.models import Conversation, Message
from travel.bookings.search import changes
from travel.chat import imports, sse, streams, trip_bar, turns
from travel.chat.api.schemas import ConversationOut, ImportIn, MessageIn, MessageOut, TripOut
from travel.chat.models import Turn
from travel.http import ClientRequest
from travel.pagination import Pagination

router = Router(tags=["conversations"])


@router.post("", response={201: ConversationOut})
def start(request: ClientRequest) -> Status:
    return Status(201, turns.start_conversation(request.user))


@router.get("", response=list[ConversationOut])
@paginate(Pagination, longest=100)
def list_conversations(request: ClientRequest) -> QuerySet[Conversation]:
    said = Prefetch("messages", Message.objects.select_related("turn"))
    return request.user.conversations.prefetch_related(said)


@router.post("/import", response={202: ConversationOut})
def import_conversation(request: ClientRequest, chat: ImportIn) -> Status:
    """An earlier chat, which is then remembered like any other."""
    lines = [Line(m.role, m.text, m.speaker or "", m.ref or "") for m in chat.messages]
    return Status(202, imports.accept(request.user, chat.started_at, lines))


@router.get("/{id}", response=ConversationOut)
def get_conversation(request: ClientRequest, id: int) -> Conversation:
    return get_object_or_404(request.user.conversations, pk=id)


@router.post("/{id}/messages", response=MessageOut)
def send(
    request: ClientRequest,
    id: int,
    message: MessageIn,
    key: str = Header("", alias="Idempotency-Key", max_length=255),
) -> Message | HttpResponseBase:
    """The whole reply, or with `Accept: text/event-stream` the reply as it is written."""
    if not streams.has_room(request.user.pk):
        raise turns.TooFast(f"At most {streams.PER_CLIENT} replies can be awaited at once.")
    turn = turns.submit(
        get_conversation(request, id),
        message.text,
        time_zone=message.time_zone,
        key=key and f"{id} {key}",
    )
    if "text/event-stream" in request.headers.get("Accept", ""):
        return sse.response(_as_json(turn))
    async_to_sync(streams.wait)(turn)
    reply = get_object_or_404(Message, pk=turn.reply_id)
    if reply.pending:
        raise HttpError(408, "The reply is not ready yet. It will appear in the conversation.")
    return reply


@router.patch("/{id}/trip", response=TripOut)
def change_trip(request: ClientRequest, id: int, trip: changes.Trip) -> dict[str, Any]:
    """Each field that is given takes the place of the old one, and null clears it."""
    return changes.view(trip_bar.change(get_conversation(request, id), trip))


@router.post("/{id}/end", response={202: ConversationOut})
def end(request: ClientRequest, id: int) -> Status:
    conversation = get_conversation(request, id)
    Memory(request.user).end(conversation)
    return Status(202, conversation)


async def _as_json(turn: Turn) -> AsyncIterator[str]:
    async for events in streams.follow(turn):
        for kind, text in events:
            if kind != "done":
                yield sse.event(kind, json.dumps({"text": text}, ensure_ascii=False))
        if not events:
            yield sse.PING
    if (
        reply := await Message.objects.filter(pk=turn.reply_id, pending=False)
        .select_related("turn")
        .afirst()
    ):
        yield sse.event("done", MessageOut.from_orm(reply).model_dump_json())

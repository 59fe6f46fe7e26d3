"""One reply: its stream, its buttons, and the memories behind it."""

from collections.abc import AsyncIterator
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.html import format_html_join
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from memory import Memory
from memory.models import Explanation, Message, Statement
from travel.bookings import layout
from travel.chat import cards, sse, streams, turns
from travel.chat.models import Turn
from travel.chat.templatetags.chat import markdown
from travel.http import ClientRequest


@login_required
def show(request: ClientRequest, pk: int, error: ValidationError | None = None) -> HttpResponse:
    context = {"message": _reply(request, pk), "error": error}
    return trigger_client_event(render(request, "chat/reply.html", context), "memory-changed")


@login_required
def one_card(request: ClientRequest, pk: int, card_id: UUID) -> HttpResponse:
    """Where a messenger's button leads, since details and consent are given only on our pages."""
    reply = _reply(request, pk)
    card = next((each for each in reply.cards if cards.id_of(each) == str(card_id)), None)
    if card is None:
        return redirect("chat:conversation", reply.conversation_id)
    return render(
        request, "chat/card.html", {"message": reply, "card": card | {"recommended": True}}
    )


@login_required
def stream(request: ClientRequest, pk: int) -> HttpResponseBase:
    if not streams.has_room(request.user.pk):
        return HttpResponse(status=429)  # The page tries again by itself.
    return sse.response(_as_html(_turn(request, pk)))


@login_required
@require_POST
def stop(request: ClientRequest, pk: int) -> HttpResponse:
    turns.stop(_turn(request, pk))
    return show(request, pk)


@login_required
@require_POST
def retry(request: ClientRequest, pk: int) -> HttpResponse:
    try:
        turns.retry(_turn(request, pk))
    except ValidationError as error:
        return show(request, pk, error)
    return show(request, pk)


@login_required
@require_POST
def undo(request: ClientRequest, pk: int, statement_id: int) -> HttpResponse:
    said = Statement.objects.filter(client=request.user, kind=Statement.Kind.SAID)
    cards.undo(_reply(request, pk), get_object_or_404(said, pk=statement_id))
    return show(request, pk)


@login_required
@require_POST
def allow_health(request: ClientRequest, pk: int) -> HttpResponse:
    turn = _turn(request, pk)
    cards.allow_health(turn.reply, turn.message)
    return show(request, pk)


@login_required
@require_POST
def answer(request: ClientRequest, pk: int) -> HttpResponse:
    """A press on a card that asks about a memory. Forgetting changes the page above it too."""
    card, choice = request.POST.get("card", ""), request.POST.get("choice", "")
    try:
        Memory(request.user).answer(_reply(request, pk), card, choice)
    except ValidationError as error:
        return show(request, pk, error)
    return HttpResponseClientRefresh() if choice == "forget" else show(request, pk)


@login_required
def memories(request: ClientRequest, pk: int) -> HttpResponse:
    explanation = Explanation.objects.filter(reply=_reply(request, pk)).first()
    used = explanation.memories_used if explanation else []
    context = {
        "facts": Memory(request.user)
        .facts(history=True)
        .filter(pk__in=[each["fact_id"] for each in used]),
        "recalled": [each["text"] for each in used if not each["fact_id"]],
    }
    return render(request, "chat/memories.html", context)


@login_required
def compare(request: ClientRequest, pk: int, search_id: UUID) -> HttpResponse:
    reply = _reply(request, pk)
    with translation.override(reply.language):
        table = layout.comparison(reply.cards, str(search_id))
        return render(request, "cards/comparison.html", {"table": table})


async def _as_html(turn: Turn) -> AsyncIterator[str]:
    """Each event is the whole of its part of the page, so a reconnection just starts again."""
    progress, events = streams.Progress(), None
    async for events in streams.follow(turn):
        progress.add(events)
        kinds = {kind for kind, _ in events}
        if "progress" in kinds:
            lines = format_html_join("", "<li>{}</li>", ([line] for line in progress.lines))
            yield sse.event("progress", lines)
        yield sse.event("text", markdown(progress.text)) if kinds - {"progress"} else sse.PING
    if events is not None:
        yield sse.event("done", "")


def _reply(request: ClientRequest, pk: int) -> Message:
    return get_object_or_404(Message, client=request.user, role=Message.Role.ASSISTANT, pk=pk)


def _turn(request: ClientRequest, pk: int) -> Turn:
    return get_object_or_404(
        Turn.objects.select_related("conversation"), conversation__client=request.user, reply=pk
    )

from uuid import uuid4

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Left
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import push_url, reswap, retarget

from memory import Memory
from memory.models import Conversation, Message
from travel.agent import trip
from travel.bookings.search import trips
from travel.chat import greeting, trip_bar, turns
from travel.chat.views.memory import panel_context
from travel.http import ClientRequest
from travel.locks import lock_client
from travel.notices.models import Unread

LISTED = 40
SHOWN_MESSAGES = 100


@login_required
def chat(request: ClientRequest, pk: int | None = None) -> HttpResponse:
    Unread.objects.filter(pk=pk or 0, conversation__client=request.user).delete()
    context = _sidebar(request) | panel_context(request.user) | {"key": uuid4()}
    if pk is None:
        return render(
            request, "chat/page.html", context | {"greeting": greeting.greet(request.user)}
        )
    conversation = get_object_or_404(request.user.conversations, pk=pk)
    said = conversation.messages.select_related("turn")
    hidden = 0 if "all" in request.GET else max(said.count() - SHOWN_MESSAGES, 0)
    context |= {"conversation": conversation, "transcript": said[hidden:], "has_earlier": hidden}
    context |= trip_bar.context(conversation)
    return render(request, "chat/page.html", context)


@login_required
@require_POST
def send(request: ClientRequest) -> HttpResponse:
    pk, text = request.POST.get("conversation", ""), request.POST.get("text", "")
    # A page that was opened again may repeat its key, so the key alone does not name the message.
    key = request.POST.get("key", "") and f"{request.POST['key']} {text}"
    try:
        with transaction.atomic():
            conversation = _addressed(request, key)
            turn = turns.submit(
                conversation, text, time_zone=request.POST.get("time_zone", ""), key=key
            )
    except ValidationError as error:
        refusal = render(request, "chat/refusal.html", {"error": error})
        return reswap(retarget(refusal, "#refusal"), "innerHTML")

    address = reverse("chat:conversation", args=[conversation.pk])
    if not request.htmx:
        return redirect(address)
    # With whatever another tab has added since this one last looked.
    after = request.POST.get("after", "")
    said = conversation.messages.filter(
        pk__gt=int(after) if after.isdecimal() else turn.message_id - 1
    )
    context = _sidebar(request) | {"conversation": conversation, "transcript": said}
    response = render(request, "chat/sent.html", context)
    response["Waymark-Accepted"] = "true"
    return response if pk else push_url(response, address)


@login_required
@require_POST
def end(request: ClientRequest, pk: int) -> HttpResponse:
    Memory(request.user).end(get_object_or_404(request.user.conversations, pk=pk))
    return redirect("chat:conversation", pk)


@login_required
def news(request: ClientRequest, pk: int) -> HttpResponse:
    """Messages that came without being asked for: a follow-up, staff, or another tab."""
    conversation = get_object_or_404(request.user.conversations, pk=pk)
    after = request.GET.get("after", "")
    said = conversation.messages.filter(pk__gt=int(after) if after.isdecimal() else 0)
    Unread.objects.filter(pk=conversation.pk).delete()
    if not said:
        return HttpResponse(status=204)
    return render(request, "chat/transcript.html", {"transcript": said})


def _addressed(request: ClientRequest, key: str) -> Conversation:
    """The conversation that a message is for, which its first message begins."""
    if (pk := request.POST.get("conversation", "")).isdecimal():
        return get_object_or_404(request.user.conversations, pk=pk)
    lock_client(request.user.pk)
    if earlier := turns.sent_with(request.user, key):
        return earlier.conversation
    conversation = turns.start_conversation(request.user)
    if request.POST.get("resume") and (plan := trip.last_open(request.user)):
        trips.edit(conversation, lambda _empty: plan)
    return conversation


def _sidebar(request: ClientRequest) -> dict[str, object]:
    first = Message.objects.filter(conversation=OuterRef("pk")).values(title=Left("text", 80))[:1]
    listed = Conversation.objects.filter(client=request.user).annotate(title=Subquery(first))
    listed = listed.exclude(title=None).select_related("unread")
    shown = list(listed if "every" in request.GET else listed[: LISTED + 1])
    more = "every" not in request.GET and len(shown) > LISTED
    return {"conversations": shown[:LISTED] if more else shown, "has_older": more}

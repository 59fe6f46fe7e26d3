"""The live panel, and the page where a client has their say over what is remembered."""

import zlib
from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from memory import Memory, Source
from memory.forms import EpisodeForm, FactForm, ForgetForm, MemoryForm
from memory.models import Conversation, Doubt, Episode, Fact
from travel.chat import accounts
from travel.http import ClientRequest

PANEL_FACTS = 40
PANEL_EPISODES = 5


def panel_context(client: User) -> dict[str, Any]:
    memory = Memory(client)
    facts = list(memory.facts().select_related("source")[:PANEL_FACTS])
    episodes = list(memory.episodes()[:PANEL_EPISODES])
    more = memory.facts().count() - len(facts) if len(facts) == PANEL_FACTS else 0
    enabled = memory.profile.enabled
    learning = Conversation.objects.filter(
        client=client, status="ended", extraction_error=""
    ).exists()
    state = [[(f.pk, f.value) for f in facts], [e.text for e in episodes], enabled, learning, more]
    panel = {
        "facts": facts,
        "episodes": episodes,
        "enabled": enabled,
        "learning": learning,
        "more": more,
    }
    return {"panel": panel | {"version": str(zlib.crc32(repr(state).encode()))}}


@login_required
def panel(request: ClientRequest) -> HttpResponse:
    context = panel_context(request.user)
    if request.GET.get("version") == context["panel"]["version"]:
        return HttpResponse(status=204)  # Swapping in the same thing would steal the focus.
    return render(request, "chat/panel.html", context)


@login_required
def overview(request: ClientRequest) -> HttpResponse:
    return render(request, "memory/overview.html", _memories(request.user))


@login_required
@require_POST
def switches(request: ClientRequest) -> HttpResponse:
    """Saves only what was changed on this page, which another tab may have outdated."""
    chosen: dict[str, Any] = {
        name: name in request.POST
        for name in ("enabled", "health_consent")
        if request.POST.get(f"was_{name}") != str(name in request.POST)
    }
    Memory(request.user).choose(**chosen)
    return _done(request, _("Your choices are saved."))


@login_required
def correct_fact(request: ClientRequest, pk: int) -> HttpResponse:
    fact = get_object_or_404(Memory(request.user).facts(), pk=pk)
    return _correct(request, FactForm(request.POST or None, fact.definition, fact))


@login_required
def correct_episode(request: ClientRequest, pk: int) -> HttpResponse:
    episode = get_object_or_404(Episode, client=request.user, pk=pk)
    return _correct(request, EpisodeForm(request.POST or None, episode))


@login_required
def forget_fact(request: ClientRequest, pk: int) -> HttpResponse:
    return _forget(request, get_object_or_404(Fact, client=request.user, pk=pk))


@login_required
def forget_episode(request: ClientRequest, pk: int) -> HttpResponse:
    return _forget(request, get_object_or_404(Episode, client=request.user, pk=pk))


@login_required
@require_POST
def restore_fact(request: ClientRequest, pk: int) -> HttpResponse:
    ended = Fact.objects.exclude(valid_to=None)
    return _undo(request, get_object_or_404(ended, client=request.user, pk=pk))


@login_required
@require_POST
def undo_episode(request: ClientRequest, pk: int) -> HttpResponse:
    return _undo(request, get_object_or_404(Episode, client=request.user, pk=pk))


@login_required
@require_POST
def settle(request: ClientRequest, pk: int) -> HttpResponse:
    memory = Memory(request.user)
    doubt = get_object_or_404(Doubt, client=request.user, pk=pk)
    return _attempt(
        request,
        lambda: memory.settle(doubt, request.POST.get("choice", "")),
        _("Your choices are saved."),
    )


@login_required
@require_POST
def erase(request: ClientRequest) -> HttpResponse:
    Memory(request.user).erase()
    return _done(request, _("Your memory and your conversations are erased."))


@login_required
@require_POST
def delete_account(request: ClientRequest) -> HttpResponse:
    request.user.delete()
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("account_login")


@login_required
def download(request: ClientRequest, suffix: str) -> HttpResponse:
    response: HttpResponse
    if suffix == "json":
        response = JsonResponse(
            accounts.export(request.user), json_dumps_params={"ensure_ascii": False, "indent": 2}
        )
    else:
        context = _memories(request.user) | {
            "conversations": request.user.conversations.order_by("id")
        }
        response = render(request, "memory/export.md", context, "text/markdown; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, f"waymark.{suffix}"))
    return response


def _memories(client: User) -> dict[str, Any]:
    memory = Memory(client)
    facts = memory.facts(history=True).select_related("source__message")
    ended = sorted((fact for fact in facts if fact.valid_to), key=lambda fact: fact.valid_from)
    return {
        "profile": memory.profile,
        "facts": facts.live(),
        "past_facts": [fact for fact in facts if not fact.is_live],
        # Only the latest value of a slot can come back, by undoing what ended it.
        "restorable": {(f.subject, f.key, f.item): f.pk for f in ended}.values(),
        "episodes": memory.episodes().prefetch_related("sources", "versions", "repeats"),
        "doubts": memory.doubts(),
    }


def _correct(request: ClientRequest, form: MemoryForm) -> HttpResponse:
    if form.store(request.user.pk, Source.client(request.user.pk)):
        return _done(request, _("Corrected."))
    return render(request, "memory/correct.html", {"form": form})


def _forget(request: ClientRequest, target: Fact | Episode) -> HttpResponse:
    form = ForgetForm(request.POST, Memory(request.user), target)
    if request.method != "POST":
        return render(request, "memory/forget.html", {"form": form})
    form.forget()
    return _done(request, _("Forgotten."))


def _undo(request: ClientRequest, row: Fact | Episode) -> HttpResponse:
    return _attempt(request, lambda: Memory(request.user).undo(row), _("Undone."))


def _attempt(request: ClientRequest, action: Callable[[], None], done: str) -> HttpResponse:
    try:
        action()
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect("chat:memory")
    return _done(request, done)


def _done(request: ClientRequest, text: str) -> HttpResponse:
    messages.success(request, text)
    return redirect("chat:memory")

"""The live panel, and the page where a client has their say over what is remembered."""

import zlib
from typing import Any

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from memory import Memory, Source
from memory.forms import EpisodeForm, FactForm, MemoryForm
from memory.models import Conversation, Episode, Fact
from travel.chat import accounts
from travel.http import ClientRequest

PANEL_FACTS = 40
PANEL_EPISODES = 5


def panel_context(client: User) -> dict[str, Any]:
    memory = Memory(client)
    facts = list(memory.facts()[:PANEL_FACTS])
    episodes = list(memory.episodes()[:PANEL_EPISODES])
    enabled = memory.profile.enabled
    learning = Conversation.objects.filter(
        client=client, status="ended", extraction_error=""
    ).exists()
    state = [[(f.pk, f.value) for f in facts], [e.text for e in episodes], enabled, learning]
    panel = {"facts": facts, "episodes": episodes, "enabled": enabled, "learning": learning}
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
    chosen = {name: name in request.POST for name in ("enabled", "health_consent")}
    Memory(request.user).choose(enabled=chosen["enabled"], health_consent=chosen["health_consent"])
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
@require_POST
def forget_fact(request: ClientRequest, pk: int) -> HttpResponse:
    Memory(request.user).forget(get_object_or_404(Fact, client=request.user, pk=pk))
    return _done(request, _("Forgotten."))


@login_required
@require_POST
def forget_episode(request: ClientRequest, pk: int) -> HttpResponse:
    Memory(request.user).forget(get_object_or_404(Episode, client=request.user, pk=pk))
    return _done(request, _("Forgotten."))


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
    return {
        "profile": memory.profile,
        "facts": facts.live(),
        "past_facts": [fact for fact in facts if not fact.is_live],
        "episodes": memory.episodes().prefetch_related("sources"),
    }


def _correct(request: ClientRequest, form: MemoryForm) -> HttpResponse:
    if form.store(request.user.pk, Source.client(request.user.pk)):
        return _done(request, _("Corrected."))
    return render(request, "memory/correct.html", {"form": form})


def _done(request: ClientRequest, text: str) -> HttpResponse:
    messages.success(request, text)
    return redirect("chat:memory")

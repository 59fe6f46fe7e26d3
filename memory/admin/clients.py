"""One page for each client: what is believed, on whose word, and the forms to mend it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from memory import episodes, facts, vocabulary
from memory.admin import accounts
from memory.api import Memory
from memory.extraction import schedule
from memory.forms import EpisodeForm, FactForm, ForgetForm, MemoryForm
from memory.models import Conversation, Episode, EpisodeVersion, Fact, Profile, Statement
from memory.rights import forgetting
from memory.sources import Source

LATEST = 100
LATEST_CONVERSATIONS = 10


@dataclass(frozen=True)
class Event:
    """A line of the timeline: a statement, an episode, or something of the project's own."""

    at: datetime
    statement: Statement | None = None
    episode: Episode | None = None
    text: str = ""
    url: str = ""
    version: EpisodeVersion | None = None  # What the episode said until this moment.

    @property
    def can_undo(self) -> bool:
        """Only an episode's last change can be: its merge, or else its latest correction."""
        if self.episode is None or self.episode.merged_into_id:
            return self.version is None
        return [self.version] == list(self.episode.versions.all())[-1:]


class BelievedOn(forms.Form):
    on = forms.DateField(label=_("Believed on"), widget=forms.DateInput({"type": "date"}))


@admin.register(Profile)
class ClientAdmin(admin.ModelAdmin[Profile]):
    """Viewing needs the permission "Can view client", and any edit "Can change client"."""

    list_display = ["client", *accounts.EMAIL, "last_active", "enabled", "health_consent"]
    list_filter = ["enabled", "health_consent"]
    search_fields = accounts.SEARCHED
    search_help_text = _("A name, an email address, or words from a fact or an episode.")
    ordering = [accounts.LOGIN]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Profile | None = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Profile]:
        clients = super().get_queryset(request).select_related("client")
        return clients.annotate(last_active=Max("client__conversations__active_at"))

    @admin.display(description=_("last active"), ordering="last_active")
    def last_active(self, profile: Any) -> datetime | None:
        return profile.last_active

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Profile], search_term: str
    ) -> tuple[QuerySet[Profile], bool]:
        named, _repeats = super().get_search_results(request, queryset, search_term)
        term = search_term.strip()
        in_fact = Q(text__icontains=term) | Q(value__icontains=term)
        known = Exists(Fact.objects.live().filter(in_fact, client=OuterRef("pk")))
        told = Exists(Episode.objects.filter(text__icontains=term, client=OuterRef("pk")))
        return queryset.filter(Q(pk__in=named.values("pk")) | Q(known) | Q(told)), False

    def get_urls(self) -> list[URLPattern]:
        actions: dict[str, Callable[..., MemoryForm | str]] = {
            "facts/add/<str:key>": _add_fact,
            "facts/<int:pk>": _correct_fact,
            "statements/<int:pk>/undo": _undo,
            "episodes/add": _add_episode,
            "episodes/<int:pk>": _correct_episode,
            "episodes/<int:pk>/undo": _undo_episode,
            "conversations/<int:pk>/retry": _retry_extraction,
            "erase": _erase,
        }
        view = self.admin_site.admin_view(require_POST(self.act))
        client = "<int:client_id>" if accounts.NUMBERED else "<client_id>"
        return (
            [
                path(f"{client}/{route}/", view, {"action": action}, f"memory{action.__name__}")
                for route, action in actions.items()
            ]
            + [
                path(
                    f"{client}/{name}s/<int:pk>/forget/",
                    self.admin_site.admin_view(self.forget),
                    {"model": model},
                    f"memory_forget_{name}",
                )
                for name, model in [("fact", Fact), ("episode", Episode)]
            ]
            + super().get_urls()
        )

    def forget(
        self, request: HttpRequest, client_id: int | str, model: type[Fact | Episode], pk: int
    ) -> HttpResponse:
        profile = self._editable(request, client_id)
        target: Any = get_object_or_404(model, client=profile.pk, pk=pk)
        form = ForgetForm(request.POST, Memory(profile.client), target)
        if request.method == "POST":
            form.forget()
            done = gettext("Deleted a fact.") if model is Fact else gettext("Deleted an episode.")
            return self._done(request, profile, done)
        context = {"title": gettext("Delete it for good?"), "profile": profile, "form": form}
        context |= self.admin_site.each_context(request) | {"opts": self.opts}
        return render(request, "admin/memory/forget.html", context)

    def act(
        self, request: HttpRequest, client_id: int | str, action: Callable[..., Any], **target: Any
    ) -> HttpResponse:
        """Run an action. It returns what it did, or a form that is still to be stored."""
        profile = self._editable(request, client_id)
        try:
            done = action(request, profile.pk, **target)
        except ValidationError as error:
            messages.error(request, error.messages[0])
            return redirect("admin:memory_profile_change", profile.pk)
        if isinstance(done, MemoryForm):
            if not done.store(profile.pk, Source.staff(request.user.pk or 0)):
                return self.page(request, profile, rejected=done)
            done = gettext("Saved a memory.")
        return self._done(request, profile, done)

    def _editable(self, request: HttpRequest, client_id: int | str) -> Profile:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if (profile := self.get_object(request, str(client_id))) is None:
            raise Http404
        return profile

    def _done(self, request: HttpRequest, profile: Profile, done: str) -> HttpResponse:
        self.log_change(request, profile, done)  # Never the memory's words: they may be forgotten.
        messages.success(request, done)
        return redirect("admin:memory_profile_change", profile.pk)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        if (profile := self.get_object(request, object_id)) is None:
            raise Http404
        return self.page(request, profile)

    def page(
        self, request: HttpRequest, profile: Profile, rejected: MemoryForm | None = None
    ) -> HttpResponse:
        known = Fact.objects.filter(client=profile.pk).select_related(
            "source__message", "source__author"
        )
        believed = BelievedOn(request.GET if request.GET.get("on") else None)
        if believed.is_valid():
            evening = datetime.combine(
                believed.cleaned_data["on"], time.max, profile.local().tzinfo
            )
            known = known.believed_at(evening)
        else:
            known = known.live()
        adding = next(
            (key for key in vocabulary.known() if key.name == request.GET.get("add")), None
        )
        told = Memory(profile.client).episodes().prefetch_related("sources")
        talks = Conversation.objects.filter(client=profile.pk)
        shown = None if "all" in request.GET else LATEST
        context = {
            **self.admin_site.each_context(request),
            "title": gettext("Client %s") % profile,
            "opts": self.opts,
            "profile": profile,
            "can_edit": self.has_change_permission(request) and not believed.is_valid(),
            "believed": believed,
            "facts": [(fact, FactForm(None, fact.definition, fact)) for fact in known],
            "keys": vocabulary.known(),
            "new_fact": adding and FactForm(None, adding),
            "episodes": [(episode, EpisodeForm(None, episode)) for episode in told[:shown]],
            "new_episode": EpisodeForm(None),
            "rejected": rejected,
            "timeline": sorted(self.events(profile), key=lambda each: each.at, reverse=True)[
                :shown
            ],
            "failed": talks.exclude(extraction_error=""),
            "conversations": talks[:LATEST_CONVERSATIONS],
        }
        return render(request, "admin/memory/client.html", context)

    def events(self, profile: Profile) -> Iterator[Event]:
        """A project extends this to put its own events on the timeline."""
        said = Statement.objects.filter(client=profile.pk)
        for each in said.select_related("message", "author", "replaced_by"):
            if not each.is_implied and (each.value is not None or each.message_id):
                yield Event(each.said_at, statement=each)
        for episode in Episode.objects.filter(client=profile.pk).prefetch_related("versions"):
            yield Event(episode.said_at, episode=episode)
            for version in episode.versions.all():
                yield Event(version.replaced_at, episode=episode, version=version)


def _add_fact(request: HttpRequest, client_id: int, key: str) -> MemoryForm:
    if not any(key == each.name for each in vocabulary.known()):
        raise Http404
    return FactForm(request.POST, vocabulary.require(key))


def _correct_fact(request: HttpRequest, client_id: int, pk: int) -> MemoryForm:
    fact = get_object_or_404(Fact, client=client_id, pk=pk)
    return FactForm(request.POST, fact.definition, fact)


def _undo(request: HttpRequest, client_id: int, pk: int) -> str:
    facts.undo(get_object_or_404(Statement, client=client_id, pk=pk))
    return gettext("Undid a change to a fact.")


def _add_episode(request: HttpRequest, client_id: int) -> MemoryForm:
    return EpisodeForm(request.POST)


def _correct_episode(request: HttpRequest, client_id: int, pk: int) -> MemoryForm:
    return EpisodeForm(request.POST, get_object_or_404(Episode, client=client_id, pk=pk))


def _undo_episode(request: HttpRequest, client_id: int, pk: int) -> str:
    episodes.undo(get_object_or_404(Episode, client=client_id, pk=pk))
    return gettext("Undid a change to an episode.")


def _retry_extraction(request: HttpRequest, client_id: int, pk: int) -> str:
    schedule.retry(get_object_or_404(Conversation, client=client_id, pk=pk))
    return gettext("Queued an extraction again.")


def _erase(request: HttpRequest, client_id: int) -> str:
    forgetting.erase(client_id)
    return gettext("Erased the client's memory.")

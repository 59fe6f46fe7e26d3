"""One page for each client: what is believed, on whose word, and the forms to mend it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from memory import audit, vocabulary
from memory.admin import accounts, client_actions
from memory.admin.client_forms import CallForm, NoteForm, StaffNoteForm
from memory.admin.client_list import ClientListAdmin
from memory.api import Memory
from memory.forms import EpisodeForm, FactForm, ForgetForm, MarkdownForm, MemoryForm
from memory.models import (
    Change,
    Conversation,
    Episode,
    EpisodeVersion,
    Fact,
    Profile,
    StaffNote,
    Statement,
)
from memory.rights import export
from memory.sources import Source

LATEST = 100
LATEST_CONVERSATIONS = 10
EPISODE = {"what": gettext_noop("Episode")}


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
class ClientAdmin(ClientListAdmin):
    """Viewing needs the permission "Can view client", and any edit "Can change client"."""

    page_template = "admin/memory/client.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Profile | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        act = view(require_POST(self.act))
        client = "<int:client_id>" if accounts.NUMBERED else "<client_id>"
        return [
            path(f"{client}/export/", view(self.export_client), name="memory_export_client"),
            path(f"{client}/text/", view(self.edit_as_text), name="memory_markdown"),
            *(
                path(f"{client}/{route}/", act, {"action": action}, f"memory_{action.__name__}")
                for route, action in client_actions.ROUTES.items()
            ),
            *(
                path(
                    f"{client}/{name}s/<int:pk>/forget/",
                    view(self.forget),
                    {"model": model},
                    f"memory_forget_{name}",
                )
                for name, model in [("fact", Fact), ("episode", Episode)]
            ),
            *super().get_urls(),
        ]

    def stored_about(self, client: Any) -> dict[str, Any]:
        """The client's own export. A project extends this with what it stores itself."""
        return Memory(client).export()

    def export_client(self, request: HttpRequest, client_id: int | str) -> HttpResponse:
        """For a legal request, which is owed the staff's own notes too."""
        profile = self._editable(request, client_id)
        stored = self.stored_about(profile.client) | export.staff_only(profile.pk)
        audit.record(profile.pk, request.user, gettext_noop("Export for a legal request"))
        response = JsonResponse(stored, json_dumps_params={"ensure_ascii": False, "indent": 2})
        name = f"client-{profile.pk}.json"
        response["Content-Disposition"] = str(content_disposition_header(True, name))
        return response

    def edit_as_text(self, request: HttpRequest, client_id: int | str) -> HttpResponse:
        profile = self._editable(request, client_id)
        form = MarkdownForm(request, Memory(profile.client))
        if "download" in request.GET:
            return form.download()
        if form.is_valid():
            with audit.watching(profile.pk, request.user):
                if form.apply(Source.staff(request.user.pk)):
                    return self._done(request, profile, gettext("Saved a memory."))
        context = self._context(request, profile, gettext("Edit as text"))
        return render(request, "admin/memory/markdown.html", context | {"form": form})

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        profile = self._viewable(request, object_id)
        changes = Paginator(Change.objects.filter(client=profile.pk), LATEST)
        logged = LogEntry.objects.filter(
            content_type=get_content_type_for_model(profile), object_id=str(profile.pk)
        )
        context = self._context(request, profile, gettext("Who changed what")) | {
            "changes": changes.get_page(request.GET.get("p")),
            "logged": logged.select_related("user"),  # By a release that kept no values.
        }
        return render(request, "admin/memory/changes.html", context)

    def forget(
        self, request: HttpRequest, client_id: int | str, model: type[Fact | Episode], pk: int
    ) -> HttpResponse:
        profile = self._editable(request, client_id)
        target: Any = get_object_or_404(model, client=profile.pk, pk=pk)
        form = ForgetForm(request.POST, Memory(profile.client), target)
        if request.method == "POST":
            form.forget()
            what = {"key": target.key, "subject": target.subject} if model is Fact else EPISODE
            audit.record(profile.pk, request.user, action=Change.Action.DELETED, **what)
            done = gettext("Deleted a fact.") if model is Fact else gettext("Deleted an episode.")
            return self._done(request, profile, done)
        context = self._context(request, profile, gettext("Delete it for good?"))
        return render(request, "admin/memory/forget.html", context | {"form": form})

    def act(
        self, request: HttpRequest, client_id: int | str, action: Callable[..., Any], **target: Any
    ) -> HttpResponse:
        """Run one of `client_actions`."""
        profile = self._editable(request, client_id)
        try:
            done = action(request, profile.pk, **target)
        except ValidationError as error:
            messages.error(request, error.messages[0])
            return redirect("admin:memory_profile_change", profile.pk)
        if isinstance(done, MemoryForm):
            with audit.watching(profile.pk, request.user):
                is_stored = done.store(profile.pk, Source.staff(request.user.pk))
            if not is_stored:
                return self.page(request, profile, rejected=done)
            done = done.done
        return self._done(request, profile, done)

    def _viewable(self, request: HttpRequest, client_id: int | str) -> Profile:
        self.check_may_view(request)
        return self._profile(request, client_id)

    def _editable(self, request: HttpRequest, client_id: int | str) -> Profile:
        if not self.has_change_permission(request):
            raise PermissionDenied
        return self._profile(request, client_id)

    def _profile(self, request: HttpRequest, client_id: int | str) -> Profile:
        if (profile := self.get_object(request, str(client_id))) is None:
            raise Http404
        return profile

    def _context(self, request: HttpRequest, profile: Profile, title: str) -> dict[str, Any]:
        own = {"title": title, "opts": self.opts, "profile": profile}
        return self.admin_site.each_context(request) | own

    def _done(self, request: HttpRequest, profile: Profile, done: str) -> HttpResponse:
        messages.success(request, done)
        return redirect("admin:memory_profile_change", profile.pk)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return self.page(request, self._viewable(request, object_id))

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
        notes = StaffNote.objects.filter(client=profile.pk)
        context = self._context(request, profile, str(profile)) | {
            "can_edit": self.has_change_permission(request) and not believed.is_valid(),
            "believed": believed,
            "facts": [(fact, FactForm(None, fact.definition, fact)) for fact in known],
            "keys": vocabulary.known(),
            "new_fact": adding and FactForm(None, adding),
            "episodes": [(episode, EpisodeForm(None, episode)) for episode in told[:shown]],
            "new_episode": EpisodeForm(None),
            "notes": [(note, StaffNoteForm(None, request.user, note)) for note in notes],
            "new_note": NoteForm(None, request.user),
            "new_call": CallForm(None, request.user),
            "rejected": rejected,
            "timeline": sorted(self.events(profile), key=lambda each: each.at, reverse=True)[
                :shown
            ],
            "failed": talks.exclude(extraction_error=""),
            "conversations": talks[:LATEST_CONVERSATIONS],
        }
        return TemplateResponse(request, self.page_template, context)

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

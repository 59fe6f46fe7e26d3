"""Staff read and edit procedures, go back to earlier versions, and try a message on them."""

import difflib
from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory import procedures
from memory.admin.readonly import ReadOnlyAdmin
from memory.models import ProcedureFile, ProcedureVersion
from memory.procedures import editing, library, routing, situations

VERSIONS_SHOWN = 30
BLANK = "---\ntitle: \nwhen: \ntriggers: []\n---\n1. "


class TryForm(forms.Form):
    q = forms.CharField(label=_("Which would load for this message?"), max_length=1000)


class EditForm(forms.Form):
    text = forms.CharField(label=_("Markdown"), widget=forms.Textarea({"rows": 22}))
    after = forms.IntegerField(widget=forms.HiddenInput, required=False)


class AddForm(EditForm):
    name = forms.CharField(label=_("Name of the file"))
    field_order = ["name"]

    def clean_name(self) -> str:
        editing.check_new_name(name := self.cleaned_data["name"].removesuffix(".md"))
        return name


@admin.register(ProcedureFile)
class ProcedureAdmin(ReadOnlyAdmin):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_staff)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("memory.change_procedurefile")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("", view(self.read), name="memory_procedurefile_changelist"),
            path("add/", view(self.add), name="memory_procedurefile_add"),
            path("<name>.md/", view(self.edit), name="memory_procedure"),
        ]

    def read(self, request: HttpRequest) -> HttpResponse:
        form, offered = TryForm(request.GET or None), procedures.offered()
        context = self.context(request, gettext("Procedures")) | {
            "files": procedures.read_all().values(),
            "edited": library.edits(),
            "illustrated": situations.examples(offered.values()),
            "form": form,
        }
        if form.is_valid():
            found = routing.reasons(form.cleaned_data["q"], offered, hints=[])
            loading = routing.select(form.cleaned_data["q"], loaded=[], hints=[])
            context["loading"] = [(name, found[name]) for name in loading]
            context["crowded_out"] = [name for name in found if name not in loading]
        return render(request, "admin/memory/procedures.html", context)

    def add(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = AddForm(request.POST or None, initial={"text": BLANK})
        if form.is_valid():
            name, text = form.cleaned_data["name"], form.cleaned_data["text"]
            if self._save(request, form, name, text, editing.latest(name)):
                return redirect("admin:memory_procedure", name)
        context = self.context(request, gettext("Add a procedure")) | {"form": form}
        return render(request, "admin/memory/procedure.html", context)

    def edit(self, request: HttpRequest, name: str) -> HttpResponse:
        versions = ProcedureVersion.objects.filter(name=name)
        procedure = procedures.read_all().get(name)
        if not (procedure or versions.exists()):
            raise Http404
        initial = {"text": library.edits().get(name) or editing.shipped(name)}
        form = EditForm(request.POST or None, initial=initial | {"after": editing.latest(name)})
        if request.method == "POST":
            if not self.has_change_permission(request):
                raise PermissionDenied
            if form.is_valid() and self._save(request, form, name, *self._chosen(form, versions)):
                return redirect("admin:memory_procedure", name)
        context = self.context(request, f"{name}.md") | {
            "form": form,
            "procedure": procedure,
            "is_shipped": name in library.files(),
            "is_edited": name in library.edits(),
            "history": _history(name, list(versions[: VERSIONS_SHOWN + 1])),
        }
        return render(request, "admin/memory/procedure.html", context)

    def _chosen(self, form: EditForm, versions: Any) -> tuple[str, int]:
        """The text that the pressed button stands for, and the version that the page showed."""
        text, pressed = form.cleaned_data["text"], form.data.get("restore", "")
        if pressed.isdecimal():
            text = get_object_or_404(versions, pk=pressed).text
        return "" if "reset" in form.data else text, form.cleaned_data["after"] or 0

    def _save(self, request: HttpRequest, form: Any, name: str, text: str, after: int) -> bool:
        try:
            editing.save(name, text, by=request.user, after=after)
        except ValidationError as error:
            form.add_error("text", error)
            form.data = form.data.dict() | {"after": editing.latest(name)}
            return False
        messages.success(request, gettext("Saved. The next reply follows it."))
        return True


def _history(name: str, versions: list[ProcedureVersion]) -> Iterator[dict[str, Any]]:
    """Newest first, each with the lines that it took out and put in."""
    texts = [(each.text or editing.shipped(name)).splitlines() for each in versions]
    earlier = [*texts[1:], editing.shipped(name).splitlines()]
    for version, after, before in zip(versions[:VERSIONS_SHOWN], texts, earlier, strict=False):
        lines = list(difflib.unified_diff(before, after, n=0))[2:]
        yield {"version": version, "lines": [(e[0], e[1:]) for e in lines if e[0] in "+-"]}

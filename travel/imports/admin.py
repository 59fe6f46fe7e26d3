from typing import Any

from django.contrib import admin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory import formats
from memory.admin import ReadOnlyAdmin
from memory.models import name_of
from travel.imports import running, steps
from travel.imports.chats import exports
from travel.imports.forms import ChatForm, ListForm, UploadForm
from travel.imports.models import Import


@admin.register(Import)
class ImportAdmin(ReadOnlyAdmin):
    list_display = ["file_name", "holds", "state", "created_at"]

    def has_add_permission(self, request: Any) -> bool:
        return request.user.has_perms(["imports.add_import", "memory.change_profile"])

    def has_view_permission(self, request: Any, obj: Any = None) -> bool:
        return super().has_view_permission(request) or self.has_add_permission(request)

    def get_queryset(self, request: Any) -> QuerySet[Import]:
        return Import.objects.defer("content", "choices").select_related("client")

    @admin.display(description=_("what"))
    def holds(self, upload: Import) -> str:
        if upload.client:
            return gettext("A chat with %s") % name_of(upload.client)
        return gettext("A client list")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.upload)
        return [path("chat/<int:client_id>/", view, name="imports_chat"), *super().get_urls()]

    def add_view(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.upload(request)

    def upload(self, request: Any, client_id: int | None = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        client = None if client_id is None else get_object_or_404(User, pk=client_id)
        form = UploadForm(request.POST or None, request.FILES or None)
        if form.is_valid():
            try:
                upload = running.receive(form.cleaned_data["file"], by=request.user, client=client)
                return redirect("admin:imports_import_change", upload.pk)
            except ValidationError as error:
                form.add_error("file", error)
        context = self.context(request, self.holds(Import(client=client))) | {
            "form": form,
            "client": client,
            "types": formats.TABLES,
            "megabytes": exports.MEGABYTES,
        }
        return render(request, "admin/imports/upload.html", context)

    def change_view(self, request: Any, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not (self.has_add_permission if request.POST else self.has_view_permission)(request):
            raise PermissionDenied
        pk = object_id if object_id.isdecimal() else 0
        upload = get_object_or_404(self.get_queryset(request), pk=pk)
        context = self.context(request, f"{self.holds(upload)}: {upload}") | {"upload": upload}
        if upload.state != Import.State.DRAFT or not self.has_add_permission(request):
            context["summary"] = steps.summary(upload.counts)
            response = render(request, "admin/imports/progress.html", context)
            if upload.state == Import.State.RUNNING:
                response["Refresh"] = "2"
            return response
        if "discard" in request.POST:
            upload.delete()
            return redirect("admin:imports_import_changelist")
        form = (ChatForm if upload.client else ListForm)(request.POST or None, upload)
        if "apply" in request.POST and form.is_ready:
            running.start(upload, form.choices)
            return redirect(request.path)
        return render(request, form.template, context | {"form": form})

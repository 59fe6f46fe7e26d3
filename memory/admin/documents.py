"""Staff upload documents, and try searches on them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from memory.knowledge import documents, formats, graph, schedule, searching
from memory.language.lexemes import QUERY_CHARACTERS
from memory.language.text import language_of
from memory.models import Document

SHOWN = ("title", "name", "language", "size", "state", "sample", "updated_at")


class SearchForm(forms.Form):
    q = forms.CharField(label=_("A client's question"), max_length=QUERY_CHARACTERS)


@admin.register(Document)
class DocumentAdmin(admin.ModelAdmin):
    list_display = fields = readonly_fields = SHOWN
    list_filter = ["language", "sample"]
    search_fields = ["title", "name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Document]:
        waiting = ExpressionWrapper(Q(draft__isnull=False), BooleanField())
        return super().get_queryset(request).defer("draft").annotate(waiting=waiting)

    @admin.display(description=_("state"), ordering="waiting")
    def state(self, document: Any) -> str:
        return str(_("being indexed") if document.waiting else _("ready"))

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("try/", view(self.try_view), name="memory_document_try"),
            path("<int:pk>/replace/", view(self.upload_view), name="memory_document_replace"),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.upload_view(request)

    def upload_view(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        # An upload replaces the document of the same name, so it takes both permissions.
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        replacing = get_object_or_404(Document, pk=pk).name if pk else ""
        files = request.FILES.getlist("files")
        accepted = [self._accept(request, file, replacing) for file in files]
        if files and all(accepted):
            return redirect("admin:memory_document_changelist")
        return self._page(
            request,
            "upload",
            title=_("Replace %s") % replacing if replacing else _("Upload documents"),
            several=not replacing,
            types=list(formats.READERS),
            megabytes=formats.MAX_MEGABYTES,
        )

    def _accept(self, request: HttpRequest, file: UploadedFile, replacing: str) -> bool:
        try:
            document = documents.submit(file.name or "", file, replacing=replacing)
        except formats.Unreadable as error:
            messages.error(request, f"{file.name}: {error.message}")
            return False
        schedule.queue(document.pk)
        self.log_change(request, document, f"Uploaded {file.name}.")
        outcome = _("unchanged") if document.draft is None else _("being indexed")
        messages.success(request, f"{file.name}: {outcome}.")
        return True

    def try_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = SearchForm(request.GET or None)
        query = form.cleaned_data["q"] if form.is_valid() else ""
        return self._page(
            request,
            "try",
            title=_("Try a search"),
            form=form,
            query=query,
            ranked=searching.rank(query, limit=10),
            given=searching.search(query),
            lines=graph.walk(query, on=timezone.localdate(), language=language_of(query)),
        )

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"opts": self.opts}
        return render(request, f"admin/memory/document/{name}.html", context)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Name the documents alone: there may be thousands of chunks, and they always go too."""
        names = [str(document) for document in objs]
        return names, {self.opts.verbose_name_plural: len(names)}, set(), []

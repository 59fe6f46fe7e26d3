"""Staff upload documents, see what was read, and try searches on them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import UploadedFile
from django.core.paginator import Paginator
from django.db.models import BooleanField, Exists, ExpressionWrapper, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from memory import formats
from memory.knowledge import documents, graph, samples, schedule, searching
from memory.language.lexemes import QUERY_CHARACTERS
from memory.language.text import language_of
from memory.models import Document, DocumentFile

SHOWN = ("title", "state", "file", "language", "size", "updated_at")
FRAGMENTS_A_PAGE = 100


class SearchForm(forms.Form):
    q = forms.CharField(label=_("A client's question"), max_length=QUERY_CHARACTERS)


@admin.register(Document)
class DocumentAdmin(admin.ModelAdmin):
    list_display = ["title", "brief_state", "file", "size", "updated_at"]
    fields = readonly_fields = SHOWN
    list_filter = ["language", "sample"]
    search_fields = ["title", "name", "other_names"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Document]:
        unread = Exists(DocumentFile.objects.filter(document=OuterRef("pk"), is_read=False))
        waiting = ExpressionWrapper(Q(draft__isnull=False) | Q(unread), BooleanField())
        return super().get_queryset(request).defer("draft").annotate(waiting=waiting)

    @admin.display(description=_("file"), ordering="name")
    def file(self, document: Document) -> str:
        return (
            f"{document.file_name} ({_('sample data')})" if document.sample else document.file_name
        )

    @admin.display(description=_("state"), ordering="waiting")
    def brief_state(self, document: Any) -> str:
        if document.waiting:
            return str(_("being read"))
        if document.refusal:
            state = _("the new file was refused") if document.size else _("refused")
            return format_html('<strong class="refusal">{}</strong>', state)
        return str(_("ready, with warnings") if document.warnings else _("ready"))

    @admin.display(description=_("state"))
    def state(self, document: Any) -> str:
        remarks = [document.refusal] if document.refusal else document.warnings
        lines = format_html_join("", "<li>{}</li>", ([formats.Remark(*each)] for each in remarks))
        return format_html('{}<ul class="remarks">{}</ul>', self.brief_state(document), lines)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        can_remove = self.has_delete_permission(request)
        has_samples = can_remove and Document.objects.filter(sample=True).exists()
        return super().changelist_view(request, {"has_samples": has_samples})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        document = context["original"]
        chunks = document.chunks.values("heading", "text")
        context["title"], context["subtitle"] = document.title, None
        context["fragments"] = Paginator(chunks, FRAGMENTS_A_PAGE).get_page(request.GET.get("p"))
        response = super().render_change_form(request, context, *args, **kwargs)
        if document.waiting:
            response["Refresh"] = "3"
        return response

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("try/", view(self.try_view), name="memory_document_try"),
            path("samples/", view(self.samples_view), name="memory_document_samples"),
            path("<int:pk>/replace/", view(self.upload_view), name="memory_document_replace"),
            *super().get_urls(),
        ]

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.upload_view(request)

    def upload_view(self, request: HttpRequest, pk: int | None = None) -> HttpResponse:
        # An upload replaces the document of the same name, so it takes both permissions.
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied
        earlier = get_object_or_404(Document, pk=pk) if pk else None
        replacing = earlier.name if earlier else ""
        files = request.FILES.getlist("files")
        accepted = [self._accept(request, file, replacing) for file in files]
        if len(accepted) == 1 and accepted[0]:
            return redirect("admin:memory_document_change", accepted[0].pk)
        if files and all(accepted):
            return redirect("admin:memory_document_changelist")
        return self._page(
            request,
            "upload",
            title=_("Replace %s") % earlier.file_name if earlier else _("Upload documents"),
            several=not replacing,
            types=list(formats.READERS),
            megabytes=formats.MAX_MEGABYTES,
        )

    def _accept(self, request: HttpRequest, file: UploadedFile, replacing: str) -> Document | None:
        try:
            document = documents.receive(
                file.name or "", file, replacing=replacing, may_list_people="people" in request.POST
            )
        except formats.Unreadable as error:
            messages.error(request, f"“{file.name}”: {error.message}")
            return None
        schedule.queue(document.pk)
        self.log_change(request, document, f"Uploaded {file.name}.")
        outcome = (
            _("received, to replace “%s”") % document
            if document.size
            else _("received for reading")
        )
        messages.success(request, f"“{file.name}”: {outcome}.")
        return document

    def samples_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        present = Document.objects.filter(sample=True).defer("draft")
        if request.method != "POST":
            return self._page(request, "samples", title=_("Remove the samples"), samples=present)
        self.log_deletions(request, present)
        samples.remove()
        messages.success(request, _("The samples are removed, and will not come back."))
        return redirect("admin:memory_document_changelist")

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

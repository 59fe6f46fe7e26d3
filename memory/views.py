from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from memory.models import Document


@login_required
def source(request: HttpRequest, pk: int) -> HttpResponse:
    """The document behind a citation, as plain text under its headings."""
    document = get_object_or_404(Document.objects.defer("draft"), pk=pk, size__gt=0)
    chunks = document.chunks.values("position", "heading", "text")
    return render(request, "memory/source.html", {"document": document, "chunks": chunks})

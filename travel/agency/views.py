from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from travel.agency.models import NOTICES, Agency


def notice(request: HttpRequest, name: str) -> HttpResponse:
    if not (text := Agency.current().notices.get(name)):
        raise Http404
    return render(request, "agency/notice.html", {"title": NOTICES[name], "text": text})

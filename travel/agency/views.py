from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from travel.agency.models import POLICIES, Agency


def policy(request: HttpRequest, name: str) -> HttpResponse:
    if not (text := Agency.current().policies.get(name)):
        raise Http404
    return render(request, "agency/policy.html", {"title": POLICIES[name], "text": text})

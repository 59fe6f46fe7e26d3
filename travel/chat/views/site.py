from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from travel.chat import demo


@require_POST
def enter_demo(request: HttpRequest, username: str) -> HttpResponse:
    person = get_object_or_404(demo.people(), username=username)
    login(request, person)
    return redirect("admin:index" if person.is_staff else "chat:new")

from collections.abc import Callable

from django.contrib.auth import login
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from travel.celery import app
from travel.chat import demo, streams, turns


def healthz(request: HttpRequest) -> JsonResponse:
    checks = {
        "database": _answers(lambda: connection.cursor().execute("SELECT 1")),
        "redis": _answers(streams.client().ping),
    }
    checks["worker"] = checks["redis"] and _answers(lambda: app.control.ping(timeout=2, limit=1))
    status = 200 if all(checks.values()) else 503
    return JsonResponse({"mode": turns.current_mode(), **checks}, status=status)


@require_POST
def enter_demo(request: HttpRequest, username: str) -> HttpResponse:
    person = get_object_or_404(demo.people(), username=username)
    login(request, person)
    return redirect("admin:index" if person.is_staff else "chat:new")


def _answers(check: Callable[[], object]) -> bool:
    try:
        return bool(check())
    except Exception:  # Whatever went wrong, the answer is "not healthy".
        return False

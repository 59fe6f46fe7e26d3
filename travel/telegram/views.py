import json

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from travel.http import ClientRequest
from travel.telegram import bot, linking, updates


@csrf_exempt
@require_POST
def webhook(request: HttpRequest) -> HttpResponse:
    """Telegram sends an update again until it gets a 200."""
    if not bot.is_on():
        raise Http404
    secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not constant_time_compare(secret, bot.webhook_secret()):
        return HttpResponse(status=403)
    try:
        update = json.loads(request.body)
    except ValueError:
        return HttpResponse(status=400)
    updates.receive(update)
    return HttpResponse()


@never_cache
@login_required
@require_POST
def link(request: ClientRequest) -> HttpResponse:
    try:
        context = {"url": linking.offer(request.user), "minutes": linking.MINUTES}
    except ValidationError as error:
        messages.error(request, error.messages[0])
        return redirect("chat:memory")
    return render(request, "telegram/link.html", context)


@login_required
@require_POST
def unlink(request: ClientRequest) -> HttpResponse:
    linking.unlink(request.user)
    messages.success(request, _("Telegram is no longer linked."))
    return redirect("chat:memory")

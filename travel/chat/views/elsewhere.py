"""A client's memory beyond the chat page: as text, from a file, and for their other assistants."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from memory import Memory, Source
from memory.forms import MarkdownForm
from memory.language import storable
from memory.models import Episode, Fact, Message
from travel.chat import imports
from travel.chat.models import ApiToken
from travel.http import ClientRequest

MOST_TOKENS = 20


@login_required
def as_text(request: ClientRequest) -> HttpResponse:
    form = MarkdownForm(request, Memory(request.user))
    if "download" in request.GET:
        return form.download()
    if form.apply(Source.client(request.user.pk)):
        messages.success(request, _("Corrected."))
        return redirect("chat:memory")
    return render(request, "memory/as_text.html", {"form": form})


@login_required
@require_POST
def restore(request: ClientRequest) -> HttpResponse:
    before = _counts(request)
    try:
        if "file" not in request.FILES:
            raise ValidationError(_("Choose a file first."))
        left_out = imports.restore(request.user, request.FILES["file"])
    except ValidationError as error:
        messages.error(request, error.messages[0])
    else:
        new = {name: count - before[name] for name, count in _counts(request).items()}
        report = _(
            "The export is taken in. New facts: %(facts)d; moments: %(episodes)d;"
            " messages: %(messages)d."
        )
        is_new = any(new.values())
        messages.success(request, report % new if is_new else _("The export has nothing new."))
        for cause, count in left_out.items():
            messages.warning(
                request, _("Left out: %(count)d. %(cause)s") % {"count": count, "cause": cause}
            )
    return redirect("chat:memory")


@never_cache
@login_required
@require_POST
def make_token(request: ClientRequest) -> HttpResponse:
    if request.user.api_tokens.count() >= MOST_TOKENS:
        messages.error(request, _("You have %d tokens. Revoke one first.") % MOST_TOKENS)
        return redirect("chat:memory")
    token = ApiToken.objects.issue(
        request.user, storable(request.POST.get("name", "")).strip()[:60]
    )
    context = {"token": token, "address": settings.WAYMARK_URL + reverse("mcp")}
    return render(request, "memory/token.html", context)


@login_required
@require_POST
def revoke_token(request: ClientRequest, pk: int) -> HttpResponse:
    get_object_or_404(request.user.api_tokens, pk=pk).delete()
    messages.success(request, _("The token no longer works."))
    return redirect("chat:memory")


def _counts(request: ClientRequest) -> dict[str, int]:
    return {
        "facts": Fact.objects.filter(client=request.user).count(),
        "episodes": Episode.objects.filter(client=request.user).count(),
        "messages": Message.objects.filter(client=request.user).count(),
    }

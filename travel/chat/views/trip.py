from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import reswap, retarget

from travel.chat import trip_bar
from travel.chat.trip_form import TripForm
from travel.http import ClientRequest


@login_required
def bar(request: ClientRequest, pk: int) -> HttpResponse:
    conversation = get_object_or_404(request.user.conversations, pk=pk)
    return render(request, "chat/trip.html", trip_bar.context(conversation))


@login_required
@require_http_methods(["GET", "POST"])
def edit(request: ClientRequest, pk: int) -> HttpResponse:
    conversation = get_object_or_404(request.user.conversations, pk=pk)
    form = TripForm(conversation, request.POST or None, focus=request.GET.get("field", ""))
    if form.save():
        return reswap(retarget(bar(request, pk), "#trip"), "innerHTML")
    return render(request, "chat/trip_form.html", {"conversation": conversation, "form": form})


@login_required
@require_POST
def clear(request: ClientRequest, pk: int) -> HttpResponse:
    conversation = get_object_or_404(request.user.conversations, pk=pk)
    if "restore" in request.POST:
        trip_bar.restore(conversation, request.POST["restore"])
    else:
        trip_bar.clear(conversation, request.POST.get("part", ""))
    return bar(request, pk)

"""The admin page on which staff answer a chat that was handed to them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from memory import Memory
from memory.models import Message
from travel.bookings.selectors import current_bookings
from travel.handoff import services
from travel.handoff.models import Handoff

SHOWN_MESSAGES = 30


class AnswerForm(forms.Form):
    text = forms.CharField(
        label=_("Your answer"), max_length=4000, widget=forms.Textarea({"rows": 4})
    )


@admin.register(Handoff)
class HandoffAdmin(admin.ModelAdmin[Handoff]):
    list_display = ["client", "reason", "opened_at", "taken_by", "unanswered"]
    list_select_related = ["conversation__client", "taken_by"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Handoff]:
        return Handoff.objects.open()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {}

    @admin.display(description=_("client"))
    def client(self, handoff: Handoff) -> str:
        return str(handoff)

    @admin.display(description=_("awaits an answer"), boolean=True)
    def unanswered(self, handoff: Handoff) -> bool:
        messages = handoff.conversation.messages
        answer = messages.filter(mode=services.MODE).exclude(speaker="").last()
        return answer is None or messages.filter(role=Message.Role.USER, pk__gt=answer.pk).exists()

    def change_view(
        self, request: Any, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """The chat beside the client's card, with a box to answer in."""
        may_answer = self.has_change_permission(request)
        if not (may_answer if request.POST else self.has_view_permission(request)):
            raise PermissionDenied
        handoff = get_object_or_404(
            Handoff.objects.open(), pk=object_id if object_id.isdecimal() else 0
        )
        form = AnswerForm(request.POST or None)
        if form.is_valid():
            services.answer(handoff, form.cleaned_data["text"], by=request.user)
            self.message_user(request, _("Your answer is sent."))
            handoff.refresh_from_db()
        if "hand_back" in request.POST and (form.is_valid() or not form.data.get("text")):
            services.hand_back(handoff)
            return redirect("admin:handoff_handoff_changelist")
        if form.is_valid():
            return redirect(request.path)

        conversation = handoff.conversation
        said = conversation.messages.filter(pending=False).order_by("-id")[:SHOWN_MESSAGES]
        context = self.admin_site.each_context(request) | {
            "title": str(handoff),
            "opts": self.opts,
            "handoff": handoff,
            "said": reversed(said),
            "facts": Memory(conversation.client).facts(),
            "bookings": current_bookings(conversation.client),
            "form": form if may_answer else None,
        }
        return TemplateResponse(request, "admin/handoff/desk.html", context)

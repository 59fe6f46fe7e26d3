"""Conversations as they were said, and why each reply came out as it did."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory.admin import accounts
from memory.admin.readonly import ReadOnlyAdmin
from memory.admin.reasons import Reasons
from memory.extraction import schedule
from memory.models import Conversation, Explanation, Message, name_of


class ExtractionFilter(admin.SimpleListFilter):
    title = _("extraction")
    parameter_name = "extraction"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [("failed", _("failed or waiting"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.exclude(extraction_error="") if self.value() else queryset


@admin.register(Conversation)
class ConversationAdmin(ReadOnlyAdmin):
    list_display = ["started_at", "whose", "status", "summary", "extraction_error"]
    list_select_related = ["client"]
    list_filter = ["status", ExtractionFilter]
    search_fields = [*accounts.BY_NAME, "summary"]
    actions = ["retry"]

    @admin.display(description=_("client"), ordering=accounts.BY_NAME[0])
    def whose(self, conversation: Conversation) -> str:
        return name_of(conversation.client)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("memory.view_profile") or self.has_retry_permission(request)

    def has_retry_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("memory.change_profile")

    @admin.action(description=_("Retry extraction"), permissions=["retry"])
    def retry(self, request: HttpRequest, conversations: QuerySet[Conversation]) -> None:
        for conversation in conversations:
            schedule.retry(conversation)
        self.message_user(request, gettext("Queued an extraction again."))

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.explain)
        return [path("why/<int:pk>/", view, name="memory_explanation"), *super().get_urls()]

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (conversation := self.get_object(request, object_id)) is None:
            raise Http404
        context = self.context(
            request, gettext("Conversation with %s") % name_of(conversation.client)
        )
        return render(
            request, "admin/memory/conversation.html", context | {"conversation": conversation}
        )

    def explain(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        reply = get_object_or_404(Message, pk=pk, role=Message.Role.ASSISTANT)
        explanation = Explanation.objects.filter(reply=reply).first()
        calls = reply.model_calls.order_by("id")
        context = self.context(request, gettext("Why did it say that?")) | {
            "reply": reply,
            "explanation": explanation,
            "reasons": explanation and Reasons(explanation),
            "tokens": explanation and sum(section["tokens"] for section in explanation.sections),
            "calls": calls,
            "cost": sum(call.cost for call in calls),
        }
        return render(request, "admin/memory/explanation.html", context)

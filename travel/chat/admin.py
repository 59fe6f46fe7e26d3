from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from memory.admin import ReadOnlyAdmin
from memory.models import name_of
from travel.chat.models import Turn


@admin.register(Turn)
class FailedTurnAdmin(ReadOnlyAdmin):
    list_display = ["when", "chat", "error"]
    list_display_links = None
    list_select_related = ["conversation__client"]
    fields = ["error"]
    ordering = ["-id"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Turn]:
        return super().get_queryset(request).filter(status=Turn.Status.FAILED)

    @admin.display(description=_("when"))
    def when(self, turn: Turn) -> object:
        return turn.queued_at

    @admin.display(description=_("conversation"))
    def chat(self, turn: Turn) -> str:
        page = reverse("admin:memory_conversation_change", args=[turn.conversation_id])
        return format_html('<a href="{}">{}</a>', page, name_of(turn.conversation.client))

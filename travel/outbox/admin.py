from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory.admin import ReadOnlyAdmin
from travel.outbox import delivery
from travel.outbox.models import Item


@admin.register(Item)
class OutboxAdmin(ReadOnlyAdmin):
    """It never shows an item's content, which may be a link that resets a password."""

    list_display = ["title", "client", "created_at", "failures", "error", "next_try"]
    list_display_links = None
    fields = ["title"]
    actions = ["try_again", "discard"]

    @admin.display(description=_("next try"), ordering="due_at")
    def next_try(self, item: Item) -> object:
        return item.due_at or _("Given up")

    def has_resend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("outbox.change_item")

    @admin.action(description=_("Try again those that were given up"), permissions=["resend"])
    def try_again(self, request: HttpRequest, items: QuerySet[Item]) -> None:
        self.message_user(request, gettext("Queued again: %d.") % delivery.try_again(items))

    @admin.action(description=_("Discard those that were given up"), permissions=["resend"])
    def discard(self, request: HttpRequest, items: QuerySet[Item]) -> None:
        count, _kinds = items.filter(due_at=None).delete()
        self.message_user(request, gettext("Discarded: %d.") % count)

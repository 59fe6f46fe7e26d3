from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from memory.admin import ClientAdmin, Event, ReadOnlyAdmin
from memory.models import Profile
from travel.bookings import wording
from travel.chat import desk  # noqa: F401
from travel.chat.models import ApiToken, Turn

admin.site.site_header = admin.site.site_title = settings.WAYMARK_AGENCY
admin.site.unregister([Profile, User])


@admin.register(Profile)
class TravellerAdmin(ClientAdmin):
    def events(self, profile: Profile) -> Iterator[Event]:
        yield from super().events(profile)
        for booking in profile.client.bookings.exclude(status__in=["draft", "declined"]):
            yield Event(
                booking.created_at,
                text=f"{wording.headline(booking.offer)}: {booking.get_status_display()}",
                url=reverse("admin:bookings_booking_change", args=[booking.pk]),
            )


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
        return format_html('<a href="{}">{}</a>', page, turn.conversation.client)


class ApiTokenInline(admin.TabularInline[ApiToken, User]):
    """Tokens are issued by the `token` command. Here they can be revoked."""

    model = ApiToken
    readonly_fields = ["created_at"]
    exclude = ["digest"]
    max_num = 0


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    inlines = [ApiTokenInline]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A client's memory goes with the account, though nobody may delete its rows one by one."""
        _rows, counts, _lacking, protected = super().get_deleted_objects(objs, request)
        return [str(each) for each in objs], counts, set(), protected

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """The log would be the one place where a deleted client's name stayed."""
        return []

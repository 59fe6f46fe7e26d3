from typing import Any

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from travel.agency.models import Agency


@admin.register(Agency)
class AgencyAdmin(admin.ModelAdmin[Agency]):
    fieldsets = [
        (None, {"fields": ["own_name", "own_contact"]}),
        (
            _("Payment"),
            {
                "fields": ["payment_en", "payment_ru"],
                "description": _(
                    "Shown to a client who owes. If only one is filled in, everyone sees that one."
                    " Waymark itself takes no cards."
                ),
            },
        ),
        (
            _("Terms and privacy"),
            {
                "fields": ["terms_en", "terms_ru", "privacy_en", "privacy_ru"],
                "description": _(
                    "In markdown. Once one is written, new clients must accept it,"
                    " and the words that they accepted are kept."
                ),
            },
        ),
        (
            _("Signing in"),
            {
                "fields": ["needs_second_factor"],
                "description": _("To require a second factor, first set up your own."),
            },
        ),
    ]

    def get_readonly_fields(self, request: Any, obj: Any = None) -> list[str]:
        """Nobody locks themselves out."""
        return [] if is_mfa_enabled(request.user) else ["needs_second_factor"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Agency:
        return Agency.current()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return redirect("admin:agency_agency_change", 1)

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from travel.agency.models import Agency
from travel.staff import subscribing, today

# The menu goes by the work, not by Django's apps. A model that is not listed comes last.
MENU = {
    "clients": (_("Clients"), "profile handoff conversation import"),
    "bookings": (_("Bookings"), "bookingtoattend booking account ledgerentry"),
    "knowledge": (
        _("What the agent knows"),
        "document procedurefile relation entity visarule exchangerate",
    ),
    "agency": (_("Agency"), "agency user group secondfactor emailaddress"),
    "running": (_("How it runs"), "modelcall turn item"),
}


class StaffSite(admin.AdminSite):
    index_title = _("Today")
    index_template = "admin/today.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        name = Agency.current().name
        return super().each_context(request) | {"site_header": name, "site_title": name}

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return super().index(request, today.page_for(request.user) | (extra_context or {}))

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        if app_label:
            return apps
        models = {each["object_name"].lower(): each for app in apps for each in app["models"]}
        groups = [
            (label, title, [models.pop(name) for name in names.split() if name in models])
            for label, (title, names) in MENU.items()
        ]
        groups.append(("other", _("Other"), list(models.values())))
        return [
            {"app_label": label, "name": title, "app_url": own[0]["admin_url"], "models": own}
            for label, title, own in groups
            if own
        ]

    def get_urls(self) -> list[Any]:
        notices = path("notices/", self.admin_view(subscribing.choose), name="notices")
        return [notices, *super().get_urls()]

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return super().admin_view(_with_second_factor(view), cacheable)


def _with_second_factor(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        is_leaving = request.resolver_match.url_name == "logout"
        if Agency.current().needs_second_factor and not (
            is_leaving or is_mfa_enabled(request.user)
        ):
            messages.warning(request, gettext("Staff pages need a second factor. Set one up here."))
            has_password = request.user.has_usable_password()  # Setting one up asks for it.
            return redirect("mfa_activate_totp" if has_password else "account_set_password")
        return view(request, *args, **kwargs)

    return guarded

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, re_path

from travel import mcp
from travel.api import api
from travel.operations.health import healthz

urlpatterns = [
    path("", include("travel.chat.urls")),
    path("", include("travel.agency.urls")),
    path("accounts/", include("travel.accounts.urls")),
    path("accounts/", include("allauth.urls")),
    # Staff sign in where clients do, under the same limits.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("healthz", healthz, name="healthz"),
    re_path(r"^mcp/?$", mcp.serve, name="mcp"),
    path("telegram/", include("travel.telegram.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("knowledge/", include("memory.urls")),
    path("trips/", include("travel.bookings.urls")),
]

from django.contrib import admin
from django.urls import include, path

from travel.api import api

urlpatterns = [
    path("", include("travel.chat.urls")),
    path("accounts/", include("allauth.urls")),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("i18n/", include("django.conf.urls.i18n")),
    path("knowledge/", include("memory.urls")),
    path("trips/", include("travel.bookings.urls")),
]

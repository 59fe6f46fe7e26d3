from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from memory import procedures
from memory.admin.readonly import ReadOnlyAdmin
from memory.models import ProcedureFile


@admin.register(ProcedureFile)
class ProcedureAdmin(ReadOnlyAdmin):
    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(request.user.is_staff)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.read)
        return [path("", view, name="memory_procedurefile_changelist")]

    def read(self, request: HttpRequest) -> HttpResponse:
        context = self.context(request, _("Procedures")) | {"files": procedures.read_all().values()}
        return render(request, "admin/memory/procedures.html", context)

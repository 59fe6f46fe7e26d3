"""Staff edit the graph, see it drawn, and decide on what is proposed."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from memory.knowledge import drawing, graph
from memory.models import Entity, Relation


class RelationInline(admin.StackedInline):
    model = Relation
    fk_name = "subject"
    extra = 0
    autocomplete_fields = ["target"]
    fields = [
        ("predicate", "target"),
        "note",
        "note_ru",
        ("warning", "status"),
        ("valid_from", "valid_to"),
        "source",
    ]


@admin.register(Entity)
class EntityAdmin(admin.ModelAdmin):
    list_display = ["name", "name_ru", "kind"]
    list_filter = ["kind"]
    search_fields = ["name", "name_ru", "aliases"]
    inlines = [RelationInline]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if entity := context["original"]:
            context["drawing"] = drawing.neighbourhood(entity)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Entity, form: Any, change: bool) -> None:
        obj.automatic = False  # Once staff have touched it, it is theirs to delete.
        obj.save()


@admin.register(Relation)
class RelationAdmin(admin.ModelAdmin):
    list_display = [
        "subject",
        "predicate",
        "target",
        "note",
        "warning",
        "status",
        "valid_to",
        "source",
    ]
    list_filter = ["status", "warning", "predicate"]
    list_select_related = ["subject", "target"]
    search_fields = ["subject__name", "subject__name_ru", "target__name", "note"]
    autocomplete_fields = ["subject", "target"]
    ordering = ["-id"]
    actions = ["approve", "reject"]

    @admin.action(description=_("Approve the selected relations"), permissions=["change"])
    def approve(self, request: HttpRequest, relations: QuerySet[Relation]) -> None:
        self._decide(request, relations, Relation.Status.APPROVED)

    @admin.action(description=_("Reject the selected relations"), permissions=["change"])
    def reject(self, request: HttpRequest, relations: QuerySet[Relation]) -> None:
        self._decide(request, relations, Relation.Status.REJECTED)

    def _decide(
        self, request: HttpRequest, relations: QuerySet[Relation], status: Relation.Status
    ) -> None:
        for pk in relations.values_list("pk", flat=True):
            # An earlier decision may have settled this one too.
            if relation := Relation.objects.filter(pk=pk).first():
                graph.decide(relation, status)
                self.log_change(request, relation, str(status.label))
                self.message_user(request, f"{relation}: {status.label}.")

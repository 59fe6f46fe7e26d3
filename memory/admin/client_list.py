"""The list of clients: its filter by facts, the words that matched, and its export."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import URLPattern, path
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from memory import directory, vocabulary
from memory.admin import accounts
from memory.language.subjects import SELF
from memory.models import Conversation, Fact, Profile, name_of

# Where a spreadsheet would start a formula, whichever delimiter it expects, or lose digits.
_NOT_TEXT = re.compile(r"^(?=\s*[-+=@]|0\d+$|\d{12,}$)|(?<=[;,\t\r\n])(?=[=@]|[-+][^\d ])")


class FactFilter(admin.ListFilter):
    """One field for each key. A client must match all that are filled in."""

    title = _("facts")
    template = "admin/memory/fact_filter.html"

    def __init__(self, request: HttpRequest, params: Any, model: Any, model_admin: Any) -> None:
        super().__init__(request, params, model, model_admin)
        self.keys: list[vocabulary.Key] = model_admin.filtered_keys()
        given = {key.name: params.pop(key.name)[-1] for key in self.keys if key.name in params}
        self.form = forms.Form(given, auto_id="filter-%s", label_suffix="")
        for key in self.keys:
            field = self.form.fields[key.name] = key.kind.fields()["value"]
            field.label, field.required = key.label, False
            if isinstance(field, forms.ChoiceField):
                choices: Any = field.choices
                field.choices = [("", "—"), *(each for each in choices if each[0])]

    def has_output(self) -> bool:
        return bool(self.keys)

    def expected_parameters(self) -> list[str | None]:
        return [key.name for key in self.keys]

    def choices(self, changelist: ChangeList) -> Iterator[Any]:
        """The search and the other filters, which the form must send again."""
        for name, value in changelist.params.items():
            if name not in [*self.form.fields, PAGE_VAR]:
                yield {"name": name, "value": value}

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.form.is_valid():
            return queryset.none()
        for key in self.keys:
            if wanted := self.form.cleaned_data[key.name]:
                queryset = queryset.filter(pk__in=directory.holding(key, wanted))
        return queryset


class ClientList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        owner: Any = self.model_admin
        found = directory.excerpts([each.pk for each in self.result_list], owner.terms(self.query))
        for profile in self.result_list:
            profile.excerpts = found[profile.pk]


class ClientListAdmin(admin.ModelAdmin[Profile]):
    list_display = ["name", *accounts.EMAIL, "last_active"]
    list_filter = [FactFilter, "enabled", "health_consent"]
    list_per_page = 50
    search_fields = accounts.SEARCHED
    search_help_text = _("A name, an address, or words from anything remembered or said.")
    ordering = tuple(accounts.BY_NAME)
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    change_list_template = "admin/memory/clients.html"

    def get_urls(self) -> list[URLPattern]:
        export = self.admin_site.admin_view(self.export_list)
        return [path("export/", export, name="memory_export_list"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Profile]:
        talks = Conversation.objects.filter(client=OuterRef("pk")).order_by("-active_at")
        clients = super().get_queryset(request).select_related("client")
        return clients.annotate(last_active=Subquery(talks.values("active_at")[:1]))

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ClientList]:
        return ClientList

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        name, *others = self.list_display
        return [name, *(["found"] if request.GET.get("q", "").strip() else []), *others]

    @admin.display(description=_("client"), ordering=accounts.BY_NAME[0])
    def name(self, profile: Profile) -> str:
        return str(profile)

    @admin.display(description=_("found in"))
    def found(self, profile: Any) -> str:
        return render_to_string("admin/memory/excerpts.html", {"excerpts": profile.excerpts})

    @admin.display(description=_("last active"), ordering="last_active")
    def last_active(self, profile: Any) -> datetime | None:
        return profile.last_active

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Profile], search_term: str
    ) -> tuple[QuerySet[Profile], bool]:
        if not search_term.strip():
            return queryset, False
        terms = self.terms(search_term)
        return (queryset.filter(directory.matching(terms)) if terms else queryset.none()), False

    def terms(self, query: str) -> list[directory.Term]:
        """What a client must match. A project extends this with the words of its trade."""
        query = query.strip()
        terms = [directory.Term([])] if accounts.is_address(query) else directory.terms_in(query)
        if len(terms) == 1 and " " not in query:
            terms[0].ids.append(accounts.containing(query))
        return terms

    def filtered_keys(self) -> list[vocabulary.Key]:
        listed = (vocabulary.Choice, vocabulary.Flag)
        return [k for k in vocabulary.known() if isinstance(k.kind, listed) and not k.sensitive]

    def contact_cells(self, client: Any) -> dict[str, str]:
        """The first columns of the exported list."""
        email = getattr(client, client.get_email_field_name(), "")
        return {gettext("Client"): name_of(client), gettext("Email"): email}

    def check_may_view(self, request: HttpRequest) -> None:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied

    def export_list(self, request: HttpRequest) -> HttpResponse:
        """The clients that the search and the filters find, without health details."""
        self.check_may_view(request)
        try:
            clients = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            raise Http404 from None
        keys = [key for key in vocabulary.known() if not key.sensitive]
        known = _fact_cells(clients, keys)
        rows = [
            [*self.contact_cells(each.client).values()]
            + [known.get(each.pk, {}).get(key.name, "") for key in keys]
            for each in clients
        ]
        heading = [*self.contact_cells(request.user), *(key.label for key in keys)]
        return spreadsheet([heading, *rows], "clients.csv")


def _fact_cells(clients: QuerySet[Any], keys: list[vocabulary.Key]) -> dict[Any, dict[str, str]]:
    """Each client's own facts, by key."""
    cells: dict[Any, dict[str, str]] = {}
    own = Fact.objects.live().filter(subject=SELF, key__in=[key.name for key in keys])
    for fact in own.filter(client__in=clients.values("pk")).order_by("pk").iterator():
        row = cells.setdefault(fact.client_id, {})
        row[fact.key] = "; ".join(filter(None, [row.get(fact.key), fact.shown]))
    return cells


def spreadsheet(rows: Iterable[Iterable[Any]], name: str) -> HttpResponse:
    """With the mark and the delimiter that Excel expects. An apostrophe keeps a cell as text."""
    text = io.StringIO()
    delimiter = ";" if get_language() == "ru" else ","
    csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL).writerows(
        [_NOT_TEXT.sub("'", str(cell)) for cell in row] for row in rows
    )
    response = HttpResponse(text.getvalue().encode("utf-8-sig"), "text/csv; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response

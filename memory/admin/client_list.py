"""The list of clients: its filter by facts, the words that matched, and its export."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from memory import directory, vocabulary
from memory.language.subjects import SELF
from memory.models import Fact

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


def fact_cells(clients: QuerySet[Any], keys: list[vocabulary.Key]) -> dict[Any, dict[str, str]]:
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

"""The questions that staff answer before a file is loaded. Their answers are its `choices`."""

from collections import Counter
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from travel.imports import running
from travel.imports.chats import applying, exports
from travel.imports.clients import columns, matching
from travel.imports.clients.table import Table
from travel.imports.models import Import
from travel.reference.models import ExchangeRate

SHOWN = 8  # Rows or messages of a preview.
MOST_QUESTIONS = 200


class UploadForm(forms.Form):
    file = forms.FileField(label=_("File"))


class ListForm(forms.Form):
    template = "admin/imports/clients.html"

    def __init__(self, data: Any, upload: Import) -> None:
        self.table = Table(**upload.content)
        self.names = [f"column_{at}" for at in range(len(self.table.headers))]
        given = data.dict() if data else dict(zip(self.names, self.table.mapping(), strict=True))
        super().__init__(given, label_suffix="")
        targets = {"": _("Leave it out"), **columns.targets()}
        for at, name in enumerate(self.names):
            cells = list(dict.fromkeys(row[at][:40] for row in self.table.rows[:50] if row[at]))
            self.fields[name] = forms.ChoiceField(
                label=self.table.headers[at],
                choices=targets,
                required=False,
                help_text=" · ".join(cells[:3]),
            )
        codes = sorted({"EUR", *ExchangeRate.objects.values_list("currency", flat=True)})
        self.fields["currency"] = forms.ChoiceField(
            label=_("The currency of budgets that name none"),
            choices=[("", "—"), *zip(codes, codes, strict=True)],
            required=False,
        )
        self.upload = upload
        self.matches: list[matching.Match] = []

    def clean(self) -> None:
        if not self.errors:
            self.matches = running.matches(self.upload, self.choices)

    @property
    def choices(self) -> dict[str, Any]:
        answers = {
            k.removeprefix("phone_"): v for k, v in self.data.items() if k.startswith("phone_")
        }
        mapping = [self.cleaned_data[name] for name in self.names]
        return {"mapping": mapping, "currency": self.cleaned_data["currency"], "answers": answers}

    @property
    def is_ready(self) -> bool:
        """Staff have seen a preview of these very columns, and have said which currency it is."""
        return self.is_valid() and self.data.get("seen") == self.version and not self.lacks_currency

    @property
    def version(self) -> str:
        return matching.digest(self.choices["mapping"]) if self.is_valid() else ""

    @property
    def columns(self) -> list[forms.BoundField]:
        return [self[name] for name in self.names]

    @property
    def lacks_currency(self) -> bool:
        return not self.data.get("currency") and any(m.row.lacks_currency for m in self.loading)

    @property
    def loading(self) -> list[matching.Match]:
        return [each for each in self.matches if not each.refusal]

    @property
    def preview(self) -> dict[str, Any]:
        kinds = Counter("known" if each.client else "new" for each in self.loading)
        asked = [each for each in self.matches if each.candidates][:MOST_QUESTIONS]
        return {
            "new": kinds["new"],
            "known": kinds["known"],
            "first": self.loading[:SHOWN],
            "asked": [(each, self.data.get(f"phone_{each.row.place}")) for each in asked],
            "refused": [each for each in self.matches if each.refusal and not each.candidates],
            "remarked": [each for each in self.loading if each.row.remarks],
        }


class ChatForm(forms.Form):
    template = "admin/imports/chat.html"

    sender = forms.ChoiceField(label=_("Which of them is the client?"), widget=forms.RadioSelect)
    order = forms.ChoiceField(widget=forms.RadioSelect)

    def __init__(self, data: Any, upload: Import) -> None:
        super().__init__(data, label_suffix="")
        self.said = running.said(upload)
        self.first = [each for each in self.said if each.text][:SHOWN]
        fields: dict[str, Any] = self.fields
        senders = exports.senders(self.said).most_common(MOST_QUESTIONS)
        fields["sender"].choices = [(name, f"{name} ({count})") for name, count in senders]
        if len(exports.orders(self.said)) == 1:
            del fields["order"]
            return
        example = exports.ambiguous_date(self.said)
        fields["order"].label = gettext("Which date is %s?") % example
        fields["order"].choices = [
            (order, date_format(exports.day_of(example, order), "j E Y"))
            for order in exports.ORDERS
        ]

    def clean(self) -> None:
        if not self.errors:
            applying.conversations(self.said, **self.choices)

    @property
    def choices(self) -> dict[str, Any]:
        return self.cleaned_data

    @property
    def is_ready(self) -> bool:
        return self.is_valid()

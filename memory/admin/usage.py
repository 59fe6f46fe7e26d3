"""The dashboard: a month of latency, errors, tokens, cost and tool calls, by day and by client."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.contrib.auth import get_user_model
from django.core.exceptions import ValidationError
from django.db.models import Avg, Count, F, FloatField, Func, IntegerField, Q, QuerySet, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, TruncDate
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from memory.admin import accounts
from memory.admin.readonly import ReadOnlyAdmin
from memory.models import Explanation, ModelCall, name_of

DAYS = 30
TOP_CLIENTS = 15
BAR_HEIGHT = 60


def _seconds(timing: str) -> Any:
    return Avg(Cast(KT(f"timings__{timing}"), FloatField())) / 1000


# Replies are counted from their explanations, so basic mode shows up as well.
OF_REPLIES = {
    "replies": Count("pk"),
    "first_token": _seconds("first_token"),
    "latency": _seconds("total"),
    "tools": Sum(Func(F("tool_calls"), function="jsonb_array_length", output_field=IntegerField())),
}
OF_CALLS = {
    "errors": Count("pk", filter=~Q(error="")),
    "tokens": Sum(F("input_tokens") + F("output_tokens")),
    "cached": Sum("cache_read_tokens"),
    "dollars": Sum("cost"),
}
TITLES = {
    "replies": _("Replies"),
    "first_token": _("Seconds to first word"),
    "latency": _("Seconds a reply"),
    "tools": _("Tool calls"),
    "errors": _("Model errors"),
    "tokens": _("Tokens"),
    "cached": _("Tokens read from cache"),
    "dollars": _("Cost, USD"),
}


@dataclass(frozen=True)
class Chart:
    title: StrOrPromise
    values: dict[date, float]

    @property
    def peak(self) -> float:
        return max(self.values.values())

    @property
    def bars(self) -> list[dict[str, Any]]:
        heights = [round(BAR_HEIGHT * value / (self.peak or 1)) for value in self.values.values()]
        return [
            {
                "day": day,
                "value": value,
                "x": 10 * index,
                "y": BAR_HEIGHT - height,
                "height": height,
            }
            for index, ((day, value), height) in enumerate(
                zip(self.values.items(), heights, strict=True)
            )
        ]


@admin.register(ModelCall)
class UsageAdmin(ReadOnlyAdmin):
    change_list_template = "admin/memory/usage.html"
    list_display = [
        *["at", "whose", "purpose", "model", "input_tokens", "cache_read_tokens"],
        *["output_tokens", "cost", "error"],
    ]
    list_filter = ["purpose", "model", ("error", admin.EmptyFieldListFilter)]
    list_select_related = ["client"]
    list_per_page = 30
    list_display_links = None

    @admin.display(description=_("client"))
    def whose(self, call: ModelCall) -> str:
        return name_of(call.client) if call.client else "—"

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        days = [timezone.localdate() - timedelta(days=ago) for ago in reversed(range(DAYS))]
        scope: dict[str, Any] = {"at__date__gte": days[0]}
        with suppress(KeyError, ValidationError):
            scope["client"] = get_user_model()._meta.pk.to_python(request.GET["client"])
        by_client = _figures(scope, F(accounts.LOGIN), F("client"))
        ranked = sorted(by_client.items(), key=lambda row: (-row[1]["dollars"], -row[1]["replies"]))
        dashboard = {
            "title": _("Usage in the last 30 days"),
            "charts": self.charts(scope, days),
            "headings": TITLES.values(),
            "clients": [(who, [row[name] for name in TITLES]) for who, row in ranked[:TOP_CLIENTS]],
        }
        return super().changelist_view(request, dashboard)

    def charts(self, scope: dict[str, Any], days: list[date]) -> list[Chart]:
        by_day = _figures(scope, TruncDate("at"))
        return [
            Chart(title, {day: by_day[day,][name] for day in days})
            for name, title in TITLES.items()
        ]


def _figures(scope: dict[str, Any], *groups: Any) -> dict[tuple[Any, ...], dict[str, float]]:
    figures: dict[tuple[Any, ...], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    names = {f"group{index}": group for index, group in enumerate(groups)}
    sources: list[tuple[QuerySet[Any], dict[str, Any]]] = [
        (Explanation.objects.all(), OF_REPLIES),
        (ModelCall.objects.all(), OF_CALLS),
    ]
    for rows, measures in sources:
        for row in rows.filter(**scope).order_by().values(**names).annotate(**measures):
            key = tuple(row[name] for name in names)
            figures[key] |= {name: float(row[name] or 0) for name in measures}
    return figures

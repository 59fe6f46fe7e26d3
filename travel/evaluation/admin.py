from datetime import date
from typing import Any

from django.contrib import admin
from django.db.models import Avg
from django.utils.translation import gettext_lazy as _

from memory.admin import Chart, UsageAdmin
from memory.models import ModelCall
from travel.evaluation.models import Score

MARKS = {"helpfulness": _("Judged helpfulness, of 5"), "tool_use": _("Judged tool use, of 5")}

admin.site.unregister(ModelCall)


@admin.register(ModelCall)
class JudgedUsageAdmin(UsageAdmin):
    def charts(self, scope: dict[str, Any], days: list[date]) -> list[Chart]:
        charts = super().charts(scope, days)
        scores = Score.objects.filter(conversation__active_at__date__gte=days[0])
        if "client" in scope:
            scores = scores.filter(conversation__client=scope["client"])
        if not scores.exists():
            return charts
        for mark, title in MARKS.items():
            means = dict(scores.values_list("conversation__active_at__date").annotate(Avg(mark)))
            charts.append(Chart(title, {day: means.get(day, 0) for day in days}))
        return charts

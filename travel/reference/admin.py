from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from travel.reference.models import ExchangeRate, VisaRule
from travel.reference.money import currency_in_use


class RateForm(forms.ModelForm[ExchangeRate]):
    def clean_currency(self) -> str:
        currency_in_use(code := str(self.cleaned_data["currency"]))
        return code


@admin.register(ExchangeRate)
class ExchangeRateAdmin(admin.ModelAdmin[ExchangeRate]):
    form = RateForm
    list_display = ["currency", "per_euro", "as_of"]
    list_editable = ["per_euro"]
    readonly_fields = ["as_of"]

    def save_model(self, request: HttpRequest, obj: ExchangeRate, *args: Any, **kw: Any) -> None:
        obj.as_of = timezone.localdate()
        obj.save()


class OverrideForm(forms.ModelForm[VisaRule]):
    def clean(self) -> None:
        super().clean()
        pair = {name: self.cleaned_data.get(name) for name in ("passport", "destination")}
        if VisaRule.objects.filter(override=True, **pair).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Staff have already set a rule for this pair."))


@admin.register(VisaRule)
class VisaRuleAdmin(admin.ModelAdmin[VisaRule]):
    form = OverrideForm
    list_display = ["passport", "destination", "requirement", "stay_days", "as_of", "override"]
    list_filter = ["override", "requirement"]
    search_fields = ["=passport", "=destination"]

    def save_model(self, request: HttpRequest, obj: VisaRule, *args: Any, **kw: Any) -> None:
        """Editing a loaded row makes an override beside it, which outlives the next load."""
        if not obj.override:
            obj.pk, obj.override, obj.as_of = None, True, timezone.localdate()
        obj.save()

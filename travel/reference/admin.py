from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from travel.reference import countries, visas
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


class CountryField(forms.CharField):
    """It takes a name in either language, or a code."""

    def prepare_value(self, value: Any) -> Any:
        return countries.label(value) if value in countries.codes() else value

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        return countries.resolve(text) if text else ""


class PassportForm(forms.Form):
    of = CountryField(label=gettext_lazy("Passport"), required=False)
    to = CountryField(label=gettext_lazy("Destination"), required=False)


class OverrideForm(forms.ModelForm[VisaRule]):
    passport = CountryField(label=gettext_lazy("Passport"))
    destination = CountryField(label=gettext_lazy("Destination"))

    def clean(self) -> None:
        super().clean()
        pair = {name: self.cleaned_data.get(name) for name in ("passport", "destination")}
        if VisaRule.objects.filter(override=True, **pair).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Staff have already set a rule for this pair."))


@admin.register(VisaRule)
class VisaRuleAdmin(admin.ModelAdmin[VisaRule]):
    form = OverrideForm
    list_display = ["__str__", "requirement", "stay_days", "as_of", "override"]
    list_filter = ["override", "requirement"]
    search_fields = ["=passport", "=destination"]
    change_list_template = "admin/reference/visas.html"

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[VisaRule], search_term: str
    ) -> tuple[QuerySet[VisaRule], bool]:
        named = " ".join(each.country for each in countries.mentions(search_term))
        return super().get_search_results(request, queryset, named or search_term)

    def changelist_view(self, request: Any, extra_context: Any = None) -> HttpResponse:
        """The stored rules are only the exceptions, so those in force come first."""
        request.GET = query = request.GET.copy()
        asked = {name: query.pop(name, [""])[-1] for name in PassportForm.base_fields}
        asked["of"] = asked["of"] or ("RU" if get_language() == "ru" else "GB")
        form, rules = PassportForm(asked), []
        if form.is_valid():
            rules = [
                (countries.label(entry.destination), entry, rule)
                for entry, rule in visas.in_force(form.cleaned_data["of"])
                if form.cleaned_data["to"] in {"", entry.destination}
            ]
        context = {"passport_form": form, "in_force": sorted(rules, key=lambda each: each[0])}
        return super().changelist_view(request, context)

    def save_model(self, request: HttpRequest, obj: VisaRule, *args: Any, **kw: Any) -> None:
        """Editing a loaded row makes an override beside it, which outlives the next load."""
        if not obj.override:
            obj.pk, obj.override, obj.as_of = None, True, timezone.localdate()
        obj.save()

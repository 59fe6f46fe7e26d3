"""The form behind the trip bar. Only what the client changed in it is applied."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory.models import Conversation
from travel.bookings import wording
from travel.bookings.search import changes
from travel.bookings.search.trips import LARGEST_PARTY, Plan
from travel.bookings.search.wishes import Wishes
from travel.chat import trip_bar
from travel.reference.money import Rates
from travel.suppliers.features import FEATURES

UNWANTED = ["chain", "casino", "overnight", "early", "low_cost"]  # Nobody insists on these.
AVOIDABLE = [*UNWANTED, "all_inclusive", "adults_only"]
DAY = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})


class TripForm(forms.Form):
    origin = forms.CharField(label=_("Leaving from"), max_length=100)
    destination = forms.CharField(label=_("Going to"), max_length=100)
    start = forms.DateField(label=_("First day"), widget=DAY)
    end = forms.DateField(label=_("Last day"), widget=DAY)
    adults = forms.IntegerField(label=_("Adults"), min_value=1, max_value=LARGEST_PARTY)
    children_ages = forms.CharField(label=_("Children's ages"), max_length=60)
    rooms = forms.IntegerField(label=_("Rooms"), min_value=1, max_value=LARGEST_PARTY)
    stars = forms.IntegerField(label=_("Stars, at least"), min_value=1, max_value=5)
    budget = forms.CharField(
        label=_("Budget"), max_length=14, widget=forms.TextInput({"inputmode": "decimal"})
    )
    currency = forms.ChoiceField(label=_("Currency"))
    per = forms.ChoiceField(
        label=_("It covers"), choices=[("trip", _("The whole trip")), ("night", _("One night"))]
    )
    needs = forms.MultipleChoiceField(label=_("Must have"), widget=forms.CheckboxSelectMultiple)
    avoids = forms.MultipleChoiceField(label=_("Avoid"), widget=forms.CheckboxSelectMultiple)

    def __init__(self, conversation: Conversation, data: Any = None, *, focus: str = "") -> None:
        self.conversation, self.plan = conversation, Plan.of(conversation)
        super().__init__(data, initial=self._applied(), label_suffix="")
        for field in self.fields.values():
            # What the form showed comes back with it, so a stale tab overwrites nothing else.
            field.required, field.show_hidden_initial = False, True
        needable = [name for name in FEATURES if name not in UNWANTED]
        offered = {"needs": [*changes.TRAITS, *needable], "avoids": AVOIDABLE}
        for name, usual in offered.items():
            listed = dict.fromkeys([*usual, *self.initial[name]])
            self._offer(name, [(each, wording.trait(each, True)) for each in listed])
        currencies = sorted({*Rates().per_euro, self.initial["currency"]})
        self._offer("currency", [(code, code) for code in currencies])
        if focus in self.fields:
            self.fields[focus].widget.attrs["autofocus"] = True

    def clean_children_ages(self) -> list[int]:
        text = self.cleaned_data["children_ages"]
        ages = [int(age) for age in re.findall(r"[0-9]+", text)]
        if (
            (text and not ages)
            or re.search(r"\d\.\d|-\d|mo|мес", text)
            or max(ages, default=0) > 17
        ):
            raise ValidationError(gettext("Give each child's age, from 0 to 17: for example 4, 9."))
        return ages

    def clean_budget(self) -> Decimal | None:
        """Three digits after a comma or a point are thousands, and one or two are cents."""
        text = re.sub(r"\s|[.,](?=\d{3}\b)", "", self.cleaned_data["budget"]).replace(",", ".")
        if text and not re.fullmatch(r"[1-9][0-9]{0,9}(\.[0-9]{1,2})?", text):
            raise ValidationError(gettext("Give the budget in figures: for example 1500."))
        return Decimal(text) if text else None

    def save(self) -> bool:
        if not self.is_valid():
            return False
        try:
            trip_bar.change(self.conversation, self._changes())
        except ValidationError as error:
            self.add_error(None, error)
        return not self.errors

    def _changes(self) -> changes.Trip:
        data, changed = self.cleaned_data, set(self.changed_data)
        given = {name: data[name] or None for name in changed - {"currency", "per"}}
        if changed & {"budget", "currency", "per"}:
            sum_ = {
                "max": data["budget"],
                "currency": data["currency"] or "EUR",
                "per": data["per"] or "trip",
            }
            given["budget"] = sum_ if data["budget"] else None
        held = changes.view(self.plan)
        lifted = {name for name in ("budget", "stars") if name in given and not given[name]}
        for name in changed & {"needs", "avoids"}:
            shown, ticked = set(self.data.getlist(f"initial-{name}")), set(data[name])  # type: ignore[attr-defined]
            lifted |= shown - ticked
            given[name] = sorted((set(held[name]) | (ticked - shown)) - (shown - ticked))
        return changes.Trip(**given, waived=sorted({*held["waived"], *lifted}))

    def _applied(self) -> dict[str, Any]:
        plan, wishes = self.plan, Wishes(self.conversation.client, self.plan)
        budget, wanted = wishes.budget and wishes.budget.value, wishes.traits | wishes.features
        return plan.model_dump(include={"start", "end", "rooms"}) | {
            "origin": trip_bar.label(wishes.origin or ""),
            "destination": trip_bar.label(plan.destination or ""),
            "adults": plan.adults or 1,
            "children_ages": ", ".join(map(str, plan.children_ages or [])),
            "stars": wishes.stars and wishes.stars.value,
            "budget": f"{budget.max.normalize():f}" if budget else "",
            "currency": budget.currency if budget else "EUR",
            "per": budget.per if budget else "trip",
            "needs": [name for name, wish in wanted.items() if wish.value],
            "avoids": [name for name, wish in wanted.items() if not wish.value],
        }

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

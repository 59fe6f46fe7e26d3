"""The types of value that travel facts need beyond text, choices and flags."""

import json
import re
from typing import Any, Literal

import pydantic
from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from memory.language import sound, words
from memory.vocabulary import Kind, Text
from travel.bookings.search.brands import GENERIC, same_airline
from travel.notices import channels
from travel.reference import countries, places
from travel.reference.airlines import airline_names
from travel.reference.models import ExchangeRate
from travel.reference.money import Money, currency_in_use

LARGEST_BUDGET = 10**10
_SIGNS = {"€": "EUR", "евро": "EUR", "£": "GBP", "$": "USD", "₽": "RUB", "руб": "RUB"}
_SUM = re.compile(
    r"(?i)(?:up to |до )?(?:(?P<min>\d+(?:\.\d\d?)?) ?[-–—] ?)?(?P<max>\d+(?:\.\d\d?)?) ?"
    r"(?P<currency>[a-z]{3}|[€£$₽]|евро|руб)\.?"
    r"(?: ?(?:per |a |за |на |/)(?:(?P<night>night|ночь)|trip|поездку))?"
)


class ContactChannel(Text):
    """A way to reach someone. "email" is what the client has said, if they said «на почту»."""

    def phrases(self, value: str) -> list[str]:
        ways = channels.ways_in(value) if len(value.split()) == 1 else []
        return channels.WAYS[ways[0]].replace("*", "").split(", ") if ways else [value]

    def mentioned(self, value: str, text: str) -> bool:
        shared = set(channels.ways_in(value)) & set(channels.ways_in(text))
        return bool(shared) or super().mentioned(value, text)


class City(Text):
    """Kept as the client wrote it, and recognised in either language."""

    def identity(self, value: str) -> str:
        named = places.mentions(value)
        return named[0].place.code if len(named) == 1 else super().identity(value)

    def phrases(self, value: str) -> list[str]:
        named = [mention.place for mention in places.mentions(value)]
        return [value, *(place.label(language) for place in named for language in ("en", "ru"))]

    def names(self, value: str) -> list[str]:
        """With its airports, which are all that a flight's card says of it."""
        named = [mention.place for mention in places.mentions(value)]
        codes = [
            code for place in named for code in (place.code, *place.airports) if code.isupper()
        ]
        # "Nice" is found as a place only with its capital, and is forgotten only with it.
        spelled = [
            name.lower() if places.mentions(f"the {name.lower()} one") else name.title()
            for name in self.phrases(value)
        ]
        return [*spelled, *codes]

    def mentioned(self, value: str, text: str) -> bool:
        named = {mention.place.code for mention in places.mentions(text)}
        return self.identity(value) in named or super().mentioned(value, text)


class Brand(Text):
    """A hotel or an airline, which clients shorten, decline and write in either alphabet."""

    def phrases(self, value: str) -> list[str]:
        spellings = [each for each, name in airline_names().items() if same_airline(value, name)]
        own = (word for word in words(value) if word not in GENERIC and len(word) > 4)
        chain = [word for word in own if not places.mentions(word.title())][:1]
        return [value, *spellings, *chain]

    def names(self, value: str) -> list[str]:
        spellings = [each for each, name in airline_names().items() if same_airline(value, name)]
        return [value, *spellings]

    def mentioned(self, value: str, text: str) -> bool:
        heard = {sound(word) for word in words(text) if word not in GENERIC}
        named = (words(phrase) for phrase in self.phrases(value))
        return any(heard.intersection(map(sound, each)) for each in named)


class Country(Kind):
    hint = "ISO alpha-2"
    example = "RU"

    def clean(self, raw: Any) -> str:
        if isinstance(raw, str) and (code := countries.find(raw)):
            return code
        raise ValidationError(gettext("The value must be a two-letter country code, such as RU."))

    def show(self, value: str) -> str:
        return countries.label(value)

    def phrases(self, value: str) -> list[str]:
        return [countries.label(value, language) for language in ("en", "ru")]

    def names(self, value: str) -> list[str]:
        return self.phrases(value)

    def mentioned(self, value: str, text: str) -> bool:
        return value in text.split() or value in {m.country for m in countries.mentions(text)}

    def fields(self) -> dict[str, forms.Field]:
        choices = sorted(
            ((code, self.show(code)) for code in countries.codes()), key=lambda c: c[1]
        )
        return {"value": forms.ChoiceField(label=_("Country"), choices=[("", "—"), *choices])}


class _BudgetValue(pydantic.BaseModel):
    min: float | None = pydantic.Field(None, ge=0, le=LARGEST_BUDGET)
    max: float = pydantic.Field(gt=0, le=LARGEST_BUDGET)
    currency: str = pydantic.Field("EUR", pattern="^[A-Za-z]{3}$")
    per: Literal["trip", "night"] = "trip"


class Budget(Kind):
    hint = '{"min":1000|null,"max":1500,"currency":"EUR","per":"trip"|"night"}'
    example = "1000-1500 EUR per trip"
    literal = False  # «Полторы тысячи» is 1500.

    def clean(self, raw: Any) -> dict[str, Any]:
        try:
            budget = _BudgetValue.model_validate(json.loads(raw) if isinstance(raw, str) else raw)
        except ValueError:
            raise ValidationError(gettext("A budget looks like %s.") % self.hint) from None
        if budget.min is not None and budget.min > budget.max:
            raise ValidationError(gettext("The minimum is above the maximum."))
        return {
            "min": None if budget.min is None else _plain(budget.min),
            "max": _plain(budget.max),
            "currency": budget.currency.upper(),
            "per": budget.per,
        }

    def to_text(self, value: dict[str, Any]) -> str:
        low = "" if value["min"] is None else f"{value['min']}-"
        return f"{low}{value['max']} {value['currency']} per {value['per']}"

    def from_text(self, text: str) -> dict[str, Any]:
        if text.startswith("{"):
            return self.clean(text)
        text = re.sub(r"(?<=\d)[ ,](?=\d{3}(?!\d))", "", text)
        text = re.sub(r"([€£$₽]) ?([\d.–-]+)", r"\2 \1", text)
        if not (match := _SUM.fullmatch(text)):
            raise ValidationError(gettext("A budget looks like %s.") % self.example)
        currency = _SIGNS.get(match["currency"].lower(), match["currency"]).upper()
        currency_in_use(currency)
        per = "night" if match["night"] else "trip"
        return self.clean(
            {"min": match["min"], "max": match["max"], "currency": currency, "per": per}
        )

    def show(self, value: dict[str, Any]) -> str:
        low, high = (Money.of(value[end] or 0, value["currency"]) for end in ("min", "max"))
        amount = f"{low}–{high}" if low else gettext("up to %s") % high
        return (gettext("%s a night") if value["per"] == "night" else gettext("%s a trip")) % amount

    def phrases(self, value: dict[str, Any]) -> list[str]:
        amounts = [value[end] for end in ("min", "max") if value[end]]
        thousands = [amount // 1000 for amount in amounts if amount % 1000 == 0]
        short = [f"{n}{word}" for n in thousands for word in (" тысяч", " тыс", " thousand", "k")]
        return [*map(str, amounts), *short]

    def fields(self) -> dict[str, forms.Field]:
        currencies = sorted({"EUR", *ExchangeRate.objects.values_list("currency", flat=True)})
        periods = [("trip", _("the whole trip")), ("night", _("one night"))]
        return {
            "min": forms.FloatField(label=_("From"), required=False, min_value=0),
            "max": forms.FloatField(label=_("Up to"), min_value=1, max_value=LARGEST_BUDGET),
            "currency": forms.ChoiceField(
                label=_("Currency"), choices=[(code, code) for code in currencies], initial="EUR"
            ),
            "per": forms.ChoiceField(label=_("For"), choices=periods),
        }

    def to_form(self, value: dict[str, Any]) -> dict[str, Any]:
        return value

    def from_form(self, data: dict[str, Any]) -> dict[str, Any]:
        return {name: data[name] for name in _BudgetValue.model_fields}


def _plain(amount: float) -> float:
    return int(amount) if amount.is_integer() else round(amount, 2)


class Stars(Kind):
    hint = "1-5"
    literal = False

    def clean(self, raw: Any) -> int:
        if str(raw).strip() not in {"1", "2", "3", "4", "5"}:
            raise ValidationError(gettext("Stars are a whole number from 1 to 5."))
        return int(raw)

    def show(self, value: int) -> str:
        return gettext("%d or more") % value

    def phrases(self, value: int) -> list[str]:
        number = ["one", "two", "three", "four", "five"][value - 1]
        russian = ["одна", "две", "три", "четыре", "пять"][value - 1]
        return [f"{value} stars", f"{number} stars", f"{value} звезды", f"{russian} звезды"]

    def fields(self) -> dict[str, forms.Field]:
        return {"value": forms.IntegerField(label=_("Value"), min_value=1, max_value=5)}

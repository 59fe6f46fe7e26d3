"""Travellers' details. They come by these forms, from a page or the API, and never by the model."""

import re
import unicodedata
from datetime import date
from typing import Any

import phonenumbers
from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from travel.bookings import spelling
from travel.reference import countries
from travel.suppliers.base import Passenger, Passport
from travel.suppliers.offers import Offer

OLDEST = 120


class DateField(forms.DateField):
    def __init__(self, **kwargs: Any) -> None:
        widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
        super().__init__(widget=widget, input_formats=["%Y-%m-%d", "%d.%m.%Y"], **kwargs)


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=20, **kwargs)  # The most that airlines' systems take.

    def validate(self, value: str) -> None:
        super().validate(value)
        if not value or spelling.ACCEPTED.match(value):
            return
        if proposal := spelling.as_in_passport(value):
            message = _(
                "Write it in Latin letters, exactly as in the passport. It is probably"
                " “%(proposal)s”: check it against the passport."
            )
            raise ValidationError(message, code="respelt", params={"proposal": proposal})
        message = _("Write it in Latin letters, exactly as in the passport.")
        raise ValidationError(message, code="invalid")

    def to_python(self, value: Any) -> str:
        text = unicodedata.normalize("NFC", super().to_python(value) or "")
        return " ".join(text.replace("’", "'").split())


class TravellerForm(forms.Form):
    given_name = NameField(label=_("Given name"))
    family_name = NameField(label=_("Family name"))
    born_on = DateField(label=_("Date of birth"))
    gender = forms.ChoiceField(
        label=_("Sex"), choices=[("", "—"), ("f", _("Female")), ("m", _("Male"))]
    )
    passport_number = forms.CharField(label=_("Passport number"), max_length=20)
    passport_country = forms.CharField(label=_("Issuing country"), max_length=60)
    passport_expires_on = DateField(label=_("Passport valid until"))

    def __init__(self, data: Any, *, offer: Offer, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.offer = offer
        self.fields["gender"].required = "gender" in offer.needs
        for field in self.passport_fields:
            field.field.required = "passport" in offer.needs

    @staticmethod
    def initial_for(passenger: Passenger) -> dict[str, Any]:
        passport = passenger.passport.stored() if passenger.passport else {}
        return passenger.stored() | {f"passport_{key}": value for key, value in passport.items()}

    @property
    def person_fields(self) -> list[forms.BoundField]:
        names = ["given_name", "family_name", "born_on"]
        return [self[name] for name in names + (["gender"] if self.offer.kind == "flight" else [])]

    @property
    def passport_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("passport_")]

    def clean_born_on(self) -> date:
        born_on, today = self.cleaned_data["born_on"], timezone.localdate()
        if born_on > today or born_on.year < today.year - OLDEST:
            raise ValidationError(_("That cannot be a date of birth."))
        return born_on

    def clean_passport_number(self) -> str:
        number = re.sub(r"[\s\-№]", "", self.cleaned_data["passport_number"]).upper()
        if number and not re.fullmatch(r"[A-Z0-9]{5,20}", number):
            raise ValidationError(_("Use Latin letters and digits only."))
        return number

    def clean_passport_country(self) -> str:
        text = self.cleaned_data["passport_country"]
        return text and countries.resolve(text)

    def clean_passport_expires_on(self) -> date | None:
        expires_on = self.cleaned_data["passport_expires_on"]
        if expires_on and expires_on < self.offer.ends_at.date():
            raise ValidationError(_("The passport expires before the trip ends."))
        return expires_on

    def clean(self) -> None:
        given = [self.cleaned_data.get(field.name) for field in self.passport_fields]
        if any(given) and not all(given) and not self.errors:
            raise ValidationError(_("Give the passport's number, country and date together."))

    def propose_spellings(self) -> None:
        """Put each proposed spelling in its field, for the client to send or to correct."""
        data = self.data.copy()  # type: ignore[attr-defined]
        for name, errors in self.errors.as_data().items():
            for error in errors:
                if error.code == "respelt" and error.params:
                    data[self.add_prefix(name)] = error.params["proposal"]
        self.data = data

    def passenger(self) -> Passenger:
        values = self.cleaned_data
        passport = {name: values[f"passport_{name}"] for name in Passport.model_fields}
        return Passenger(**values, passport=Passport(**passport) if passport["number"] else None)


class ContactForm(forms.Form):
    email = forms.EmailField(label=_("Email"), max_length=254)
    phone = forms.CharField(label=_("Phone"), max_length=30, widget=forms.TelInput)

    def clean_phone(self) -> str:
        text = self.cleaned_data["phone"]
        national = get_language() == "ru" or re.fullmatch(r"[78](\D*\d){10}", text)
        try:
            number = phonenumbers.parse(text, "RU" if national else None)
        except phonenumbers.NumberParseException:
            number = None
        if number is None or not phonenumbers.is_possible_number(number):
            raise ValidationError(_("Give the number with its country code: +44 20 7946 0000."))
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


class DatesForm(forms.Form):
    start = DateField()
    end = DateField()

    def __init__(self, data: Any, *, offer: Offer, **kwargs: Any) -> None:
        initial = {"start": offer.query.start, "end": offer.query.end}
        super().__init__(data, initial=initial, label_suffix="", **kwargs)
        hotel = offer.kind == "hotel"
        self.fields["start"].label = _("Check-in") if hotel else _("Departure")
        self.fields["end"].label = _("Check-out") if hotel else _("Return flight")
        if offer.query.end is None:
            del self.fields["end"]

import hashlib
import json
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from travel.agency.models import POLICIES, Agency, Consent


class ConsentForm(forms.Form):
    """Part of signing up, and of taking an invitation. It is empty until a policy is written."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.policies = Agency.current().policies
        if not self.policies:
            return
        links = format_html_join(
            ", ",
            '<a href="{}" target="_blank">{}</a>',
            ((reverse("agency:policy", args=[name]), POLICIES[name]) for name in self.policies),
        )
        self.fields["consent"] = forms.BooleanField(
            label=format_html("{} {}", _("I have read and accept:"), links),
            label_suffix="",
            error_messages={"required": _("Please accept these to go on.")},
        )
        self.version = hashlib.sha256(json.dumps(self.policies).encode()).hexdigest()[:16]
        self.fields["version"] = forms.CharField(
            widget=forms.HiddenInput, initial=self.version, required=False
        )

    def clean_consent(self) -> bool:
        if self.data.get("version", self.version) != self.version:
            self.data = {name: self.data[name] for name in self.data} | {"version": self.version}
            raise forms.ValidationError(_("These have just changed. Please read them again."))
        return True

    def signup(self, request: HttpRequest, user: User) -> None:
        """allauth calls it by this name."""
        Consent.objects.bulk_create(
            Consent(client=user, policy=name, text=text) for name, text in self.policies.items()
        )
